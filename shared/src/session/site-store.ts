import { api } from '@kindling/shared/http';
import type { CompanyInfo, Region, Settings } from '../contract';

export class SiteStore {
  private regions: Promise<Record<string, Region[]>> | undefined;

  /** The settings change only with the language, which renders everything anew. */
  constructor(
    public settings: Settings,
    readonly company: CompanyInfo,
  ) {}

  /** The address of an uploaded file. */
  fileUrl(filename: string): string {
    return this.settings.cdn_prefix + filename;
  }

  /** The regions of each country, loaded once. */
  loadRegions(): Promise<Record<string, Region[]>> {
    return (this.regions ??= api('GET /api/regions.php').then(
      ({ regions }) => regions,
      (error: unknown) => {
        this.regions = undefined;
        throw error;
      },
    ));
  }
}
