import { memoByObject } from '../../../core/memo';
import type { Uri } from '../../../core/vocabulary/data';
import type { Label } from '../../../core/vocabulary/vocabulary';
import { ScientificNames } from '../../../methods/synonyms/scientific-names';
import { t } from '../../../ui/messages';
import type { Workspace } from './concept-labels';

const namesAmong = memoByObject(
  (labels: readonly Label[]) => new ScientificNames(labels.map(({ text }) => text)),
);

/** What speaks against a label that an editor types. A refusal stops it, and a warning does not. */
export function checkLabel(
  { vocabulary, language }: Workspace,
  uri: Uri,
  text: string,
): { refusal?: string; warning?: string } {
  const concept = vocabulary.find(uri);
  if (!text || concept === undefined) return {};
  const labels = vocabulary.labelsIn(language);
  const names = namesAmong(labels);
  const lower = text.toLowerCase();
  const same = labels.filter(
    (label) => label.text.length === text.length && label.text.toLowerCase() === lower,
  );
  if (same.some((label) => label.concept === concept)) return { refusal: t('synonyms.hasAlready') };
  if (same[0])
    return { warning: `${t('synonyms.taken')} ${vocabulary.name(same[0].concept, language).text}` };
  return names.has(text) === names.has(vocabulary.name(concept, language).text)
    ? {}
    : { warning: t('synonyms.mixesNames') };
}
