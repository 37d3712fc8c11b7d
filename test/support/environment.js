const { TestEnvironment } = require("jest-environment-node");

/** Gives native-modules.js Node's own `require`, which Jest hides from everything that it runs. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.nativeRequire = require;
  }
};
