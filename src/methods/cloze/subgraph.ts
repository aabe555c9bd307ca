import { at } from '../../core/at';
import type { Evidence, Subgraph } from '../../core/review/suggestion';
import type { Concept } from '../../core/vocabulary/data';
import type { Vocabulary } from '../../core/vocabulary/vocabulary';
import type { Mapped } from './mapping';
import type { Branch } from './prompts';

const SHOWN_PREDICTIONS = 8;

/** One way down from the coarse concept, which is left out, to a concept below it. */
export function descent(vocabulary: Vocabulary, { coarse, below }: Branch, concept: Concept): Concept[] {
  const path: Concept[] = [];
  for (let step: Concept | undefined = concept; step !== undefined;) {
    path.push(step);
    const parents: Concept[] = vocabulary.broader(step);
    step = parents.includes(coarse) ? undefined : parents.find((parent) => below.has(parent));
  }
  return path.reverse();
}

/** The mapped concepts that share the first step down with this one, joined to the coarse concept. */
function subgraphAround(
  vocabulary: Vocabulary,
  branch: Branch,
  concept: Concept,
  all: readonly Mapped[],
): Subgraph {
  const mapped = new Set([concept, ...all.map((other) => other.concept)]);
  const [top] = descent(vocabulary, branch, concept);
  const parents = new Map<Concept, Concept>();
  for (const path of Array.from(mapped, (other) => descent(vocabulary, branch, other))) {
    if (path[0] === top) path.forEach((step, depth) => parents.set(step, path[depth - 1] ?? branch.coarse));
  }
  return [
    { concept: vocabulary.uri(branch.coarse), mapped: false },
    ...Array.from(parents, ([step, parent]) => ({
      concept: vocabulary.uri(step),
      broader: vocabulary.uri(parent),
      mapped: mapped.has(step),
    })),
  ];
}

export function clozeEvidence(
  vocabulary: Vocabulary,
  branch: Branch,
  chosen: Mapped,
  all: readonly Mapped[],
): Evidence {
  const { answer, rank, phrase, mapping, concept } = chosen;
  return {
    kind: 'cloze',
    coarse: vocabulary.uri(branch.coarse),
    sentence: answer.sentence,
    predictions: answer.predictions.filter((_, place) => place < SHOWN_PREDICTIONS || place === rank),
    word: at(answer.predictions, rank).word,
    phrase,
    mapping,
    subgraph: subgraphAround(vocabulary, branch, concept, all),
  };
}
