import { foldText } from '../../core/text/fold-text';
import { languageOfTag, NO_LANGUAGE, type Language } from '../../core/text/language';
import type { Uri } from '../../core/vocabulary/data';
import type { Vocabulary } from '../../core/vocabulary/vocabulary';
import type { LabelIndex } from '../../methods/keywords/label-index';

const capital = (word: string): string => word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** Of styles that fit a column's values equally well, the earlier is taken. */
const CASES = {
  same: (label: string) => label,
  upper: (label: string) => label.toUpperCase(),
  lower: (label: string) => label.toLowerCase(),
  sentence: capital,
  title: (label: string) =>
    label
      .split(' ')
      .map((word, index) => (index > 0 && /^(and|of|in|the|de|du|des|et)$/.test(word) ? word : capital(word)))
      .join(' '),
};

export type LetterCase = keyof typeof CASES;
export const LETTER_CASES = Object.keys(CASES) as LetterCase[];

/** How a column writes its keywords. Its separator is the table's to know. */
export interface HouseStyle {
  form: 'label' | 'uri' | 'bracketed-uri';
  language: Language;
  letterCase: LetterCase;
}

/** How many of a column's values its style is told from. */
const SAMPLE = 2000;

/** The first of the options that the most values fit. */
function bestFit<Option, Value>(
  options: readonly Option[],
  values: readonly Value[],
  fits: (option: Option, value: Value) => boolean,
): Option | undefined {
  const counts = options.map((option) => values.filter((value) => fits(option, value)).length);
  return options[counts.indexOf(Math.max(...counts))];
}

/** The style of a column's values. Where they do not tell, it is the header's language and then `usual`. */
export function houseStyle(
  header: string,
  all: readonly string[],
  index: LabelIndex,
  usual: HouseStyle,
): HouseStyle {
  const values = all.slice(0, SAMPLE);
  const tagged = languageOfTag(/\[(\w+)\]$/.exec(header)?.[1] ?? '');
  const preferred = tagged === NO_LANGUAGE ? usual.language : tagged;
  if (values.length === 0)
    return {
      ...usual,
      language: preferred,
      form: /\bur[il]s?$/i.test(header.replaceAll('_', ' ')) ? 'uri' : usual.form,
    };

  const formOf = (value: string): HouseStyle['form'] =>
    /^https?:\S+$/.test(value) ? 'uri' : /^<\S+>$/.test(value) ? 'bracketed-uri' : 'label';
  const form =
    bestFit(
      ['label', 'uri', 'bracketed-uri'] as const,
      values,
      (option, value) => formOf(value) === option,
    ) ?? 'label';
  const known = values
    .map((value) => ({ value, labels: index.labelsOf(foldText(value)) }))
    .filter(({ labels }) => labels.length > 0);
  const languages = [preferred, ...index.vocabulary.data.labels.map((table) => table.language)];
  const language =
    bestFit(languages, known, (option, { labels }) => labels.some((label) => label.language === option)) ??
    preferred;
  // Capitals often lack their accents, so only the case of each letter is compared.
  const shape = (text: string): string =>
    text
      .normalize('NFC')
      .replace(/\p{Lu}/gu, 'A')
      .replace(/\p{Ll}/gu, 'a');
  const examples =
    known.length > 0 ? known : values.map((value) => ({ value, labels: [{ text: value.toLowerCase() }] }));
  const letterCase = bestFit(LETTER_CASES, examples, (option, { value, labels }) =>
    labels.some(({ text }) => shape(CASES[option](text)) === shape(value)),
  );
  return { form, language, letterCase: letterCase ?? 'same' };
}

/** A subject as a column would write it. Its own label serves when the vocabulary no longer has it. */
export function inStyle(
  { concept, label }: { concept: Uri; label: string },
  style: HouseStyle,
  vocabulary: Vocabulary,
): string {
  if (style.form !== 'label') return style.form === 'uri' ? concept : `<${concept}>`;
  const found = vocabulary.find(concept);
  return CASES[style.letterCase](found === undefined ? label : vocabulary.name(found, style.language).text);
}
