/**
 * @typedef {import('@kindling/shared/manifest').Boot} Boot
 * @typedef {import('@kindling/shared/manifest').ReleaseDescriptor & { base: string }} DevelopmentBuild
 * @typedef {{ path: string, status: number, headers: import('node:http').IncomingHttpHeaders, body: string }} Page
 */

const BOOT = /(?<=<script id="boot"[^>]*>).*?(?=<\/script>)/s;
const SHELL_SCRIPT = /<script defer src=[^>]*>/;
const PRELOAD = /<link\s+rel="preload"[^>]*href="([^"]*)"[^>]*>/g;
/** The theme, up to the site's own colours, which close the element. */
const THEME = /<style [^>]*>(?:(?!<\/style>).)*(?=:root\{[^}]*\}<\/style>)/s;
/** It would blame the site's shell for a broken build, and avoid that release by a cookie. */
const SHELL_GUARD = /<div id="shell-failed".*?<\/script>/s;
/** Without the server's page, the scripts have nothing to wait for. */
const LATE_SCRIPTS = /<template id="late-scripts">(.*?)<\/template>.*?<\/script>/s;
const PRERENDERED = /<div id="prerendered">.*<div id="root" hidden>/s;

/**
 * The loader demands a value, and a browser reads a blank one as nothing to check. A true hash would go
 * stale: an entry changes with each edit, and a page may load it long after its document.
 */
const ANY_CONTENT = ' ';

/**
 * @param {DevelopmentBuild} build
 * @returns {import('@kindling/shared/manifest').LoadableRelease}
 */
function loadable({ name, id, base, container, entry, preload, languages, manifest }) {
  return { name, id, base, container, entry, integrity: ANY_CONTENT, preload, languages, manifest };
}

/**
 * @param {Boot} boot
 * @param {DevelopmentBuild[]} builds
 * @returns {Boot}
 */
function withBuilds(boot, builds) {
  const kept = boot.releases.filter((release) => !builds.some(({ name }) => name === release.name));
  const labels = builds.map((build) => build.labels[boot.language] ?? build.labels.en);
  return {
    ...boot,
    // The builds come first, so that a route which is moving to one of them is theirs.
    releases: [...builds.map(loadable), ...kept],
    labels: Object.assign({}, boot.labels, ...labels),
  };
}

/**
 * Makes a site's document load the development builds in place of its releases of the same names.
 * A page without the shell, such as the demo's guide, stays as it is.
 * @param {Page} page
 * @param {DevelopmentBuild[]} builds
 * @param {typeof import('@kindling/shared/manifest').matchRoute} matchRoute
 * @returns {Page}
 */
export function rewriteDocument(page, builds, matchRoute) {
  const [json] = BOOT.exec(page.body) ?? [];
  if (!json) return page;
  const shell = builds.find(({ name }) => name === 'shell');
  if (!shell) throw new Error('The shell could not be built. The terminal says why.');

  const boot = withBuilds(JSON.parse(json), builds);
  const [, nonce] = /property="csp-nonce" content="([^"]*)"/.exec(page.body) ?? [];
  const theme = `<link rel="stylesheet" href="${shell.base}${shell.styles}" nonce="${nonce}" />`;
  const body = page.body
    .replace(PRERENDERED, '<div id="root">')
    .replace(LATE_SCRIPTS, '$1')
    .replace(SHELL_GUARD, '')
    .replace(SHELL_SCRIPT, `<script defer src="${shell.base}${shell.entry}" nonce="${nonce}">`)
    .replace(PRELOAD, (link, href) => (boot.releases.some(({ base }) => href.startsWith(base)) ? link : ''))
    .replace(THEME, `${theme}<style nonce="${nonce}">`)
    .replace(BOOT, () => JSON.stringify(boot).replaceAll('<', '\\u003c'));

  // The rest of the policy stays, so that a breach shows while developing. The error overlay needs this much.
  const policy = `${page.headers['content-security-policy']}; style-src-attr 'unsafe-inline'`;
  const isRoute = matchRoute(boot.releases, page.path.replace(/\?.*/, '')) !== undefined;
  return {
    ...page,
    status: isRoute && page.status === 404 ? 200 : page.status,
    headers: { ...page.headers, 'content-security-policy': policy },
    body,
  };
}
