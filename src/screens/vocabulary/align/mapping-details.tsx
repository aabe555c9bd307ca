import type { ReactNode } from 'react';
import { RELATIONS, type Sides } from '../../../core/review/mapping';
import type { Uri, VocabularyInfo } from '../../../core/vocabulary/data';
import type { Alignment } from '../../../methods/align/alignment';
import type { Match } from '../../../methods/align/pairs';
import { CommandButton } from '../../../ui/commands/command-button';
import type { Command } from '../../../ui/commands/registry';
import { formatList, formatPercent, languageName, t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { Alternatives } from '../../../ui/review/alternatives';
import { ConceptSide } from './concept-side';
import { alternativesOf, type MappingItem } from './mapping-items';
import type { MappingQueue } from './use-mapping-review';

interface Props {
  item: MappingItem;
  queue: MappingQueue;
  titles: Sides<string>;
  infos: Partial<Sides<VocabularyInfo>>;
  alignment?: Alignment;
}

function reasonsFor(match: Match<Uri>, model = ''): string[] {
  const { equalIn, wording, similarity, parentsAgree, childrenAgree, conflict, judged } = match;
  const reasons = [
    equalIn && t('align.why.equal', { languages: formatList(equalIn.map(languageName)) }),
    !equalIn && wording && t('align.why.words', { ...wording, share: formatPercent(wording.share) }),
    similarity !== undefined && t('align.why.meaning', { share: formatPercent(Math.min(1, similarity)) }),
    parentsAgree && t('align.why.parents'),
    childrenAgree && t('align.why.children'),
    conflict && t(`align.why.${conflict}`),
    judged !== undefined && t(judged ? 'align.why.yes' : 'align.why.no', { model }),
  ];
  return reasons.filter((reason) => typeof reason === 'string');
}

function Verdicts({ item, queue }: Pick<Props, 'item' | 'queue'>): ReactNode {
  const { target, verdict, decided } = item;
  const plain = (said: 'reject' | 'unsure', label: string, key: string): Command => ({
    id: said,
    group: '',
    label,
    keys: [key],
    run: () => queue.judge(item, said),
  });
  const [none, search] = queue.commands;
  const buttons: [Command | undefined, pressed?: boolean][] = [
    ...RELATIONS.map((relation): [Command | undefined, boolean] => [
      target && queue.relations[relation],
      verdict === 'accept' && decided?.relation === relation,
    ]),
    [target && plain('reject', t('align.wrong'), 'X'), verdict === 'reject'],
    [plain('unsure', t('review.unsure'), 'F'), verdict === 'unsure'],
    [none, !target && verdict === 'reject'],
    [search],
  ];
  return (
    <div role="group" aria-label={t('align.verdict')} className="flex flex-wrap gap-1.5">
      {buttons.map(
        ([command, pressed]) =>
          command && <CommandButton key={command.id} command={command} aria-pressed={pressed} />,
      )}
    </div>
  );
}

export function MappingDetails({ item, queue, titles, infos, alignment }: Props): ReactNode {
  const { labelLanguage } = useProject();
  const { source, target, match } = item;
  const { main } = alignment?.languages ?? {};
  const languages = [labelLanguage, ...(main ? [main.source, main.target] : []), ...(match?.equalIn ?? [])];
  const others = alternativesOf(item);
  return (
    <section
      aria-label={t('browse.details')}
      tabIndex={0}
      className="card flex min-w-0 flex-col gap-4 overflow-y-auto p-5"
    >
      <Verdicts item={item} queue={queue} />
      {match && (
        <p className="border-b border-line pb-3 text-sm text-muted">
          <span className="font-semibold text-ink">{t('align.why')}</span>{' '}
          {reasonsFor(match, alignment?.judge?.model).join(' ')}
        </p>
      )}
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        <ConceptSide title={titles.source} vocabulary={infos.source} term={source} languages={languages} />
        {target ? (
          <ConceptSide title={titles.target} vocabulary={infos.target} term={target} languages={languages} />
        ) : (
          <p className="text-sm text-muted">
            {t(item.verdict === 'reject' ? 'align.saidNoMatch' : 'align.noCandidate', {
              title: titles.target,
            })}
          </p>
        )}
      </div>
      {others.length > 0 && (
        <div>
          <h3 className="text-sm font-semibold">{t('align.others')}</h3>
          <Alternatives
            label={t('align.others')}
            onChoose={(index) => others[index] && queue.compare(item, others[index].term)}
            alternatives={others.map(({ term, match: { score } }) => {
              const parent = alignment?.names.target.get(term.uri)?.parent;
              const remarks = [
                parent && `${t('concept.under')} ${parent}`,
                formatPercent(Math.min(1, score)),
              ];
              const content = (
                <>
                  <bdi className="font-medium">{term.label}</bdi>
                  <span className="text-muted"> · {remarks.filter(Boolean).join(' · ')}</span>
                </>
              );
              return { key: term.uri, content };
            })}
          />
        </div>
      )}
    </section>
  );
}
