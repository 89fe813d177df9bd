/* global __react_refresh_library__ */

/** @typedef {{ register(type: unknown, id: string): void }} Runtime */

const page = /** @type {{ kindlingRefresh?: Runtime }} */ (globalThis);

// React listens to one refresh runtime, so all builds on a page use the first, which is the shell's.
// @ts-expect-error The package has no types.
const runtime = /** @type {Runtime} */ (page.kindlingRefresh ??= require('react-refresh/runtime'));

// @ts-expect-error The refresh plugin defines it.
const container = __react_refresh_library__;

/** @type {Runtime} */
module.exports = {
  ...runtime,
  // Components are known by file and name, and every package has a ./src/app.tsx.
  register: (type, id) => runtime.register(type, `${container} ${id}`),
};
