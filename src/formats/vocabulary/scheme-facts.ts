import { AGROVOC } from '../../core/vocabulary/agrovoc';
import type { Provenance } from '../../core/vocabulary/info';
import { detached } from './node-texts';
import { SCHEME_FACTS, type Statement } from './rdf-terms';

const PROPERTIES = new Set(Object.values(SCHEME_FACTS).flat());
const MAX_FACT_LENGTH = 300;

/** Gathers what a file's schemes and ontologies say about themselves. */
export class SchemeFacts {
  readonly #schemes = new Map<string, Statement[]>([[AGROVOC.scheme, []]]);
  /** Every label in a dump has a date too. Only those of the latest subject wait for it to be called a scheme. */
  #waiting: Statement[] = [];

  addScheme(uri: string): void {
    if (this.#schemes.has(uri)) return;
    this.#schemes.set(uri, this.#waiting[0]?.[0] === uri ? this.#waiting : []);
    this.#waiting = [];
  }

  add(statement: Statement): void {
    const [subject, predicate] = statement;
    if (!PROPERTIES.has(predicate)) return;
    if (this.#waiting[0]?.[0] !== subject) this.#waiting = [];
    (this.#schemes.get(subject) ?? this.#waiting).push(statement);
  }

  /** Of several schemes, the first that says anything speaks for the file. */
  provenance(): Partial<Pick<Provenance, 'title' | 'release' | 'credit'>> {
    const facts = [...this.#schemes.values()].find((statements) => statements.length > 0) ?? [];
    const fact = (properties: string[]): string | undefined => {
      const stated = properties.flatMap((wanted) => facts.filter(([, property]) => property === wanted));
      const text = (stated.find(([, , , tag]) => !tag || tag === 'en') ?? stated[0])?.[2].trim();
      return text ? detached(text.slice(0, MAX_FACT_LENGTH)) : undefined;
    };
    const release = fact(SCHEME_FACTS.release);
    return {
      title: fact(SCHEME_FACTS.title),
      release: release && (/\d{4}-\d\d-\d\d/.exec(release)?.[0] ?? release),
      credit: [fact(SCHEME_FACTS.owner), fact(SCHEME_FACTS.licence)].filter(Boolean).join(', ') || undefined,
    };
  }
}
