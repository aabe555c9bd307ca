import { contentHash } from '../../core/hash';
import type { Project, ProjectId } from '../../core/project';
import {
  judgementOf,
  mappingOf,
  proposalOf,
  type Mapping,
  type Sides,
  type TitledMapping,
} from '../../core/review/mapping';
import { proposalKey } from '../../core/review/proposal';
import type { Reviewer } from '../../core/review/reviewer';
import { stanceOf } from '../../core/review/state';
import type { Alignment, Pairing } from '../../methods/align/alignment';
import { work } from '../databases';
import { keepResults } from '../results/results';
import { defineProjectSetting } from '../settings';
import { NO_DOCUMENT, results } from '../tables';
import { decide, statesOfKind } from './decisions';
import { readBallots, standingStates } from './overlay';
import { teamOf } from './reviewer';

export interface ImportCounts {
  added: number;
  /** Those that had the same verdict already. */
  known: number;
  /** Those that had another, which stays. */
  differing: number;
}

const KINDS = ['mapping', 'unmapped'] as const;

export const chosenPairing = defineProjectSetting<Pairing | null>('alignment', null);

/** Two changes may come at once, as when both vocabularies are read from files. */
export function changePairing(project: ProjectId, first: Pairing, change: Partial<Pairing>): Promise<void> {
  const setting = chosenPairing(project);
  return work.transaction('rw', ['settings'], async () =>
    setting.set({ ...((await setting.get()) ?? first), ...change }),
  );
}

export function alignmentKey(
  { labelLanguage }: Project,
  { source, target, method, milaEncoder }: Pairing,
): string {
  const sides = [source, target].map(({ id, branches }) => [id, branches.map(({ uri }) => uri).sort()]);
  return `alignment ${contentHash(sides, method, milaEncoder, labelLanguage)}`;
}

export async function readAlignment(project: Project, pairing: Pairing): Promise<Alignment | undefined> {
  const row = await results.get([project.id, NO_DOCUMENT, alignmentKey(project, pairing)]);
  return row?.value as Alignment | undefined;
}

export function keepAlignment(project: Project, pairing: Pairing, value: Alignment): Promise<void> {
  return keepResults(project.id, [{ document: NO_DOCUMENT, key: alignmentKey(project, pairing), value }]);
}

/** The current reviewer's verdicts, on any vocabularies. */
export async function ownMappings(project: ProjectId): Promise<TitledMapping[]> {
  const states = [...(await statesOfKind(project, 'mapping')), ...(await statesOfKind(project, 'unmapped'))];
  return states.flatMap((state) => mappingOf(state) ?? []);
}

/** The verdicts that count in exports: an adjudication, else one's own, else that of colleagues who agree. */
export async function standingMappings(project: ProjectId): Promise<TitledMapping[]> {
  return (await standingStates(project, KINDS)).flatMap((state) => mappingOf(state) ?? []);
}

/** The same, each with everyone who looked at it and gave that verdict. */
export async function reviewedMappings(
  project: ProjectId,
): Promise<(TitledMapping & { reviewers: Reviewer[] })[]> {
  const team = await teamOf(project);
  const ballots = await readBallots(project, KINDS);
  const votes = new Map(ballots.map((ballot) => [proposalKey(ballot.proposal), ballot.votes]));
  return (await standingStates(project, KINDS)).flatMap((state) => {
    const mapping = mappingOf(state);
    const agreeing = (votes.get(proposalKey(state.proposal)) ?? []).filter(
      (vote) => vote.stance === stanceOf(state) && vote.state?.origin === 'reviewed',
    );
    const reviewers = team.filter(({ id }) => agreeing.some(({ reviewer }) => reviewer === id));
    return mapping ? { ...mapping, reviewers } : [];
  });
}

/** Logs a file's mappings as one step of undo, except where the reviewer has a verdict already. */
export async function importMappings(
  project: ProjectId,
  titles: Sides<string>,
  mappings: readonly Mapping[],
): Promise<ImportCounts> {
  const keyOf = (mapping: Mapping): string => proposalKey(proposalOf(mapping, titles));
  const own = await ownMappings(project);
  const standing = new Map(own.map((mapping) => [proposalKey(proposalOf(mapping, mapping.titles)), mapping]));
  // A file may deny that two concepts are the same and say how they are related. The later entry wins.
  const ordered = mappings.toSorted(
    (a, b) => Number(a.verdict === 'accept') - Number(b.verdict === 'accept'),
  );
  const distinct = [...new Map(ordered.map((mapping) => [keyOf(mapping), mapping]))];
  const fresh = distinct.filter(([key]) => !standing.has(key));
  const known = distinct.filter(([key, { verdict, relation }]) => {
    const held = standing.get(key);
    return held?.verdict === verdict && held.relation === relation;
  });
  await decide(
    project,
    fresh.map(([, mapping]) => judgementOf({ ...mapping, titles, origin: 'imported' })),
  );
  return {
    added: fresh.length,
    known: known.length,
    differing: distinct.length - fresh.length - known.length,
  };
}
