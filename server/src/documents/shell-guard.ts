import { ROOT_ELEMENT_ID, SHELL, SHELL_FAILED_EVENT, SHELL_STARTED_EVENT } from '@kindling/shared/manifest';
import { html, Html, scriptJson } from '../base/html';
import { translate } from '../base/messages';
import type { SiteContext } from '../http/context';
import { baseOf } from '../releases/files';
import type { Selected } from '../releases/selection';

export const FAILED_SHELL_COOKIE = 'kindling_failed_shell';

const NOTICE_ID = 'shell-failed';
const AVOID_SECONDS = 600;
/** The shell is several times the size of a remote. */
const DEADLINE_FACTOR = 3;

// The shell cannot report or replace itself when it does not run, so the document does that for it.
// The cookie makes the next load get the previous shell; if it does not stick, there is no reload loop.
// When the previous shell fails too, the cookie goes, so that a retry starts with the live one.
const SCRIPT = `(({ id, base, deadline, hasFallback }) => {
  let started = false;
  let failed = false;
  function fail(error) {
    if (failed) return;
    failed = true;
    const report = JSON.stringify({ name: '${SHELL}', id, error: String(error).slice(0, 500) });
    navigator.sendBeacon('/api/release-reports', new Blob([report], { type: 'application/json' }));
    const mark = '${FAILED_SHELL_COOKIE}=' + id;
    if (hasFallback && !document.cookie.includes(mark)) {
      document.cookie = mark + '; path=/; max-age=${AVOID_SECONDS}; samesite=lax';
      if (document.cookie.includes(mark)) return location.reload();
    }
    document.cookie = mark + '; path=/; max-age=0';
    document.getElementById('${NOTICE_ID}').hidden = document.getElementById('${ROOT_ELEMENT_ID}').hidden;
  }
  const timer = setTimeout(fail, deadline, 'It did not start in time.');
  addEventListener('error', (event) => {
    const source = event.filename ?? event.target.src;
    if (!started && source?.includes(base)) fail(event.message ?? 'Its script did not load.');
  }, true);
  addEventListener('${SHELL_FAILED_EVENT}', (event) => fail(event.detail));
  addEventListener('${SHELL_STARTED_EVENT}', () => {
    started = true;
    clearTimeout(timer);
    document.getElementById('${NOTICE_ID}').hidden = true;
  });
})`.replace(/\n\s*/g, '');

/** Watches the shell start. It must stand in the document before the shell's script does. */
export function writeShellGuard(
  { config, visitor }: SiteContext,
  { release, fallback }: Selected,
  nonce: string,
): Html {
  const facts = {
    id: release.id,
    base: baseOf(config, release),
    deadline: config.REMOTE_DEADLINE_MS * DEADLINE_FACTOR,
    hasFallback: Boolean(fallback),
  };
  // prettier-ignore
  return html`<div id="${NOTICE_ID}" class="last-resort" role="main" hidden>
<div role="alert"><p role="heading" aria-level="1">${translate(visitor.language, 'error.internal')}</p></div>
<a href="">${translate(visitor.language, 'page.retry')}</a>
</div>
<script nonce="${nonce}">${new Html(SCRIPT)}(${scriptJson(facts)})</script>`;
}
