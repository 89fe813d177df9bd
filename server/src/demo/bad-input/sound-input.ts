import { only } from '../../base/database';
import type { Driver } from './driver';
import { OFFICE, type Examples } from './examples';
import { pathOf, type Input } from './requests';
import type { Route } from './routes';
import { recordsIn, sample, type Fields } from './samples';

const MOST_TRIES = 25;

export interface Found {
  input: Input;
  /** Why the route refused it, if it did. */
  refusal: string | undefined;
}

/** Finds an input that a route accepts, from the examples and from what the reads above its path answer. */
export class SoundInputs {
  private readonly answers = new Map<string, Fields[]>();

  constructor(
    private readonly driver: Driver,
    private readonly routes: Route[],
    private readonly examples: Examples,
  ) {}

  async find(route: Route): Promise<Found> {
    const example = this.examples.byRoute[route.name.replace(OFFICE, '')] ?? {};
    const tried: Found[] = [];
    const listed = await this.paramsFor(route.path, example.params ?? {});
    const unlisted = { ...sample(route.schemas.params, {}), ...example.params };
    for (const params of listed.length > 0 ? listed : [unlisted]) {
      const current = route.method === 'GET' ? {} : await this.currentValues(route.path, params);
      const known = { ...this.examples.byField, ...current };
      const input: Input = {
        file: this.examples.picture,
        ...example,
        params,
        query: { ...sample(route.schemas.query, { version: known.version }), ...example.query },
        body: { ...sample(route.schemas.body, known), ...example.body },
      };
      const answer = await this.driver.send(route, input, () => 'its sound input');
      if (answer && answer.statusCode < 400) return { input, refusal: undefined };
      tried.push({ input, refusal: answer?.body ?? 'It hangs.' });
    }
    return only(tried);
  }

  /** Each parameter is taken from the list that stands before it in the path. */
  private async paramsFor(path: string, given: Fields): Promise<Fields[]> {
    const [, list, name] = /^(.*)\/\{(\w+)\}[^{]*$/.exec(path) ?? [];
    if (list === undefined || name === undefined) return [{}];
    const choices: Fields[] = [];
    for (const outer of await this.paramsFor(list, given)) {
      const fixed = given[name] ?? this.examples.byList[list.replace(OFFICE, '')];
      const listed = fixed === undefined ? await this.read(list, outer) : [{ id: fixed }];
      const values = new Set(listed.map((record) => record[name] ?? record.id));
      for (const value of values) if (value) choices.push({ ...outer, [name]: value });
      if (choices.length >= MOST_TRIES) break;
    }
    return choices.slice(0, MOST_TRIES);
  }

  /** The fields of the nearest record that can be read, its version among them. */
  private async currentValues(path: string, params: Fields): Promise<Fields> {
    const ids: unknown[] = Object.values({ ...params, site: undefined });
    for (let at = path; /\/./.test(at); at = at.replace(/\/[^/]*$/, '')) {
      const [outermost, ...inner] = await this.read(at, params);
      if (!outermost) continue;
      const own = at.endsWith('}') ? undefined : inner.find(({ id }) => id !== undefined && ids.includes(id));
      return own ?? { version: inner.find((record) => 'version' in record)?.version ?? 0, ...outermost };
    }
    return {};
  }

  private async read(path: string, params: Fields): Promise<Fields[]> {
    const route = this.routes.find(({ name }) => name === `GET ${path}`);
    if (!route) return [];
    const address = pathOf(route, params);
    if (!this.answers.has(address)) {
      const answer = await this.driver.send(route, { params, query: {}, body: {} }, () => address);
      const isData = answer?.statusCode === 200 && String(answer.headers['content-type']).includes('json');
      this.answers.set(address, isData ? recordsIn(answer.json()) : []);
    }
    return this.answers.get(address) ?? [];
  }
}
