import { at } from '../../core/at';
import { best, sumOf } from '../../core/lists';
import type { Scan } from '../lexical/matcher';
import type { Stretch } from '../lexical/stem-index';

/** A passage ends with the first sentence that takes it past this many words. */
const PASSAGE_WORDS = 50;

/** In lists, tables and references, fewer of the words than this are function words. */
const PROSE_SHARE = 0.25;

/** The text cut into runs of whole sentences, each of `words` words or more, bar a text that is shorter. */
function cutText({ tokens, titleLength }: Scan, words: number): Stretch[] {
  const stretches: Stretch[] = [];
  let first = titleLength;
  for (let last = first; last < tokens.length; last++) {
    const next = tokens[last + 1];
    if (next?.sentence === at(tokens, last).sentence) continue;
    if (next && (last - first + 1 < words || tokens.length - last <= words / 2)) continue;
    stretches.push({ first, last });
    first = last + 1;
  }
  return stretches;
}

/** At most `count` passages in reading order. A long text gives the most typical one of each of its parts. */
export function choosePassages(scan: Scan, count: number): Stretch[] {
  const passages = cutText(scan, PASSAGE_WORDS);
  if (passages.length <= count) return passages;
  const weights = new Map<string, number>();
  scan.tokens.forEach(({ word }, index) => {
    if (word.isFunctionWord || /\d/.test(word.base)) return;
    weights.set(
      word.base,
      (weights.get(word.base) ?? 0) + (index < scan.titleLength ? passages.length / 4 : 1),
    );
  });
  const typicality = ({ first, last }: Stretch): number => {
    const words = scan.tokens.slice(first, last + 1).map(({ word }) => word);
    const prose = Math.min(
      PROSE_SHARE,
      0.01 + words.filter((word) => word.isFunctionWord).length / words.length,
    );
    const bases = new Set(words.map(({ base }) => base));
    return (
      (prose * sumOf(bases, (base) => Math.log(weights.get(base) ?? 1))) / (words.length + PASSAGE_WORDS)
    );
  };
  const edge = (part: number): number => Math.round((part * passages.length) / count);
  return Array.from({ length: count }, (_, part) =>
    best(passages.slice(edge(part), edge(part + 1)), 1, typicality),
  ).flat();
}
