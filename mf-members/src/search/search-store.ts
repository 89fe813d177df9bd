import type { AnswerOf, ProfileSummary, SearchFilters } from '@kindling/shared/contract';
import { api, ApiError, takeFirstData } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef, when } from 'mobx';
import { blockedSince } from '../blocked';
import { possibleFilters } from './filters';

type ResultPage = AnswerOf<'GET /api/members'>;

/** Results, with the pages that were loaded so far. */
export class ResultList {
  pages: ResultPage[] = [];
  loading = false;
  /** Why the last page that was asked for did not come. */
  error: ApiError | undefined = undefined;

  constructor(private readonly load: (page: number) => Promise<ResultPage>) {
    makeAutoObservable<this, 'load'>(this, { pages: observableRef, error: observableRef, load: false });
  }

  /** The order shifts as members come online, so a page can repeat someone of the one before. */
  get profiles(): ProfileSummary[] {
    const blocked = blockedSince();
    const all = this.pages.flatMap(({ results }) => results).filter(({ id }) => !blocked.has(id));
    return [...new Map(all.map((profile) => [profile.id, profile])).values()];
  }

  get lastPage(): ResultPage | undefined {
    return this.pages.at(-1);
  }

  loadNextPage(): void {
    if (this.loading) return;
    this.loading = true;
    this.error = undefined;
    this.load(this.pages.length + 1).then(
      (page) => this.append(page),
      (error: unknown) => this.fail(error),
    );
  }

  append(page: ResultPage): void {
    this.pages = [...this.pages, page];
    this.loading = false;
  }

  private fail(error: unknown): void {
    this.error = ApiError.from(error);
    this.loading = false;
  }
}

export class Search {
  readonly exact: ResultList = new ResultList((page) =>
    api('GET /api/members', { query: page > 1 ? { ...this.applied, page } : this.firstQuery }),
  );
  readonly similar: ResultList = new ResultList((page) =>
    api('GET /api/similar-members', { query: { ...this.applied, page } }),
  );

  constructor(private readonly asked: SearchFilters) {
    const firstPage = takeFirstData('GET /api/members', { query: this.firstQuery });
    if (firstPage) this.exact.append(firstPage);
    when(
      () => this.needsSimilar,
      () => this.similar.loadNextPage(),
    );
  }

  /** For the form. */
  get filters(): SearchFilters {
    const unknownRegion = this.exact.error?.fields.countryregion;
    return possibleFilters(
      this.applied ?? { ...this.asked, ...(unknownRegion && { countryregion: undefined }) },
    );
  }

  start(): void {
    if (!this.exact.lastPage) this.exact.loadNextPage();
  }

  private get firstQuery(): SearchFilters & { fallback: 'preferences' } {
    return { ...this.asked, fallback: 'preferences' };
  }

  /** Those that the server applied, which are of its own choosing if none were asked for. */
  private get applied(): SearchFilters | undefined {
    return this.exact.pages[0]?.filters;
  }

  private get needsSimilar(): boolean {
    const { countryregion, min_age, max_age } = this.applied ?? {};
    const canWiden = [countryregion, min_age, max_age].some(Boolean);
    return this.exact.lastPage?.has_more === false && canWiden && session.user.current !== null;
  }
}
