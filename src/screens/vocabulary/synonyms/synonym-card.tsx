import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { standingOf } from '../../../formats/proposals/proposal-sheet';
import { CommandButton } from '../../../ui/commands/command-button';
import { ConceptName, InLanguage } from '../../../ui/concepts/concept-name';
import { conceptPath } from '../../../ui/concepts/concept-path';
import { t } from '../../../ui/messages';
import { Notice } from '../../../ui/widgets/notice';
import { CandidateEvidence } from './candidate-evidence';
import { ConceptLabels, type Workspace } from './concept-labels';
import { choiceOf, type SynonymItem } from './synonym-items';
import { choicesFor, type SynonymQueue } from './use-synonym-review';

interface Props extends Workspace {
  item: SynonymItem;
  queue: SynonymQueue;
  counted: boolean;
}

export function SynonymCard({ item, queue, counted, vocabulary, language }: Props): ReactNode {
  const standing = standingOf(item);
  return (
    <section aria-label={t('browse.details')} className="card flex min-w-0 flex-col overflow-hidden">
      <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-5">
        <div>
          <h2 className="font-serif text-xl font-semibold wrap-anywhere">
            <InLanguage text={item.label} language={language} />
            {standing !== 'attested' && counted && (
              <span className="ms-2 inline-block rounded border border-dashed border-line-strong px-1.5 align-middle font-sans text-xs font-normal text-muted">
                {t(`synonyms.standing.${standing}`)}
              </span>
            )}
          </h2>
          <p className="text-sm">
            {t('synonyms.for')}{' '}
            <Link to={conceptPath(item.concept)} className="link">
              <bdi>{item.name}</bdi>
            </Link>
          </p>
        </div>
        {item.owner && (
          <Notice tone="error">
            {t('synonyms.taken')}{' '}
            <Link to={conceptPath(item.owner)} className="underline">
              <ConceptName uri={item.owner} />
            </Link>
          </Notice>
        )}
        <ConceptLabels uri={item.concept} vocabulary={vocabulary} language={language} />
        <CandidateEvidence item={item} counted={counted} />
      </div>
      <div className="flex flex-wrap gap-1.5 border-t border-line px-5 py-3">
        {choicesFor(item).map((choice, digit) => (
          <CommandButton
            key={choice}
            aria-pressed={choiceOf(item) === choice}
            command={{
              id: choice,
              group: '',
              label: t(`choice.label.${choice}`),
              keys: [String(digit + 1)],
              run: () => queue.classify(item, choice),
            }}
          />
        ))}
        {queue.commands.map(
          (command) =>
            !command.disabled && <CommandButton key={command.id} variant="quiet" command={command} />,
        )}
      </div>
    </section>
  );
}
