/** Each build of the probe has another. */
export const EDITION = 'one';

/** A test breaks a step by setting `probeFault` to words such as "one at mount". */
export function pass(step: 'evaluation' | 'mount' | 'render'): void {
  const here = `${EDITION} at ${step}`;
  if (Reflect.get(window, 'probeFault') === here) throw new Error(`Probe ${here}`);
}
