import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { settledConcepts } from '../../../core/documents/annotated-document';
import { documentName, type DocumentId } from '../../../core/documents/document';
import type { Verdict } from '../../../core/review/decision';
import { proposalKey } from '../../../core/review/proposal';
import type { Suggestion } from '../../../core/review/suggestion';
import type { Uri } from '../../../core/vocabulary/data';
import { readDocuments } from '../../../store/documents/documents';
import { readStates } from '../../../store/review/decisions';
import { t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import type { ReviewItem } from '../../../ui/review/use-review';
import { useLiveQuery } from '../../../ui/use-live-query';
import { cancelJob, startJob } from '../../../workers/hosting/job-runner';
import { refine } from '../../../workers/suggestions/client';

/** A document with its finer concepts, best first. Its key is the document's id. */
export interface NarrowItem extends ReviewItem {
  choices: (Suggestion & { verdict: Verdict })[];
}

interface Found {
  document: DocumentId;
  title: string;
  finer: Suggestion[];
}

const CHOICES = 5;

/** Some concept below is always the best. Under this score, it is not worth a reviewer's time. */
const WORTH_A_LOOK = 0.05;

/** The queue as it fills. Documents only ever join its end, and those with nothing finer to offer stay out. */
export function useNarrowItems(
  coarse: Uri,
  ids: readonly DocumentId[],
): { items: NarrowItem[]; searched: number } {
  const project = useProject();
  const [{ found, searched }, setSearch] = useState({ found: [] as Found[], searched: 0 });

  const search = useEffectEvent((id: string) => {
    let done = 0;
    void startJob({
      id,
      title: t('narrow.job'),
      resumable: true,
      async run({ signal, onProgress }) {
        for (; done < ids.length; done++) {
          onProgress({ done, total: ids.length, unit: 'items' });
          const more: Found[] = [];
          for (const annotated of await readDocuments(project, ids.slice(done, done + 1))) {
            const { document, revision } = annotated;
            const settled = settledConcepts(annotated);
            const all = await refine(
              { project, revision, language: document.language, depth: 'cloze' },
              coarse,
              { signal },
            );
            const finer = all.filter(({ concept }) => !settled.has(concept)).slice(0, CHOICES);
            const title = documentName(revision);
            if (finer.some(({ score }) => score >= WORTH_A_LOOK))
              more.push({ document: document.id, title, finer });
          }
          signal.throwIfAborted();
          setSearch((now) => ({ found: [...now.found, ...more], searched: now.searched + 1 }));
        }
      },
    });
  });
  useEffect(() => {
    const id = `narrow ${crypto.randomUUID()}`;
    search(id);
    return () => cancelJob(id);
  }, []);

  // The query is by document, so a longer queue does not start it again.
  const states = useLiveQuery(() => readStates(project.id, ids), [project.id, ids]);
  const items = useMemo(
    () =>
      found.map((each): NarrowItem => {
        const proposals = each.finer.map(({ concept }) =>
          proposalKey({ kind: 'subject', document: each.document, concept }),
        );
        const choices = each.finer.map((suggestion, index) => ({
          ...suggestion,
          verdict: states?.get(proposals[index] ?? '')?.verdict ?? 'none',
        }));
        const verdict = choices.some((choice) => choice.verdict === 'accept')
          ? 'accept'
          : (choices[0]?.verdict ?? 'none');
        return { key: each.document, label: each.title, verdict, proposals, choices };
      }),
    [found, states],
  );
  return { items, searched };
}
