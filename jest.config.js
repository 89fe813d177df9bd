export default {
  projects: ['<rootDir>/*/jest.config.js'],
  maxWorkers: '100%',
  // Each server test file holds a database in memory.
  workerIdleMemoryLimit: '1GB',
};
