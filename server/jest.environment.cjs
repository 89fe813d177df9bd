const { TestEnvironment } = require('jest-environment-node');

const kept = {};

/** Lets the test files of one worker share what takes seconds to make: see `src/testing/database.ts`. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.KEPT_BY_WORKER = kept;
  }
};
