import { useState } from 'react';
import type { DocumentId } from '../../../core/documents/document';
import type { Judgement, Verdict } from '../../../core/review/decision';
import { verdictFor, type Replacement, type Ruling } from '../../../core/review/keyword-decision';
import { useCommands, type Command } from '../../../ui/commands/registry';
import { t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { useReview, type Review } from '../../../ui/review/use-review';
import { saveDecisions } from '../../../ui/save-decisions';
import type { KeywordItem } from './keyword-items';

/** A keyword in all its records, or in one. */
export interface Target {
  item: KeywordItem;
  document?: DocumentId;
}

export interface KeywordQueue extends Review<KeywordItem> {
  /** No ruling takes the earlier one back. */
  rule: (target: Target, ruling: Ruling | undefined) => void;
  choose: (item: KeywordItem, candidate: number) => void;
  /** What a concept is being searched for. */
  searching: Target | undefined;
  search: (target: Target | undefined) => void;
  commands: Command[];
}

export function replaceBy({ concept, label }: Replacement): Ruling {
  return { action: 'replace', concept, label };
}

export function useKeywordReview(items: readonly KeywordItem[]): KeywordQueue {
  const project = useProject();
  const [searching, search] = useState<Target>();

  function save({ item, document }: Target, said: Pick<Judgement, 'verdict' | 'payload'>): Promise<boolean> {
    const proposal = { kind: 'keyword', keyword: item.key, ...(document && { document }) } as const;
    return saveDecisions(project.id, [{ ...said, proposal, label: item.keyword, origin: 'reviewed' }]);
  }

  async function judge(item: KeywordItem, verdict: Verdict): Promise<boolean> {
    if (verdict !== 'accept') return save({ item }, { verdict });
    // Accepting again must not swap the chosen concept for the best one.
    if (item.verdict === 'accept') return true;
    const [best] = item.candidates;
    if (best) return save({ item }, verdictFor(replaceBy(best)));
    search({ item });
    return false;
  }

  function rule(target: Target, ruling: Ruling | undefined): void {
    if (!target.document) review.advance(target.item);
    void save(target, ruling ? verdictFor(ruling) : { verdict: 'none' }).then((saved) => {
      if (!saved) review.select(target.item.key);
    });
  }

  function choose(item: KeywordItem, index: number): void {
    const candidate = item.candidates[index];
    if (candidate) rule({ item }, replaceBy(candidate));
  }

  const review = useReview({ items, judge, choose });
  const { current: item } = review;
  const common = { group: t('keywords.title'), disabled: !item };
  const commands: Command[] = [
    {
      ...common,
      id: 'keyword-search',
      label: t('keywords.search'),
      keys: ['/'],
      run: () => item && search({ item }),
    },
    {
      ...common,
      id: 'keyword-remove',
      label: t('keywords.remove'),
      keys: ['R'],
      run: () => item && rule({ item }, { action: 'remove' }),
    },
  ];
  useCommands(commands);
  return { ...review, rule, choose, searching, search, commands };
}
