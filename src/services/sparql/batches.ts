import type { Uri } from '../../core/vocabulary/data';
import { iri, type Endpoint, type Row } from './endpoint';
import { EndpointFailure } from './whole-reply';

/** Asks for less at a time once the server's limits on rows or on time have cut an answer short. */
export class Portions {
  #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  /** Resolves to the answer, and to the size that got it. */
  async take<T>(ask: (size: number) => Promise<T>, atMost = Infinity): Promise<[T, number]> {
    for (;;) {
      const size = Math.min(this.#size, atMost);
      try {
        return [await ask(size), size];
      } catch (error) {
        if (!(error instanceof EndpointFailure) || error.fault !== 'incomplete' || size === 1) throw error;
        this.#size = Math.ceil(size / 2);
      }
    }
  }
}

/** All rows of a query about many concepts. `query` is given a VALUES clause that binds `?c` to some of them. */
export async function selectAbout(
  endpoint: Endpoint,
  portions: Portions,
  uris: readonly Uri[],
  query: (values: string) => string,
): Promise<Row[]> {
  const answers = [];
  for (let done = 0; done < uris.length;) {
    const values = (size: number): string =>
      `VALUES ?c { ${uris
        .slice(done, done + size)
        .map(iri)
        .join(' ')} }`;
    const [rows, size] = await portions.take(
      (count) => endpoint.selectAll(query(values(count))),
      uris.length - done,
    );
    answers.push(rows);
    done += size;
  }
  return answers.flat();
}
