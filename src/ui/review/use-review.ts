import { useEffect, useState } from 'react';
import type { Verdict } from '../../core/review/decision';
import { proposalKey, type ProposalKey } from '../../core/review/proposal';
import { useCommands, type Command } from '../commands/registry';
import { reversed } from '../history';
import { t } from '../messages';

/** What every kind of proposal shows to the queue. */
export interface ReviewItem {
  key: string;
  label: string;
  /** As saved: a verdict is never shown before it is on disk. */
  verdict: Verdict;
  /** Set when the verdict was given in bulk, so that the item still waits for a person. */
  provisional?: boolean;
  /** The proposals it stands for, by which an undo finds it. */
  proposals: readonly ProposalKey[];
}

export interface ReviewOptions<Item> {
  items: readonly Item[];
  /** Where the cursor stands until the reviewer moves it. By default, the first item with no verdict. */
  start?: Item;
  /** Set while the list is still to come, so that no key falls on an item that happens to be there first. */
  waiting?: boolean;
  /** Saves a verdict, and resolves to whether that worked. */
  judge: (item: Item, verdict: Verdict) => Promise<boolean>;
  /** Takes the item's alternative with this place, from 0. Digits call it. */
  choose?: (item: Item, alternative: number) => void;
}

export interface Review<Item> {
  items: readonly Item[];
  current: Item | undefined;
  /** The key may be that of an item which is only about to join the list. */
  select: (key: string) => void;
  /** Saves a verdict and moves on to the next open item. */
  judge: (item: Item, verdict: Verdict) => void;
  advance: (from: Item) => void;
}

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
export const MAX_ALTERNATIVES = DIGITS.length;

export function isOpen({ verdict, provisional = false }: ReviewItem): boolean {
  return verdict === 'none' || provisional;
}

/** The cursor and the keys of the one review queue. */
export function useReview<Item extends ReviewItem>(options: ReviewOptions<Item>): Review<Item> {
  const { items, choose } = options;
  const [cursor, setCursor] = useState<string>();
  const start = options.start ?? items.find(isOpen) ?? items[0];
  const found = items.findIndex(({ key }) => key === cursor);
  const index = found < 0 && start && !options.waiting ? items.indexOf(start) : found;
  const current = items[index];

  useEffect(
    () =>
      reversed.subscribe(({ proposals }) => {
        const changed = new Set(proposals.map(proposalKey));
        const item = items.find((candidate) => candidate.proposals.some((key) => changed.has(key)));
        if (item) setCursor(item.key);
      }),
    [items],
  );

  function moveTo(item: Item | undefined): void {
    if (item) setCursor(item.key);
  }

  function advance(from: Item): void {
    const later = items.slice(items.indexOf(from) + 1);
    moveTo(later.find(isOpen) ?? from);
  }

  function judge(item: Item, verdict: Verdict): void {
    // The cursor does not wait for the disk, or a quick second key would land on the same item.
    if (verdict === 'none') setCursor(item.key);
    else advance(item);
    void options.judge(item, verdict).then((saved) => {
      if (!saved) setCursor(item.key);
    });
  }

  const common = { group: t('review.group'), disabled: !current };
  const verdictCommand = (verdict: Verdict, keys: string[]): Command => ({
    ...common,
    id: verdict,
    label: t(`review.${verdict}`),
    keys,
    run: () => current && judge(current, verdict),
  });
  const moving = { ...common, repeats: true };
  useCommands([
    verdictCommand('accept', ['A']),
    verdictCommand('reject', ['X']),
    verdictCommand('unsure', ['F']),
    verdictCommand('none', ['Backspace', 'Delete']),
    {
      ...moving,
      id: 'skip',
      label: t('review.skip'),
      keys: ['Space'],
      run: () => current && advance(current),
    },
    { ...moving, id: 'next', label: t('review.next'), keys: ['J'], run: () => moveTo(items[index + 1]) },
    {
      ...moving,
      id: 'previous',
      label: t('review.previous'),
      keys: ['K'],
      run: () => moveTo(items[index - 1]),
    },
    {
      ...common,
      id: 'alternative',
      label: t('review.alternative'),
      keys: DIGITS,
      disabled: !current || !choose,
      run: (key = '1') => current && choose?.(current, DIGITS.indexOf(key)),
    },
  ]);

  return { items, current, select: setCursor, judge, advance };
}
