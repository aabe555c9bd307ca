import { at } from '../../core/at';
import { sumOf } from '../../core/lists';
import { memoByObject } from '../../core/memo';
import { ridgeWeights } from '../learn/ridge';
import { sparseDots } from '../learn/sparse';
import { dot } from '../learn/vectors';
import type { ConceptVectors } from '../meaning/concept-vectors';
import { GIST_CONCEPTS } from '../rank/study';
import type { Profile } from './profile';
import type { Recalled } from './recall';

export interface Regression {
  /** The weight of each of the nearest documents' subjects. */
  coefficients: Float32Array;
  /** From 0 to 1: how much of the document they account for. */
  explained: number;
  /** How much closer it is to its neighbours than they are to theirs. Below 0, it is a stranger among them. */
  belonging: number;
}

/** The regression is fitted anew for each document, on this many neighbours. So there is nothing to train. */
const REGRESSED = 120;
const RIDGE = 0.7;

const COMPARED = 10;

const gistsIn = memoByObject((vectors: ConceptVectors) =>
  memoByObject(({ concepts, likelihoods }: Profile) =>
    vectors.blend(
      Array.from(concepts.subarray(0, GIST_CONCEPTS), (concept, i) => [concept, at(likelihoods, i)]),
    ),
  ),
);

function belongingOf(kernel: readonly Float32Array[], toQuery: Float32Array): number {
  const count = Math.min(COMPARED, kernel.length - 1);
  if (count < 1) return 0;
  const closeness = (sorted: Float32Array): number =>
    0.01 + sumOf(sorted.slice(-count), (value) => value) / count;
  // The last of a sorted row is the document's similarity to itself.
  const usual = sumOf(kernel.slice(0, count), (row) => closeness(row.toSorted().slice(0, -1))) / count;
  return Math.log(closeness(toQuery.toSorted()) / usual);
}

/** A ridge regression from wording to subjects, on the documents nearest to one profile. */
export function regress(
  recalled: readonly Recalled[],
  profile: Profile,
  vectors?: ConceptVectors,
): Regression {
  const profiles = recalled.slice(0, REGRESSED).map(({ document }) => document.profile);
  const sparse = profiles.map(({ vector }) => vector);
  const gistOf = vectors && gistsIn(vectors);
  const gists = gistOf ? profiles.map(gistOf) : [];
  const similarities = (one: Profile, count: number): Float32Array => {
    const worded = sparseDots(one.vector, sparse.slice(0, count));
    const gist = gistOf?.(one);
    if (!gist) return worded;
    return worded.map((value, i) => {
      // Cubing brings cosines of dense vectors, which are never low, to the scale of the sparse ones.
      const cosine = Math.max(0, dot(gist, at(gists, i)));
      return (2 * value + cosine * cosine * cosine) / 3;
    });
  };
  const kernel = profiles.map(() => new Float32Array(profiles.length));
  profiles.forEach((one, row) => {
    similarities(one, row + 1).forEach(
      (value, column) => (at(kernel, row)[column] = at(kernel, column)[row] = value),
    );
  });
  const toQuery = similarities(profile, profiles.length);
  const coefficients = ridgeWeights(kernel, toQuery, RIDGE);
  return { coefficients, explained: dot(coefficients, toQuery), belonging: belongingOf(kernel, toQuery) };
}
