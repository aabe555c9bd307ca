import { useMemo } from 'react';
import type { Sides, TitledMapping } from '../../../core/review/mapping';
import type { VocabularyInfo } from '../../../core/vocabulary/data';
import type { ChosenSide, Pairing } from '../../../methods/align/alignment';
import { changePairing, chosenPairing, standingMappings } from '../../../store/review/mappings';
import { storedVocabularies } from '../../../store/vocabulary/vocabularies';
import { useProject } from '../../../ui/project-context';
import { useAnswer } from '../../../ui/use-answer';
import { useLiveQuery } from '../../../ui/use-live-query';
import type { Offered } from './pairing-form';

export interface PairingState {
  pairing: Pairing;
  offered: Offered[];
  infos: Partial<Sides<VocabularyInfo>>;
  change: (change: Partial<Pairing>) => void;
}

const UNCHOSEN: ChosenSide = { id: '', title: '', branches: [] };

/** The stored vocabularies, and then those that only verdicts still name. */
function offeredAmong(stored: VocabularyInfo[], titles: string[]): Offered[] {
  const gone = [...new Set(titles)].filter((title) => title && !stored.some((info) => info.title === title));
  return [
    ...stored.map((info) => ({ id: info.id, title: info.title, info })),
    ...gone.map((title) => ({ id: `gone ${title}`, title })),
  ];
}

/** A side whose vocabulary was removed goes on with another release of it, if there is one. */
function asOffered(side: ChosenSide, offered: Offered[]): ChosenSide {
  const found = offered.find(({ id }) => id === side.id) ?? offered.find(({ title }) => title === side.title);
  return found ? { ...side, id: found.id, title: found.title } : UNCHOSEN;
}

/** What was last chosen; at first, what the project's verdicts are about, or else its own vocabulary as the target. */
export function usePairing(): PairingState | undefined {
  const { id, vocabularies } = useProject();
  const stored = useLiveQuery(storedVocabularies);
  const saved = useLiveQuery(() => chosenPairing(id).get(), [id]);
  // Read anew only when a vocabulary comes or goes, since there may be thousands.
  const { value: decided } = useAnswer<TitledMapping[]>(
    useMemo(() => async () => (stored ? standingMappings(id) : []), [id, stored]),
  );
  const own = vocabularies[0];
  return useMemo(() => {
    if (!stored || !decided || saved === undefined) return undefined;
    const titles = decided.flatMap((mapping) => [mapping.titles.source, mapping.titles.target]);
    const offered = offeredAmong(
      stored,
      saved ? [...titles, saved.source.title, saved.target.title] : titles,
    );
    const [source = '', target] = titles;
    const wanted: Pairing = saved ?? {
      source: { ...UNCHOSEN, title: source },
      target: target
        ? { ...UNCHOSEN, title: target }
        : { ...UNCHOSEN, ...(own && { id: own.id, title: own.title }) },
      method: 'default',
      milaEncoder: false,
    };
    const pairing = {
      ...wanted,
      source: asOffered(wanted.source, offered),
      target: asOffered(wanted.target, offered),
    };
    const infoOf = (side: ChosenSide): VocabularyInfo | undefined =>
      stored.find((info) => info.id === side.id);
    return {
      pairing,
      offered,
      infos: { source: infoOf(pairing.source), target: infoOf(pairing.target) },
      change: (change) => void changePairing(id, pairing, change),
    };
  }, [id, own, stored, saved, decided]);
}
