import { readFile } from 'node:fs/promises';
import { Reader, type CountryResponse } from 'mmdb-lib';
import type { Config } from '../base/config';
import { StartError } from '../base/start-error';

/** MaxMind and DB-IP nest the country; IPinfo gives only its code. */
type Entry = CountryResponse & { country_code?: string };

export type CountryOfAddress = (address: string) => string | undefined;

declare module 'fastify' {
  interface FastifyInstance {
    countryOfAddress: CountryOfAddress;
  }
}

async function open(file: string): Promise<Reader<Entry>> {
  try {
    return new Reader<Entry>(await readFile(file));
  } catch {
    throw new StartError(`GEOIP_FILE must name an MMDB file that can be read, and ${file} is none.`);
  }
}

export async function loadGeoIp({ GEOIP_FILE }: Config): Promise<CountryOfAddress> {
  if (!GEOIP_FILE) return () => undefined;
  const reader = await open(GEOIP_FILE);
  return (given) => {
    const address = given.replace(/^::ffff:(?=\d+\.)/, '');
    if (reader.metadata.ipVersion === 4 && address.includes(':')) return undefined;
    try {
      const entry = reader.get(address);
      return entry?.country?.iso_code ?? entry?.country_code;
    } catch {
      // A proxy may forward any text as the address, and no page should fail on it.
      return undefined;
    }
  };
}
