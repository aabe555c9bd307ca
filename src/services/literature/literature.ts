import { contentHash } from '../../core/hash';
import type { Cache } from '../../core/ports/cache';
import {
  firstRecentYear,
  type Attestation,
  type Literature,
  type LiteratureService,
  type SearchFault,
} from '../../core/ports/literature';
import { DIALECTS } from './dialects';

export interface Connection {
  /** In place of the service's own, for a mirror or a proxy. */
  address?: string;
  timeoutMs?: number;
}

const TIMEOUT_MS = 20_000;

/** An answer that holds no count is asked for once more. After this many failures in a row, a service is left alone. */
const ATTEMPTS = 2;
const MAX_FAILURES = 3;

/** When each address may next be asked. It is shared, so two searches side by side keep the rate together. */
const turns = new Map<string, number>();

/** A phrase as it is sent: without whatever a query language would read as an operator. */
export function searchedPhrase(phrase: string): string {
  return phrase
    .replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, ' ')
    .trim()
    .toLowerCase();
}

export const ANSWER_PREFIX = 'literature:';

/** How the keys of a phrase's kept answers begin. It changes with the year, since the last ten years do. */
export function phraseKey(phrase: string): string {
  return `${ANSWER_PREFIX}${contentHash(searchedPhrase(phrase), firstRecentYear())}/`;
}

async function waitTurn(address: string, intervalMs: number): Promise<void> {
  const turn = Math.max(Date.now(), turns.get(address) ?? 0);
  turns.set(address, turn + intervalMs);
  await new Promise((resolve) => setTimeout(resolve, turn - Date.now()));
}

/** One service, for one run of searches. Every answer is kept, but what could not be checked is asked again. */
export function literatureOf(
  service: LiteratureService,
  cache: Cache,
  connection: Connection = {},
): Literature {
  const dialect = DIALECTS[service];
  const { address = dialect.address, timeoutMs = TIMEOUT_MS } = connection;
  let failures = 0;
  let givenUp: SearchFault | undefined;

  async function request(url: URL, signal?: AbortSignal): Promise<number | SearchFault> {
    await waitTurn(address, dialect.intervalMs);
    try {
      const response = await fetch(url, {
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
        signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
      });
      if (!response.ok) return response.status === 429 ? 'limited' : 'refused';
      return dialect.count(await response.json()) ?? 'unreadable';
    } catch (error) {
      signal?.throwIfAborted();
      return error instanceof SyntaxError ? 'unreadable' : 'unreachable';
    }
  }

  async function count(phrase: string, since?: number, signal?: AbortSignal): Promise<number | SearchFault> {
    if (givenUp) return givenUp;
    const url = new URL(address);
    for (const [name, value] of Object.entries(dialect.parameters(phrase, since)))
      url.searchParams.set(name, value);
    let answer: number | SearchFault = 'unreadable';
    for (let attempt = 0; attempt < ATTEMPTS && answer === 'unreadable'; attempt++)
      answer = await request(url, signal);
    failures = typeof answer === 'number' ? 0 : failures + 1;
    if (typeof answer !== 'number' && (answer === 'limited' || failures >= MAX_FAILURES)) givenUp = answer;
    return answer;
  }

  async function attest(
    phrase: string,
    known: number | undefined,
    signal?: AbortSignal,
  ): Promise<Attestation> {
    const all = known ?? (phrase ? await count(phrase, undefined, signal) : 'refused');
    if (typeof all !== 'number') return { service, status: 'unchecked', fault: all };
    if (all === 0) return { service, status: 'none' };
    const recent = await count(phrase, firstRecentYear(), signal);
    return { service, status: 'found', count: all, ...(typeof recent === 'number' && { recent }) };
  }

  return {
    service,
    async search(text, signal) {
      signal?.throwIfAborted();
      const key = phraseKey(text) + service;
      const [kept] = (await cache.get([key])) as (Attestation | undefined)[];
      const found = kept?.status === 'found' ? kept : undefined;
      if (kept && (kept.status === 'none' || found?.recent !== undefined)) return kept;
      const answer = await attest(searchedPhrase(text), found?.count, signal);
      await cache.put([[key, answer]]);
      return answer;
    },
  };
}
