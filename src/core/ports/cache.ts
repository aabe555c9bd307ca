import { at } from '../at';
import { contentHash } from '../hash';

/** Keeps results that can be made again. A key names all that made its value; values are structured-cloneable. */
export interface Cache {
  /** One value for each key, `undefined` where there is none. */
  get(keys: readonly string[]): Promise<unknown[]>;
  put(entries: readonly (readonly [key: string, value: unknown])[]): Promise<void>;
}

export function memoryCache(): Cache {
  const values = new Map<string, unknown>();
  return {
    get: (keys) => Promise.resolve(keys.map((key) => values.get(key))),
    put(entries) {
      for (const [key, value] of entries) values.set(key, value);
      return Promise.resolve();
    },
  };
}

/** Asks only the questions whose answers are not kept. `asked` names who answers, and how. */
export async function answersTo<Question, Answer>(
  questions: readonly Question[],
  asked: string,
  cache: Cache,
  ask: (questions: Question[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  const keys = questions.map((question) => `answer:${contentHash(asked, question)}`);
  const known = (await cache.get(keys)) as (Answer | undefined)[];
  const open = [...keys.keys()].filter((index) => known[index] === undefined);
  const fresh = open.length > 0 ? await ask(open.map((index) => at(questions, index))) : [];
  if (open.length > 0) await cache.put(open.map((index, place) => [at(keys, index), at(fresh, place)]));
  let used = 0;
  return known.map((answer) => answer ?? at(fresh, used++));
}
