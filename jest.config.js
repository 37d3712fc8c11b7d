module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  testEnvironment: "<rootDir>/test/support/environment.js",
  setupFiles: ["<rootDir>/test/support/native-modules.js"],
  // Node can require this ES module, but Jest cannot until it is compiled.
  transform: { "@exodus.bytes.+\\.js$": ["ts-jest", { tsconfig: { allowJs: true, isolatedModules: true } }] },
  transformIgnorePatterns: ["node_modules.(?!@exodus.bytes)"],
  // Looking up a global is slow in Jest's sandbox, and loops over pixels use `Math` and `Number` at every step.
  sandboxInjectedGlobals: ["Math", "Number"],
  // Jest would leave one core idle, which on two cores doubles the time.
  maxWorkers: "100%",
  // Only a guard against hangs: no test measures time.
  testTimeout: 60_000,
};
