import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import webpack from 'webpack';
import { ROOT } from '../workspace.js';

const { resolve } = createRequire(import.meta.url);
const HOT_CLIENT = resolve('webpack-dev-middleware/client');
const REFRESH_RUNTIME = resolve('react-refresh/runtime');
const ONE_REFRESH_RUNTIME = resolve('./refresh-runtime.cjs');

/**
 * A package's own configuration for the browser, with Fast Refresh.
 * @param {string} name
 * @param {{ base: string, channel: string }} paths Where its files are served, and where builds are announced.
 * @returns {Promise<import('webpack').Configuration>}
 */
export async function hotConfiguration(name, { base, channel }) {
  /** @type {{ default: import('../webpack/preset.js').Preset }} */
  const { default: preset } = await import(pathToFileURL(join(ROOT, name, 'webpack.config.js')).href);
  // The files stay in memory.
  const [browser = {}] = preset({ id: 'dev', output: join(ROOT, '.cache/dev', name), development: true });
  const client = (/** @type {Record<string, string>} */ options) => {
    const query = new URLSearchParams({ url: channel, logging: 'warn', ...options });
    return new webpack.EntryPlugin(ROOT, `${HOT_CLIENT}?${query}`, { name: undefined });
  };
  return {
    ...browser,
    name,
    output: { ...browser.output, publicPath: base },
    plugins: [
      client({ name }),
      // A remote that the page has not loaded has no client of its own to show its errors.
      name === 'shell' && client({ apply: 'nothing' }),
      new ReactRefreshPlugin({ overlay: false, forceEnable: true, include: /\.tsx?$/ }),
      ...(browser.plugins ?? []),
    ],
    module: {
      ...browser.module,
      rules: [
        ...(browser.module?.rules ?? []),
        {
          exclude: ONE_REFRESH_RUNTIME,
          resolve: {
            alias: { 'react-refresh/runtime': ONE_REFRESH_RUNTIME, [REFRESH_RUNTIME]: ONE_REFRESH_RUNTIME },
          },
        },
      ],
    },
    watchOptions: { ignored: /node_modules/ },
    infrastructureLogging: { level: 'warn' },
  };
}
