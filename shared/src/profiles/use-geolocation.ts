import type { Town } from '../contract';
import { api } from '@kindling/shared/http';
import { useEffect, useState } from 'react';

const POSITION_MAX_AGE_MS = 60 * 60 * 1000;
const POSITION_TIMEOUT_MS = 15_000;
/** About a hundred metres: enough to tell the town, and no more than that leaves the browser. */
const DECIMALS = 3;

export type GeolocationPermission = 'unsupported' | 'unknown' | PermissionState;

interface Geolocating {
  permission: GeolocationPermission;
  /** Gives nothing if the browser has no position, or may not tell it. */
  findTown: () => Promise<Town | undefined>;
}

export function useGeolocation(): Geolocating {
  const [permission, setPermission] = useState<GeolocationPermission>(
    // The server, which renders landers, cannot know yet.
    typeof navigator === 'undefined' || 'geolocation' in navigator ? 'unknown' : 'unsupported',
  );

  useEffect(() => {
    if (!('geolocation' in navigator && 'permissions' in navigator)) return;
    const listening = new AbortController();
    navigator.permissions.query({ name: 'geolocation' }).then(
      (status) => {
        setPermission(status.state);
        status.addEventListener('change', () => setPermission(status.state), { signal: listening.signal });
      },
      // A browser that does not tell leaves it unknown.
      () => undefined,
    );
    return () => listening.abort();
  }, []);

  async function findTown(): Promise<Town | undefined> {
    const outcome = await new Promise<GeolocationPosition | GeolocationPositionError>((settle) =>
      navigator.geolocation.getCurrentPosition(settle, settle, {
        maximumAge: POSITION_MAX_AGE_MS,
        timeout: POSITION_TIMEOUT_MS,
      }),
    );
    if (!('coords' in outcome)) {
      if (outcome.code === outcome.PERMISSION_DENIED) setPermission('denied');
      return undefined;
    }
    setPermission('granted');
    const { latitude, longitude } = outcome.coords;
    const query = { lat: latitude.toFixed(DECIMALS), lon: longitude.toFixed(DECIMALS) };
    return (await api('GET /api/geocode.php', { query })).geocode;
  }

  return { permission, findTown };
}
