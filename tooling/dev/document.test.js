import { matchRoute } from '@kindling/shared/manifest';
import { rewriteDocument } from './document.js';

const manifestOf = (...paths) => ({ routes: paths.map((path) => ({ name: path, path })) });

function release(name, ...paths) {
  const fallback = { name, id: 'old' };
  return { name, id: 'abc', base: `/releases/${name}/abc/`, manifest: manifestOf(...paths), fallback };
}

function build(name, more) {
  return { name, id: 'dev', base: `/dev/${name}/`, labels: { en: {} }, manifest: manifestOf(), ...more };
}

const shell = build('shell', { entry: 'shell.js', styles: 'theme.css' });

function documentOf({ prerendered, ...more } = {}) {
  const boot = {
    language: 'nl',
    releases: [release('shell', '/login'), release('mf-chat', '/chats'), release('mf-likes', '/likes')],
    labels: { 'chat.title': ['Chats'], 'likes.title': ['Likes'] },
    ...more,
  };
  return `<!doctype html>
<meta property="csp-nonce" content="N0" />
<link rel="preload" as="fetch" href="/releases/shell/abc/lang/nl.json" crossorigin="anonymous" /><link
  rel="preload"
  as="script"
  href="/releases/mf-likes/abc/remoteEntry.js"
/>
<style nonce="N0">:root{--published:1}body{margin:0}
:root{--brand-primary:#FFB8A1}</style>
<aside class="ribbon">Demo</aside>
${prerendered ? `<div id="prerendered">${prerendered}</div>\n<div id="root" hidden>` : '<div id="root">'}</div>
<div id="shell-failed" hidden><a href="">Retry</a></div>
<script nonce="N0">watchShell()</script>
<script id="boot" type="application/json">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>
<script defer src="/releases/shell/abc/shell.js" integrity="sha384-x" crossorigin="anonymous" nonce="N0"></script>`;
}

function rewrite(builds, page) {
  const headers = { 'content-security-policy': "script-src 'nonce-N0'" };
  const given = { path: '/likes', status: 200, headers, body: documentOf(), ...page };
  const result = rewriteDocument(given, [shell, ...builds], matchRoute);
  const [, json] = /application\/json">(.*?)<\/script>/s.exec(result.body) ?? [];
  return { ...result, boot: json && JSON.parse(json) };
}

test("the chosen remote is the development build, with no fallback, and the others stay the site's", () => {
  const { releases } = rewrite([build('mf-chat')]).boot;

  expect(releases.map(({ base }) => base)).toEqual([
    '/dev/shell/',
    '/dev/mf-chat/',
    '/releases/mf-likes/abc/',
  ]);
  expect(releases[1].fallback).toBeUndefined();
  expect(releases[2]).toEqual(release('mf-likes', '/likes'));
});

test("the shell's script is the development build's, under the page's nonce", () => {
  const { body } = rewrite([]);

  expect(body).toContain('<script defer src="/dev/shell/shell.js" nonce="N0"></script>');
  expect(body).not.toContain('/releases/shell/');
});

test("the shell's script is not held back for a page that the server wrote", () => {
  const held = '<template id="late-scripts">$&</template><script nonce="N0">startLater()</script>';
  const { body } = rewrite([], { body: documentOf().replace(/<script defer.*/, held) });

  expect(body).toMatch(/<script defer src="\/dev\/shell\/shell.js" nonce="N0"><\/script>$/);
  expect(body).not.toContain('<template');
});

test("nothing watches the development shell on behalf of the site's", () => {
  expect(rewrite([]).body).not.toMatch(/shell-failed|watchShell/);
});

test('only the releases that stay are preloaded', () => {
  expect(rewrite([]).body).toContain('href="/releases/mf-likes/abc/remoteEntry.js"');
  expect(rewrite([build('mf-likes')]).body).not.toContain('rel="preload"');
});

test("the theme is the development build's, in the site's colours", () => {
  const { body } = rewrite([]);

  expect(body).toContain(
    '<link rel="stylesheet" href="/dev/shell/theme.css" nonce="N0" /><style nonce="N0">:root{--brand-primary:#FFB8A1}</style>',
  );
  expect(body).not.toContain('--published');
});

test("labels come from the builds, in the page's language or else in English", () => {
  const chat = build('mf-chat', {
    labels: { en: { 'chat.title': ['Talks'] }, nl: { 'chat.title': ['Praatjes'] } },
  });
  const events = build('mf-events', { labels: { en: { 'events.title': ['Events'] } } });

  expect(rewrite([chat, events]).boot.labels).toEqual({
    'chat.title': ['Praatjes'],
    'likes.title': ['Likes'],
    'events.title': ['Events'],
  });
});

test('a route that was never published is found, and an unknown one is not', () => {
  const events = build('mf-events', { manifest: manifestOf('/events/{id}') });

  expect(rewrite([events], { path: '/events/7?from=mail', status: 404 }).status).toBe(200);
  expect(rewrite([events], { path: '/parties', status: 404 }).status).toBe(404);
});

test('what the server rendered makes way for a visible root', () => {
  const prerendered = '<style nonce="N0">h1{}</style><div><h1>Published</h1></div>';
  const { body } = rewrite([], { body: documentOf({ prerendered }) });

  expect(body).toContain('<aside class="ribbon">Demo</aside>\n<div id="root"></div>');
});

test("a member's text stays text", () => {
  const user = { name: "</script>$& $' <script defer src=x>" };

  expect(rewrite([], { body: documentOf({ user }) }).boot.user).toEqual(user);
});

test('the policy is widened for style attributes alone', () => {
  expect(rewrite([]).headers['content-security-policy']).toBe(
    "script-src 'nonce-N0'; style-src-attr 'unsafe-inline'",
  );
});

test('a page without the shell stays as it is', () => {
  const body = '<style nonce="N0">body{margin:0}:root{}</style><h1>Mailbox</h1>';

  expect(rewrite([], { body }).body).toBe(body);
});
