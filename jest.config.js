export default {
  projects: ['<rootDir>/*/jest.config.js'],
  // The browser tests run beside these.
  maxWorkers: '50%',
  // Each server test file holds a database in memory.
  workerIdleMemoryLimit: '1GB',
};
