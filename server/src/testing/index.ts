import { afterAll, beforeAll } from '@jest/globals';
import { TestServer, type TestOptions } from './test-server';

export { aStaffMember } from './staff';
export { PASSWORD } from './test-server';

/** A server for the tests of one file or one `describe`. */
export function testServer(options?: TestOptions | (() => TestOptions)): TestServer {
  const server = new TestServer();
  beforeAll(() => server.start(typeof options === 'function' ? options() : options));
  afterAll(() => server.stop());
  return server;
}
