import { api } from '@kindling/shared/http';
import type { CompanyInfo, Region, Settings } from '../contract';
import type { Interest } from '../rules';

/** A load that fails is tried again by the next caller. */
function once<Answer>(load: () => Promise<Answer>): () => Promise<Answer> {
  let loading: Promise<Answer> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

export class SiteStore {
  /** The regions of each country. */
  readonly loadRegions: () => Promise<Record<string, Region[]>> = once(
    async () => (await api('GET /api/regions.php')).regions,
  );

  readonly loadInterests: () => Promise<Interest[]> = once(
    async () => (await api('GET /api/interests.php')).interests,
  );

  /** The settings change only with the language, which renders everything anew. */
  constructor(
    public settings: Settings,
    readonly company: CompanyInfo,
  ) {}

  /** The address of an uploaded file. */
  fileUrl(filename: string): string {
    return this.settings.cdn_prefix + filename;
  }
}
