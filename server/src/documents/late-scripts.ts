import { html, Html } from '../base/html';

const TEMPLATE_ID = 'late-scripts';
/** A picture may hang, and a tab in the background draws no frames. */
const MAX_WAIT_MS = 2000;

const SCRIPT = `{
  const start = () => document.head.append(document.getElementById('${TEMPLATE_ID}').content);
  const afterFrame = (next) => () => requestAnimationFrame(() => setTimeout(next));
  addEventListener('load', afterFrame(afterFrame(start)));
  setTimeout(start, ${MAX_WAIT_MS});
}`.replace(/\n\s*/g, '');

/**
 * Holds tags back until the page's pictures are drawn. A page that the server wrote works without its scripts,
 * which would otherwise take most of a slow connection. They start once, because the template is then empty.
 */
export function writeLateScripts(tags: Html, nonce: string): Html {
  // prettier-ignore
  return html`<template id="${TEMPLATE_ID}">${tags}</template><script nonce="${nonce}">${new Html(SCRIPT)}</script>`;
}
