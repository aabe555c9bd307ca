import { append } from '../../core/lists';
import { memoByValue } from '../../core/memo';
import { LITERATURE_SERVICES, type Attestation, type LiteratureService } from '../../core/ports/literature';
import type { ProjectId } from '../../core/project';
import { ANSWER_PREFIX, phraseKey } from '../../services/literature/literature';
import { defineSetting } from '../settings';
import { NO_DOCUMENT, results } from '../tables';

export interface LiteratureChoices {
  services: LiteratureService[];
  /** Those that the user changed. */
  addresses: Partial<Record<LiteratureService, string>>;
}

/** OpenAlex allows so few searches a day that it is left for the doubtful cases. */
export const literatureSetting = defineSetting<LiteratureChoices>('literature', {
  services: LITERATURE_SERVICES.filter((service) => service !== 'openalex'),
  addresses: {},
});

/** What the services said of a phrase, if any was asked. */
export type LiteratureLookup = (phrase: string) => Attestation[] | undefined;

const keyOf = memoByValue(phraseKey, 100_000);

export async function readLiterature(project: ProjectId): Promise<LiteratureLookup> {
  const [first, last] = [ANSWER_PREFIX, `${ANSWER_PREFIX}\uffff`].map((key) => [project, NO_DOCUMENT, key]);
  const answers = new Map<string, Attestation[]>();
  for (const { key, value } of await results.where(':id').between(first, last).toArray()) {
    append(answers, key.slice(0, key.lastIndexOf('/') + 1), value as Attestation);
  }
  return (phrase) => (answers.size > 0 ? answers.get(keyOf(phrase)) : undefined);
}
