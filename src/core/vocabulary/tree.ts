import type { Language } from '../text/language';
import type { Concept } from './data';
import type { Vocabulary } from './vocabulary';

/** Roots that are no top concepts are gathered in groups, where thousands of them bury nothing. */
export type TreeNode = Concept | 'unplaced' | 'obsolete';

export interface TreeRow {
  /** The path to the row, since a concept stands under each of its parents. */
  key: string;
  node: TreeNode;
  level: number;
  /** Its place among its siblings, from 1, and their number. */
  position: number;
  siblings: number;
  children: number;
}

const keyOf = (parent: string, node: TreeNode): string => `${parent}/${node}`;

export function parentKey(key: string): string {
  return key.slice(0, key.lastIndexOf('/'));
}

/** A vocabulary's hierarchy as the rows of a tree, with siblings in alphabetical order. */
export class VocabularyTree {
  readonly #vocabulary: Vocabulary;
  readonly #language: Language;
  readonly #roots: Record<'top' | 'unplaced' | 'obsolete', Concept[]> = {
    top: [],
    unplaced: [],
    obsolete: [],
  };
  readonly #sorted = new Map<TreeNode | 'top', Concept[]>();

  constructor(vocabulary: Vocabulary, language: Language) {
    this.#vocabulary = vocabulary;
    this.#language = language;
    const tops = new Set(vocabulary.data.structure.tops);
    for (let concept = 0; concept < vocabulary.size; concept++) {
      if (vocabulary.broader(concept).length > 0) continue;
      this.#roots[tops.has(concept) ? 'top' : vocabulary.isObsolete(concept) ? 'obsolete' : 'unplaced'].push(
        concept,
      );
    }
  }

  /** The keys of the rows that lead to a concept, ending with its own. */
  keysTo(concept: Concept): string[] {
    const path = this.#vocabulary.path(concept);
    const groups = this.#groups().filter((group) => this.#roots[group].includes(path[0] ?? concept));
    let key = '';
    return [...groups, ...path].map((node) => (key = keyOf(key, node)));
  }

  rows(expanded: ReadonlySet<string>): TreeRow[] {
    const rows: TreeRow[] = [];
    const waiting = this.#rowsOf([...this.#childrenOf('top'), ...this.#groups()], '', 1);
    for (let row = waiting.pop(); row; row = waiting.pop()) {
      rows.push(row);
      if (!expanded.has(row.key)) continue;
      for (const child of this.#rowsOf(this.#childrenOf(row.node), row.key, row.level + 1))
        waiting.push(child);
    }
    return rows;
  }

  #groups(): ('unplaced' | 'obsolete')[] {
    return (['unplaced', 'obsolete'] as const).filter((group) => this.#roots[group].length > 0);
  }

  /** Last first, as a stack wants them. */
  #rowsOf(nodes: TreeNode[], parent: string, level: number): TreeRow[] {
    const rows = nodes.map((node, index) => ({
      key: keyOf(parent, node),
      node,
      level,
      position: index + 1,
      siblings: nodes.length,
      children: this.#unsorted(node).length,
    }));
    return rows.reverse();
  }

  #unsorted(node: TreeNode | 'top'): Concept[] {
    return typeof node === 'number' ? this.#vocabulary.narrower(node) : this.#roots[node];
  }

  #childrenOf(node: TreeNode | 'top'): Concept[] {
    const known = this.#sorted.get(node);
    if (known) return known;
    const collator = new Intl.Collator(undefined, { numeric: true });
    const sorted = this.#unsorted(node)
      .map((concept) => ({ concept, name: this.#vocabulary.name(concept, this.#language).text }))
      .sort((a, b) => collator.compare(a.name, b.name))
      .map(({ concept }) => concept);
    this.#sorted.set(node, sorted);
    return sorted;
  }
}
