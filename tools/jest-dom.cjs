const { TestEnvironment } = require('jest-environment-jsdom');

/** The environment of component tests: jsdom, with what browsers have and it lacks. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { TextEncoder, TextDecoder, structuredClone });
  }
};
