import type { ReviewerId } from './decision';

export interface Reviewer {
  id: ReviewerId;
  /** Empty until they give one. */
  name: string;
  /** As `parseOrcid` gives it. */
  orcid?: string;
  /** How often they changed these details. A merge takes the record that has seen more changes. */
  edits: number;
}

/** Four groups of four, which people paste with ORCID's address, with spaces or with any kind of dash. */
const ORCID = /^(?:(?:HTTPS?:\/\/)?(?:WWW\.)?ORCID\.ORG\/|ORCID(?:ID)?:?)?(\d{15})([\dX])\/?$/;

/** ISO 7064 MOD 11-2. */
function checkCharacter(digits: string): string {
  const total = Array.from(digits, Number).reduce((sum, digit) => (sum + digit) * 2, 0);
  return '0123456789X'.charAt((12 - (total % 11)) % 11);
}

/** An ORCID iD as `0000-0002-1825-0097`; undefined if its form or its check character is wrong. */
export function parseOrcid(typed: string): string | undefined {
  const [, digits, check] = ORCID.exec(typed.toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, '')) ?? [];
  if (digits === undefined || check !== checkCharacter(digits)) return undefined;
  return (digits + check).replace(/.{4}(?!$)/g, '$&-');
}

/** Of two records of one reviewer, the one to keep, whichever is given first. */
export function laterReviewer(a: Reviewer, b: Reviewer): Reviewer {
  if (a.edits !== b.edits) return a.edits > b.edits ? a : b;
  return `${a.name}\n${a.orcid ?? ''}` >= `${b.name}\n${b.orcid ?? ''}` ? a : b;
}
