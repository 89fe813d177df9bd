require('@testing-library/jest-dom');
const { TextDecoder, TextEncoder } = require('node:util');

// What browsers have and jsdom lacks.
const nothing = () => undefined;
Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  scrollTo: nothing,
  ResizeObserver: class {
    observe = nothing;
    disconnect = nothing;
  },
  // Only `min-width` is understood, against `innerWidth`, which a test may set.
  matchMedia: (query) => ({
    matches: innerWidth >= Number(/min-width: (\d+)/.exec(query)?.[1]),
    addEventListener: nothing,
    removeEventListener: nothing,
  }),
});
navigator.sendBeacon = () => true;
Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});

require('@testing-library/react').configure({ asyncUtilTimeout: 20_000 });
