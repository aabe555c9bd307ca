import { chunksOf } from '../../src/core/lists';

export interface Race<Item, Ours, Theirs> {
  items: readonly Item[];
  /** The items in a round. */
  round: number;
  /** What each side does once before the clock starts, so that loading is not counted. */
  warmUp: Item[];
  ours: (items: Item[]) => Promise<Ours>;
  baseline: (items: Item[]) => Promise<Theirs>;
}

/** Items a second, and each round's result. */
interface Run<Result> {
  rate: number;
  results: Result[];
}

/** Both sides do the same rounds, and go first in turn, so that a busy machine slows them alike. */
export async function race<Item, Ours, Theirs>(
  { items, round, warmUp, ...sides }: Race<Item, Ours, Theirs>,
  now = (): number => performance.now(),
): Promise<{ ours: Run<Ours>; baseline: Run<Theirs> }> {
  const runner = <Result>(work: (items: Item[]) => Promise<Result>) => {
    let spent = 0;
    const results: Result[] = [];
    return {
      async run(some: Item[]): Promise<void> {
        const start = now();
        results.push(await work(some));
        spent += now() - start;
      },
      total: (): Run<Result> => ({ rate: (1000 * items.length) / spent, results }),
    };
  };
  await sides.ours(warmUp);
  await sides.baseline(warmUp);
  const [ours, baseline] = [runner(sides.ours), runner(sides.baseline)];
  const order = [ours, baseline];
  for (const [some] of chunksOf(items, round)) for (const side of order.reverse()) await side.run(some);
  return { ours: ours.total(), baseline: baseline.total() };
}
