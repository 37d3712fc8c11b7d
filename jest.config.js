module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  // Only a guard against hangs: no test measures time.
  testTimeout: 60_000,
};
