/* global jest, nativeRequire */
// These libraries are or use ES modules. Node can require those but Jest cannot, so Node loads them for it.
for (const name of ["@exodus/bytes/encoding-lite.js", "fontkit", "pdfkit"]) {
  jest.doMock(name, () => nativeRequire(name));
}
