import { OFFLINE_CACHE, OFFLINE_PAGE } from '@kindling/shared/manifest';

/** Whatever the server answers is passed on and never kept. Only no answer at all gives the offline page. */
export async function navigate({ request, preloadResponse }: FetchEvent): Promise<Response> {
  try {
    return ((await preloadResponse) as Response | undefined) ?? (await fetch(request));
  } catch {
    return (await caches.match(OFFLINE_PAGE, { cacheName: OFFLINE_CACHE })) ?? Response.error();
  }
}
