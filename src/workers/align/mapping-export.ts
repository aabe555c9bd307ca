import { best, groupBy } from '../../core/lists';
import type { Project } from '../../core/project';
import { namespaceOfUri, type Mapping, type Provenance, type TitledMapping } from '../../core/review/mapping';
import type { Reviewer } from '../../core/review/reviewer';
import { AGROVOC } from '../../core/vocabulary/agrovoc';
import type { Uri, VocabularyInfo } from '../../core/vocabulary/data';
import { safeFileName } from '../../formats/file-name';
import { ORCID, SEMAPV } from '../../formats/mappings/curies';
import { MAPPING_FORMATS, type MappingFormatId } from '../../formats/mappings/export-formats';
import type { MappingSet } from '../../formats/mappings/mapping-file';
import { titlesOf, type ChosenSide, type Pairing } from '../../methods/align/alignment';
import { openMatches, proposedMapping, verdictsOn } from '../../methods/align/mapping-set';
import { isProposed } from '../../methods/align/pairs';
import { readAlignment, reviewedMappings } from '../../store/review/mappings';
import { storedVocabularies } from '../../store/vocabulary/vocabularies';

export interface MappingExportRequest {
  format: MappingFormatId;
  /** Whether the pairs that are proposed, and have no verdict, go in too. */
  proposed: boolean;
}

export interface PreparedMappings {
  name: string;
  content: Blob;
  count: number;
  /** Verdicts for which the format has no room. */
  leftOut: number;
  /** Set when a reviewer has given no name. */
  unsigned: boolean;
}

const BY_METHOD: Provenance = { justification: `${SEMAPV}CompositeMatching` };

function signed(mapping: TitledMapping & { reviewers?: Reviewer[] }): Mapping {
  const { origin, reviewers = [] } = mapping;
  if (origin === 'imported' && reviewers.length === 0) return mapping;
  if (origin === 'bulk' && reviewers.length === 0) return { ...mapping, provenance: BY_METHOD };
  const provenance = {
    justification: `${SEMAPV}ManualMappingCuration`,
    reviewerId: reviewers.flatMap(({ orcid }) => (orcid ? ORCID + orcid : [])).join('|'),
    reviewerName: reviewers.flatMap(({ name }) => name.replaceAll('|', ' ') || []).join('|'),
  };
  // A person's verdict owes nothing to the score.
  return { ...mapping, provenance, score: undefined };
}

/** Files name a vocabulary by a URI, which it need not have. The commonest namespace of its concepts stands in. */
function describe(
  { id, title }: ChosenSide,
  uris: Uri[],
  stored: VocabularyInfo[],
): MappingSet['vocabularies']['source'] {
  const { release, credit } = stored.find((info) => info.id === id) ?? {};
  if (title === AGROVOC.title) return { title, release, uri: AGROVOC.scheme, credit: AGROVOC.credit };
  const [[namespace] = []] = best(groupBy(uris, namespaceOfUri), 1, ([, own]) => own.length);
  return {
    title,
    release,
    credit,
    uri: namespace?.replace(/[/#_:]$/, '') ?? `urn:sheaf:${encodeURIComponent(title)}`,
  };
}

export async function prepareMappings(
  project: Project,
  pairing: Pairing,
  request: MappingExportRequest,
): Promise<PreparedMappings> {
  const titles = titlesOf(pairing);
  const alignment = await readAlignment(project, pairing);
  const verdicts = verdictsOn(await reviewedMappings(project.id), titles, alignment);
  const proposed =
    alignment && request.proposed
      ? openMatches(alignment.matches, verdicts)
          .filter(isProposed)
          .map((match) => proposedMapping(alignment, match, titles))
      : [];
  const all = [...verdicts, ...proposed]
    .map(signed)
    .sort((a, b) => a.source.label.localeCompare(b.source.label));
  const { extension, takes, write } = MAPPING_FORMATS[request.format];
  const mappings = all.filter(takes);
  const stored = await storedVocabularies();
  const urisOf = (side: 'source' | 'target'): Uri[] => [
    ...(alignment?.names[side].keys() ?? []),
    ...all.flatMap((mapping) => mapping[side]?.uri ?? []),
  ];
  const vocabularies = {
    source: describe(pairing.source, urisOf('source'), stored),
    target: describe(pairing.target, urisOf('target'), stored),
  };
  return {
    name: `${safeFileName(`${titles.source} - ${titles.target}`)}.${extension}`,
    content: new Blob(write({ vocabularies, mappings })),
    count: mappings.length,
    leftOut: all.length - mappings.length,
    unsigned: verdicts.some(({ reviewers }) => reviewers.some(({ name }) => !name)),
  };
}
