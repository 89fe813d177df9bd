import { once } from 'node:events';
import { StepFailed } from '../workspace.js';
import { requestTo } from './proxy.js';

const PATIENCE_MS = 10_000;

/**
 * @param {string} address
 * @returns {Promise<URL>} The address, once a Kindling server has answered on it.
 */
export async function findSite(address) {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new StepFailed(`${address} is no address. Check KINDLING_URL and PORT.`);
  }
  const site = new URL(address);
  const probe = requestTo(site, { path: '/healthz', signal: AbortSignal.timeout(PATIENCE_MS) });
  const [answer] = await once(probe.end(), 'response').catch(() => []);
  if (answer?.resume().statusCode === 200) return site;
  throw new StepFailed(`No site answers at ${site.origin}: run \`npm start\` first, or set KINDLING_URL.`);
}
