import type { AnswerOf, ProfileSummary, SearchFilters } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { perMember } from '@kindling/shared/session';
import { makeAutoObservable, observableRef } from 'mobx';
import { filtersIn, possibleFilters } from './filters';

type ResultPage = AnswerOf<'GET /api/members'>;

/** One search, with the pages that were loaded so far. */
export class Search {
  pages: ResultPage[] = [];
  loading = false;
  /** Why the last page that was asked for did not come. */
  error: ApiError | undefined = undefined;
  /** How far down the member was. */
  scrolled = 0;

  constructor(private readonly asked: SearchFilters) {
    makeAutoObservable<this, 'asked'>(this, {
      pages: observableRef,
      error: observableRef,
      scrolled: false,
      asked: false,
    });
  }

  /** Those that the server applied, which are of its own choosing if none were asked for. */
  get filters(): SearchFilters {
    const fitting = { ...this.asked, ...(this.error?.fields.countryregion && { countryregion: undefined }) };
    return possibleFilters(this.pages[0]?.filters ?? fitting);
  }

  /** The order shifts as members come online, so a page can repeat someone of the one before. */
  get profiles(): ProfileSummary[] {
    const all = this.pages.flatMap(({ results }) => results);
    return [...new Map(all.map((profile) => [profile.id, profile])).values()];
  }

  get lastPage(): ResultPage | undefined {
    return this.pages.at(-1);
  }

  start(): void {
    if (!this.lastPage) this.loadNextPage();
  }

  loadNextPage(): void {
    if (this.loading) return;
    this.loading = true;
    this.error = undefined;
    const query = this.lastPage
      ? { ...this.lastPage.filters, page: this.lastPage.page + 1 }
      : { ...this.asked, fallback: 'preferences' as const };
    api('GET /api/members', { query }).then(
      (page) => this.append(page),
      (error: unknown) => this.fail(error),
    );
  }

  private append(page: ResultPage): void {
    this.pages = [...this.pages, page];
    this.loading = false;
  }

  private fail(error: unknown): void {
    this.error = ApiError.from(error);
    this.loading = false;
  }
}

const latest = perMember((): { visit?: string; search?: Search } => ({}));

/** Back leads to the same entry of the history, and finds the search as it was left. Any other visit is new. */
export function searchAt(location: { key: string; search: string }): Search {
  const kept = latest();
  const visit = location.key + location.search;
  if (!kept.search || kept.visit !== visit) {
    kept.visit = visit;
    kept.search = new Search(filtersIn(location.search));
  }
  return kept.search;
}
