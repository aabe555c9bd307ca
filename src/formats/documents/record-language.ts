import { eld } from 'eld/extrasmall';
import { foldText } from '../../core/text/fold-text';
import { languageOfTag, type Language } from '../../core/text/language';
import type { SourceRecord } from './reading';

/** From this length on, detection is surer than the record, which often names the language of the full article. */
const SURE_LENGTH = 200;

/** A longer text is sampled in this many places, since a report opens with names and addresses. */
const SAMPLE_LENGTH = 600;
const SAMPLE_PLACES = 10;

/** What Latin names never have: a letter beyond a to z, or another language's commonest words. */
const NOT_ENGLISH =
  /[^\P{L}a-z]|\b(?:[dl]['’]|(?:de|du|des|la|le|les|aux?|en|et(?! al)|sur|dans|pour|el|los|las|del|y|d[ao]s?|em|para|di|della|der|die|und|von|van|het|dan|pada)\s)/iu;

/** On a title, another language must score this much above English. */
const LEAD_OVER_ENGLISH = 0.04;

const DETECTABLE = Object.values(eld.info().Languages);

/** Languages by their names in English, French, Spanish and themselves. */
const NAMED = new Map(
  DETECTABLE.flatMap((code) =>
    ['en', 'fr', 'es', code].map((locale) => [
      foldText(new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code),
      code,
    ]),
  ),
);

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

function statedLanguage(stated = ''): Language | undefined {
  const [first = ''] = stated.split(/[;,|]/);
  const tag = languageOfTag(first);
  // Intl knows the three-letter codes, the bibliographic ones too.
  const code = /^[a-z]{2,3}$/.test(tag) ? languageOfTag(Intl.getCanonicalLocales(tag).join()) : '';
  return NAMED.get(foldText(first)) ?? (code.length === 2 && ENGLISH_NAMES.of(code) ? code : undefined);
}

function sampleOf(text: string): string {
  if (text.length <= SAMPLE_LENGTH) return text;
  const starts = Array.from(
    { length: SAMPLE_PLACES },
    (_, place) => ((place + 0.5) * text.length) / SAMPLE_PLACES,
  );
  return starts.map((start) => text.slice(start, start + SAMPLE_LENGTH / SAMPLE_PLACES)).join(' ');
}

/** The language in which a record's title and text are written. */
export function recordLanguage({ title, text, language }: SourceRecord): Language {
  const stated = statedLanguage(language);
  const sample = sampleOf(text.length >= SURE_LENGTH ? text : `${title} ${text}`);
  const short = sample.length < SURE_LENGTH;
  if (short && (stated || !NOT_ENGLISH.test(sample))) return stated ?? 'en';
  const detected = eld.detect(sample);
  const scores = detected.getScores();
  const lead = (scores[detected.language] ?? 0) - (scores.en ?? 0);
  if (!detected.language || (short && lead < LEAD_OVER_ENGLISH)) return stated ?? 'en';
  // A language that the detector does not know would come out as its nearest neighbour.
  const unknowable = stated !== undefined && detected.language !== 'en' && !DETECTABLE.includes(stated);
  return stated && (unknowable || !detected.isReliable()) ? stated : detected.language;
}
