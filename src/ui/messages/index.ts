import { formatMessage, intl, setWording, type MessageValues } from '../../core/messages';
import { NO_LANGUAGE, type Language } from '../../core/text/language';
import { en } from './en';

setWording({ locale: 'en', messages: en });

export type MessageKey = keyof typeof en;

/** The `t` of core, which here also knows the screens' messages. */
export const t: (id: MessageKey, values?: MessageValues) => string = formatMessage;

/** For a key that is made from stored data, which may come from a colleague's later version. */
export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}

export function formatCount(count: number): string {
  return intl().formatNumber(count);
}

export function formatPercent(share: number): string {
  return intl().formatNumber(share, { style: 'percent' });
}

/** A measure from 0 to 1, such as F1. */
export function formatScore(score: number): string {
  return intl().formatNumber(score, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function formatBytes(bytes: number): string {
  const [unit, size] =
    bytes >= 1e9 ? ['gigabyte', 1e9] : bytes >= 1e6 ? ['megabyte', 1e6] : ['kilobyte', 1e3];
  return intl().formatNumber(bytes / size, {
    style: 'unit',
    unit,
    maximumFractionDigits: bytes >= 1e9 ? 1 : 0,
  });
}

export function formatList(items: readonly string[]): string {
  return intl().formatList(items);
}

export function languageName(language: Language): string {
  if (language === NO_LANGUAGE) return t('language.none');
  // A file may hold a tag that is no language code, which Intl would refuse.
  const named = /^[a-z]{2,3}$/.test(language)
    ? intl().formatDisplayName(language, { type: 'language' })
    : undefined;
  return named ?? language;
}
