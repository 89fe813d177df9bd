import type { Town } from '@kindling/shared/contract';
import { allPlaces, type Place } from './atlas';
import { findRegion } from './regions';

const MOST_SUGGESTIONS = 8;

/** Letters that Unicode does not take apart into a plain one and a mark. */
const PLAIN: Record<string, string> = { ß: 'ss', ø: 'o', æ: 'ae', œ: 'oe', ł: 'l', đ: 'd', ð: 'd' };
/** How people write these on a keyboard that lacks them. */
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

interface Entry {
  place: Place;
  spellings: string[];
}

function replaceLetters(text: string, letters: Record<string, string>): string {
  return text.toLowerCase().replace(/\P{ASCII}/gu, (letter) => letters[letter] ?? letter);
}

/** Leaves only plain lower-case words. */
function fold(text: string): string {
  return replaceLetters(text.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, ''), PLAIN)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function spellingsOf({ name, listedName }: Place): string[] {
  const names = [name, listedName, ...name.split('/'), replaceLetters(name, SPELLED_OUT)];
  const folded = [...new Set(names)].map(fold);
  return [...new Set([...folded, ...folded.map((words) => words.replace(/\b(sankt|saint|sint)\b/, 'st'))])];
}

const indexes = new Map<string, Entry[]>();

/** A country's towns, the largest first, with each name once in a region. */
async function townsOf(country: string): Promise<Entry[]> {
  const places = await allPlaces();
  const known = indexes.get(country);
  if (known) return known;
  const towns = places.filter((place) => place.country === country && !place.district);
  const distinct = new Map(towns.map((place) => [`${place.region} ${place.name}`, place]));
  const entries = [...distinct.values()]
    .sort((one, other) => other.size - one.size || one.name.length - other.name.length)
    .map((place) => ({ place, spellings: spellingsOf(place) }));
  indexes.set(country, entries);
  return entries;
}

export function presentTown({ name, country, region }: Place): Town {
  return { city: name, region: findRegion(country, region)?.name ?? null, region_code: region, country };
}

/** Whole names come first, then those that start so, then those with a later word that does. */
export async function searchTowns(country: string, typed: string): Promise<Town[]> {
  const words = fold(typed);
  if (words === '') return [];
  const towns = await townsOf(country);
  const found = [
    (spelling: string) => spelling === words,
    (spelling: string) => spelling.startsWith(words),
    (spelling: string) => spelling.includes(` ${words}`),
  ].flatMap((fits) => towns.filter(({ spellings }) => spellings.some(fits)));
  return [...new Set(found)].slice(0, MOST_SUGGESTIONS).map(({ place }) => presentTown(place));
}

/** The towns that go by this name, however it is spelled. */
export async function townsNamed(country: string, typed: string): Promise<Place[]> {
  const words = fold(typed);
  const towns = await townsOf(country);
  return towns.filter(({ spellings }) => spellings.includes(words)).map(({ place }) => place);
}
