import type { Prompt } from '../src/core/ports/inference';

export const MASK = '[MASK]';

/** The gap is the last `[MASK]`: a prompt starts with a document's words, and one among those is only text. */
export function promptOf(text: string): Prompt {
  const gap = text.lastIndexOf(MASK);
  return { before: text.slice(0, gap), after: text.slice(gap + MASK.length) };
}
