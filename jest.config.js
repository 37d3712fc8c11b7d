module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  testEnvironment: "<rootDir>/test/support/environment.js",
  setupFiles: ["<rootDir>/test/support/native-modules.js"],
  // Node can require this ES module, but Jest cannot until it is compiled.
  transform: { "@exodus.bytes.+\\.js$": ["ts-jest", { tsconfig: { allowJs: true, isolatedModules: true } }] },
  transformIgnorePatterns: ["node_modules.(?!@exodus.bytes)"],
  // Only a guard against hangs: no test measures time.
  testTimeout: 60_000,
};
