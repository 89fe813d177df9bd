import { nodePreset } from '@kindling/tooling/jest';

export default nodePreset(import.meta.url, {
  globalSetup: '<rootDir>/jest.setup.js',
  testEnvironment: '<rootDir>/jest.environment.cjs',
});
