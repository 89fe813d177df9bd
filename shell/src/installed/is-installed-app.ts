/** Whether the site was started from the home screen, in a window without the browser's buttons. */
export function isInstalledApp(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}
