import type { Town } from '@kindling/shared/contract';
import { allPlaces, type Place } from './atlas';
import { presentTown } from './towns';

type Position = Pick<Place, 'lat' | 'lon'>;

/** In degrees of latitude. A flat map is exact enough to tell which town is nearest. */
function distance(from: Position, to: Position): number {
  const across = Math.abs(from.lon - to.lon);
  const east = Math.min(across, 360 - across) * Math.cos((from.lat * Math.PI) / 180);
  return Math.sqrt(east ** 2 + (from.lat - to.lat) ** 2);
}

function lowest(places: Place[], score: (place: Place) => number): Place {
  const scores = places.map(score);
  const best = places[scores.indexOf(scores.reduce((least, next) => Math.min(least, next), Infinity))];
  if (!best) throw new Error('The list of towns is empty.');
  return best;
}

/** The larger a town, the further its districts lie from its centre. */
function townAround(district: Place, places: Place[]): Place {
  const towns = places.filter(
    (place) => !place.district && place.country === district.country && place.region === district.region,
  );
  return lowest(towns, (town) => distance(district, town) / Math.cbrt(town.size));
}

export async function nearestTown(lat: number, lon: number): Promise<Town> {
  const places = await allPlaces();
  const nearest = lowest(places, (place) => distance({ lat, lon }, place));
  return presentTown(nearest.district ? townAround(nearest, places) : nearest);
}
