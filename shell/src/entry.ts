import { SHELL_FAILED_EVENT } from '@kindling/shared/manifest';

/** All of these modules are in this script. Run in one go, they would keep a phone from taking input meanwhile. */
const STAGES: (() => unknown)[] = [
  // The first use of each loads the browser's locale data. Only a page that the server wrote has not done so yet.
  () => Intl.NumberFormat.supportedLocalesOf('en'),
  () => Intl.DateTimeFormat.supportedLocalesOf('en'),
  () => import(/* webpackMode: 'eager', webpackExports: [] */ 'react-dom/client'),
  () => import(/* webpackMode: 'eager', webpackExports: [] */ '@kindling/shared/i18n'),
  () => import(/* webpackMode: 'eager', webpackExports: [] */ '@kindling/shared/http'),
  () => import(/* webpackMode: 'eager', webpackExports: [] */ '@kindling/shared/ui'),
  () => import(/* webpackMode: 'eager' */ './main'),
];

/** Unlike a timer, a message is not held up in a background tab. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

async function runStages(): Promise<void> {
  for (const stage of STAGES) {
    await nextTask();
    await stage();
  }
}

runStages().catch((error: unknown) => {
  console.error('The shell failed.', error);
  dispatchEvent(new CustomEvent(SHELL_FAILED_EVENT, { detail: error }));
});
