import { at } from './at';
import type { Watch } from './progress';

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function sumOf<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** The greatest value, or 0 when there is none above it. */
export function maxOf<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let max = 0;
  for (const item of items) max = Math.max(max, value(item));
  return max;
}

/** The `count` items of the greatest value, best first. Ties keep their order. */
export function best<Item>(items: Iterable<Item>, count: number, value: (item: Item) => number): Item[] {
  return [...items]
    .map((item) => ({ item, value: value(item) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}

export function addTo<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

/** At most `count` of the items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const share = (index: number): number => Math.ceil((index * count) / items.length);
  return items.filter((_, index) => share(index + 1) > share(index));
}

/** Items by their key, in order of arrival. `Map.groupBy` does the same, but Node 20 lacks it. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** How many of the ascending numbers lie below the limit: the place of the first that does not. */
export function countBelow(numbers: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(numbers, middle) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items in runs of `size`, each with its start. Before each, it reports progress and stops if told to. */
export function* chunksOf<Item>(
  items: readonly Item[],
  size: number,
  watch: Watch = {},
): Generator<[Item[], number]> {
  for (let done = 0; done < items.length; done += size) {
    watch.signal?.throwIfAborted();
    watch.onProgress?.({ done, total: items.length, unit: 'items' });
    yield [items.slice(done, done + size), done];
  }
}
