// What a project adds to its vocabularies, which are never edited themselves. It follows from verdicts alone.
import { contentHash } from '../hash';
import type { ProjectId } from '../project';
import type { ConceptProposal } from '../review/proposal';
import type { State } from '../review/state';
import { foldText } from '../text/fold-text';
import type { Language } from '../text/language';
import type { Uri } from './data';

export const OVERLAY_KINDS = ['label', 'concept', 'parent'] as const;

interface Wording {
  concept: Uri;
  language: Language;
  text: string;
}

export interface Overlay {
  concepts: (Wording & { definition?: string; source?: string })[];
  labels: Wording[];
  /** Those of the new concepts too. */
  parents: { concept: Uri; parent: Uri }[];
}

/** It is made of the project's id, so it travels with the project and belongs to no one else. */
export function namespaceOf(project: ProjectId): Uri {
  return `urn:uuid:${project}#`;
}

/** Colleagues who accept the same phrase get the same concept. An acceptance keeps this as `payload.uri`. */
export function mintUri(project: ProjectId, { language, text }: ConceptProposal): Uri {
  return `${namespaceOf(project)}c_${contentHash(language, foldText(text)).slice(0, 12)}`;
}

/**
 * `states` has one verdict for each proposal. An accepted label may have `payload.label`, as it was edited; an
 * accepted concept has `payload.uri`, and may have `label`, `parent`, `definition` and `source`.
 */
export function overlayOf(states: readonly State[]): Overlay {
  const overlay: Overlay = { concepts: [], labels: [], parents: [] };
  for (const { proposal, verdict, payload = {} } of states) {
    if (verdict !== 'accept') continue;
    const { uri, label, parent, definition, source } = payload;
    if (proposal.kind === 'parent') {
      overlay.parents.push({ concept: proposal.concept, parent: proposal.parent });
    } else if (proposal.kind === 'label') {
      const { concept, language, text } = proposal;
      overlay.labels.push({ concept, language, text: label ?? text });
    } else if (proposal.kind === 'concept' && uri) {
      const { language, text } = proposal;
      overlay.concepts.push({ concept: uri, language, text: label ?? text, definition, source });
      if (parent) overlay.parents.push({ concept: uri, parent });
    }
  }
  return overlay;
}
