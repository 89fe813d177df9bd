/* global __react_refresh_library__ */

// React listens to one refresh runtime, so all builds on a page use the first, which is the shell's.
const runtime = (globalThis.kindlingRefresh ??= require('react-refresh-itself'));

module.exports = {
  ...runtime,
  // Components are known by file and name, and every package has a ./src/app.tsx.
  register: (type, id) => runtime.register(type, `${__react_refresh_library__} ${id}`),
};
