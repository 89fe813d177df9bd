import type { Region } from '@kindling/shared/contract';
import { allCountries } from 'country-region-data';

const byCountry = new Map<string, Region[]>(
  allCountries.map(([, country, regions]) => [country, regions.map(([name, code]) => ({ code, name }))]),
);

export function regionsOf(country: string): Region[] {
  return byCountry.get(country) ?? [];
}

export function findRegion(country: string, code: string | null): Region | undefined {
  return regionsOf(country).find((region) => region.code === code);
}
