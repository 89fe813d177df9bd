const LOCAL_HOST = String.raw`(?:(?:[\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])`;

/**
 * @param {string} address
 * @returns {boolean}
 */
export function isLocal(address) {
  return URL.canParse(address) && new RegExp(`^${LOCAL_HOST}$`).test(new URL(address).hostname);
}

/**
 * Points a site's links to itself at the proxy. Those inside a signed query are encoded, and stay as they are.
 * @param {string} text
 * @param {URL} site
 * @param {URL} proxy
 * @returns {string}
 */
export function throughProxy(text, site, proxy) {
  // A server on this machine has several sites on its port, and each keeps its name.
  if (isLocal(site.href) && site.port) {
    return text.replace(
      new RegExp(`https?://(${LOCAL_HOST}):${site.port}\\b`, 'g'),
      `http://$1:${proxy.port}`,
    );
  }
  return text.replace(/https?:\/\/[\w.:-]*\w/g, (origin) => (origin === site.origin ? proxy.origin : origin));
}
