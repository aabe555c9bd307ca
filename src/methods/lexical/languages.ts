import type { Language } from '../../core/text/language';
import { english } from './english';
import type { Grammar } from './grammar';

const french: Grammar = {
  base: (word) => (word.length < 4 ? word : word.replace(/[sx]$/, '').replace(/(?<=\w{2})au$/, 'al')),
  stemmer: 'french',
  functionWords: `à a afin ainsi alors après as au aucun aussi autre autres aux avant avec avions avoir bien c ça car ce
    ceci cela celle celles celui ces cet cette ceux chaque chez comme contre cours d dans de depuis des dès donc dont
    du elle elles en encore entre es est et étaient était étant été ete être eu eux fait fois furent fut il ils j je l la
    le les leur leurs lors lui ma mais me même mes moins mon n ne ni non nos notre nous on ont or ou où par parmi pas
    pendant peu peut plus pour puis qu quand que quel quelle qui s sa sans se selon sera ses si soit sommes son sont
    sous suite sur ta te tes ton tous tout toute toutes très un une vers voire vos votre vous y`,
  determiners: 'le l du un cet en au d',
  accentsMatter: true,
};

const spanish: Grammar = {
  base: (word) =>
    word.length < 4 ? word : word.replace(/ces$/, 'z').replace(/(?<=\w{3})e?s$|(?<=\w{3})e$/, ''),
  stemmer: 'spanish',
  functionWords: `a al como con cual de del desde donde e el ella en entre era es esta este esto fue ha han hasta haya la
    las le lo los más no o para pero por que se ser si sin sobre son su sus también un una uno y ya`,
  determiners: 'el la un una',
};

const portuguese: Grammar = {
  base: (word) =>
    word.length < 4
      ? word
      : word
          .replace(/[oa]es$/, 'ao')
          .replace(/(?<=\w{2}[aeo])is$/, 'l')
          .replace(/ns$/, 'm')
          .replace(/(?<=[rz])es$|s$/, ''),
  stemmer: 'portuguese',
  functionWords: `a à ao aos as com como da das de do dos e é em entre era esta este foi mais mas na não nas no nos o os ou
    para pela pelo pelos por que são se sem ser seu sobre sua um uma`,
  determiners: 'o um uma',
};

const italian: Grammar = {
  base: (word) => (word.length < 5 ? word : word.replace(/h?i?[aeio]$/, '')),
  stemmer: 'italian',
  functionWords: `a agli ai al alla alle anche che come con d da dal dei del dell della delle di e è ed era fra gli i il in
    l la le lo ma nel nella non o per più se si sono stato su sul tra un una uno`,
  determiners: 'il lo la un uno una',
};

const arabic: Grammar = {
  base: (word) => word.replace(/^ال(?=..)/, ''),
  // A conjunction, then a preposition, which swallows the alef of the article when it is lam.
  withoutClitics: (word) =>
    [/^[وف](?=...)/, /^[وف]?[بكل](?=...)/, /^[وف]?(?:[بك]?ال|لل)(?=..)/].map((prefix) =>
      word.replace(prefix, ''),
    ),
  functionWords: `في من على إلى الى عن مع أن ان إن أو او ما لا لم لن قد هذا هذه ذلك تلك التي الذي هو هي كان كانت بين كل بعد قبل حتى ثم`,
};

const STEMMED_ONLY: Readonly<Record<Language, string>> = {
  da: 'danish',
  fi: 'finnish',
  hu: 'hungarian',
  nl: 'dutch',
  no: 'norwegian',
  ro: 'romanian',
  ru: 'russian',
  sv: 'swedish',
  tr: 'turkish',
};

const german: Grammar = {
  stemmer: 'german',
  functionWords: `als am an auch auf aus bei das dem den der des die durch ein eine einer es für im in ist mit nach nicht
    oder sich sie sind über um und von vor war waren werden wie wird wurde zu zum zur`,
};

const GRAMMARS: Readonly<Record<Language, Grammar>> = {
  ar: arabic,
  de: german,
  en: english,
  es: spanish,
  fr: french,
  it: italian,
  pt: portuguese,
};

/** In a language that we know nothing of, words match as they are written. */
export function grammarOf(language: Language): Grammar {
  return GRAMMARS[language] ?? { stemmer: STEMMED_ONLY[language] };
}
