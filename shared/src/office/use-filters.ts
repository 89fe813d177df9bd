import { useAnswer, type Answer } from '@kindling/shared/http';
import { useSearchParams } from '@kindling/shared/router';
import type { AnswerOf, CallName, InputOf } from '../contract';
import { fillPath, withQuery, type PathParams } from '../manifest';

export interface Filters {
  values: Partial<Record<string, string>>;
  /** Also goes back to the first page, unless it names one. An empty value takes its filter away. */
  set: (changes: Record<string, string>) => void;
}

/** A page's filters, kept in its address so that it can be shared and returned to. */
export function useFilters(): Filters {
  const [search, setSearch] = useSearchParams();
  const values = Object.fromEntries(search);
  return {
    values,
    set(changes) {
      const next = Object.entries({ ...values, page: '', ...changes }).filter(([, value]) => value !== '');
      setSearch(next, { replace: true });
    },
  };
}

export interface Table<T> extends Answer<T> {
  filters: Filters;
  csvAddress: string;
}

/** Loads a table of the API by the filters in the address. A query that is given holds their defaults. */
export function useTable<N extends CallName & `GET ${string}`>(
  name: N,
  input?: InputOf<N>,
): Table<AnswerOf<N>> {
  const { values, set } = useFilters();
  const { params, query: defaults } = (input ?? {}) as { params?: PathParams; query?: Filters['values'] };
  const query = { ...defaults, ...values };
  const answer = useAnswer(name, { params, query } as unknown as InputOf<N>);
  const csvAddress = withQuery(fillPath(name.slice('GET '.length), params), { ...query, format: 'csv' });
  return { ...answer, filters: { values: query, set }, csvAddress };
}
