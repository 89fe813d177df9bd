import { beacon } from '@kindling/shared/http';

/** Tells the funnel that the visitor took the page's way out. */
export function reportClick(): void {
  beacon('POST /api/lander-clicks', { body: { page: location.pathname } });
}
