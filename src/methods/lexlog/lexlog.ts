import { at } from '../../core/at';
import { best } from '../../core/lists';
import type { Concept } from '../../core/vocabulary/data';
import type { Label } from '../../core/vocabulary/vocabulary';
import type { Matcher } from '../lexical/matcher';

/** Where a term that is no label belongs. */
export interface Placement {
  /** The term is narrower than this. */
  concept: Concept;
  /** The term, the phrases tried on the way up, and last the label that was reached. */
  path: string[];
  /** False when another label of the nested concept itself was enough, so that the term may be a synonym. */
  climbed: boolean;
}

/**
 * Replaces a concept nested in the term by its ancestors until the result is a label: "piglet production",
 * "swine production", "livestock production". The nearest come first. Labels that are `hidden` do not count, so
 * that a label can be placed too.
 */
export function lexLog(matcher: Matcher, term: string, hidden?: (label: Label) => boolean): Placement[] {
  const { vocabulary, language } = matcher;
  const { tokens, mentions } = matcher.scan({ title: '', text: term });
  const placements: Placement[] = [];
  for (const { first, last, readings } of mentions) {
    if (last - first + 1 === tokens.length) continue;
    const replaced = (label: string): string =>
      term.slice(0, at(tokens, first).start) + label + term.slice(at(tokens, last).end);
    const climb = (concept: Concept, path: string[], climbed: boolean): Placement[] =>
      vocabulary.labels(concept, language).flatMap(({ text }) =>
        matcher
          .lookUp(replaced(text))
          .filter(({ term: { label } }) => !hidden?.(label))
          .map(({ term: { label } }) => ({ concept: label.concept, path: [...path, label.text], climbed })),
      );
    for (const { term: nested } of readings) {
      if (hidden?.(nested.label)) continue;
      const paths = new Map([[nested.label.concept, [term]]]);
      // A Map's iterator also visits what is added on the way, so this goes up one level at a time.
      for (const [concept, path] of paths) {
        const climbed = concept !== nested.label.concept;
        const reached = climb(concept, path, climbed);
        placements.push(...reached);
        if (reached.length > 0) break;
        const tried = climbed ? [...path, replaced(vocabulary.name(concept, language).text)] : path;
        for (const parent of vocabulary.broader(concept)) if (!paths.has(parent)) paths.set(parent, tried);
      }
    }
  }
  return best(placements, Infinity, ({ path }) => -path.length);
}
