// WebAnno TSV 3, as INCEpTION reads and writes it. Its offsets count UTF-16 units.
import { Failure } from '../../core/failure';
import { t } from '../../core/messages';
import { spanOf } from '../../core/text/span';
import type { Input, MarkedSpan, Reading } from './reading';
import { baseName, withoutExtension } from './record-fields';
import { isUri } from './span-placing';

/** Layers that describe every word's grammar rather than mark mentions. */
const GRAMMAR = /\.(POS|Lemma|Stem|MorphologicalFeatures|SurfaceForm)$/;

/** White space between sentences is not in the file, only its length. More than this is a damaged offset. */
const LONGEST_GAP = 100_000;

const CONTROLS: Readonly<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f' };

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_, character: string) => CONTROLS[character] ?? character);
}

interface Layer {
  type: string;
  features: string[];
  /** Of its first feature, among a token's fields. */
  column: number;
}

function layersOf(lines: string[]): Layer[] {
  let column = 3;
  return lines
    .filter((line) => line.startsWith('#T_SP='))
    .map((line) => {
      const [type = '', ...named] = line.slice('#T_SP='.length).trim().split('|');
      const features = named.length > 0 ? named : [''];
      column += features.length;
      return { type, features, column: column - features.length };
    });
}

/** The annotations that one layer stacks on a token. Those that run over several tokens have an id. */
function annotationsOf(
  { type, features, column }: Layer,
  fields: string[],
): (Omit<MarkedSpan, 'span'> & { id?: string })[] {
  const plain = [...features.keys()].filter(
    (index) => !features[index]?.startsWith('ROLE_') && !features[index - 1]?.startsWith('ROLE_'),
  );
  const stacks = plain.map((index) => (fields[column + index] ?? '_').match(/(?:\\.|[^|])+/g) ?? []);
  return (stacks[0] ?? [])
    .filter((entry) => entry !== '_')
    .map((entry, depth) => {
      const id = /(?<!\\)\[(\d+)\]$/.exec(entry)?.[1];
      const values = stacks
        .map((stack) => (stack[depth] ?? '*').replace(id ? /\[\d+\]$/ : /^$/, ''))
        .map((value) => (value === '*' ? '' : unescaped(value)));
      const concept = values.find(isUri);
      const named = [values[plain.indexOf(features.indexOf('value'))], ...values].find(
        (value) => value && !isUri(value),
      );
      return {
        id: id && `${type} ${id}`,
        concept,
        type: named ?? (concept ? undefined : type.slice(type.lastIndexOf('.') + 1)),
      };
    });
}

export function read({ name, text: source }: Input): Reading {
  const lines = source.split(/\r\n?|\n/);
  const layers = layersOf(lines).filter(({ type }) => !GRAMMAR.test(type));
  const spans = new Map<string | number, MarkedSpan>();
  let text = '';
  let sentence: string[] = [];
  for (const line of lines) {
    if (line.startsWith('#Text=')) sentence.push(unescaped(line.slice('#Text='.length)));
    const [, start, end] = /^\d+-[\d.]+\t(\d+)-(\d+)\t/.exec(line)?.map(Number) ?? [];
    if (start === undefined || end === undefined) continue;
    if (sentence.length > 0 && start - text.length <= LONGEST_GAP)
      text = text.slice(0, start).padEnd(start, '\n') + sentence.join('\n');
    sentence = [];
    if (end > text.length) throw new Failure('bad-offset', t('file.badOffset', { name, start, end }));
    for (const { id = spans.size, ...meaning } of layers.flatMap((layer) =>
      annotationsOf(layer, line.split('\t')),
    )) {
      const earlier = spans.get(id)?.span;
      spans.set(id, { ...meaning, span: spanOf(earlier?.start ?? start, end) });
    }
  }
  const record = {
    title: withoutExtension(baseName(name)),
    text,
    keywords: [],
    spans: [...spans.values()].filter(({ span }) => span.start < span.end),
  };
  const linked = /^#T_(RL|CH)=/m.test(source);
  return {
    format: 'WebAnno TSV 3',
    records: text ? [record] : [],
    problems: linked ? [{ kind: 'skipped', place: t('where.links'), reason: t('reason.onlySpans') }] : [],
  };
}
