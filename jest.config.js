module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  testEnvironment: "<rootDir>/test/support/environment.js",
  // signal-exit, which write-file-atomic uses, keeps a global that Jest would delete between test files.
  testEnvironmentOptions: { globalsCleanup: "off" },
  setupFiles: ["<rootDir>/test/support/native-modules.js"],
  // Looking up a global is slow in Jest's sandbox, and loops over pixels use `Math` and `Number` at every step.
  sandboxInjectedGlobals: ["Math", "Number"],
  // Jest would leave one core idle, which on two cores doubles the time.
  maxWorkers: "100%",
  // Only a guard against hangs: no test measures time.
  testTimeout: 60_000,
};
