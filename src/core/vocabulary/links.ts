import { at } from '../at';
import type { Concept, Links } from './data';

export function packLinks(lists: readonly (readonly Concept[])[]): Links {
  const starts = new Uint32Array(lists.length + 1);
  lists.forEach((list, concept) => (starts[concept + 1] = at(starts, concept) + list.length));
  return { starts, targets: Uint32Array.from(lists.flat()) };
}

export function linksOf({ starts, targets }: Links, concept: Concept): Concept[] {
  const found: Concept[] = [];
  for (let i = at(starts, concept), end = at(starts, concept + 1); i < end; i++) found.push(at(targets, i));
  return found;
}

export function invertLinks(links: Links): Links {
  const lists = Array.from({ length: links.starts.length - 1 }, (): Concept[] => []);
  for (let concept = 0; concept < lists.length; concept++) {
    for (const target of linksOf(links, concept)) at(lists, target).push(concept);
  }
  return packLinks(lists);
}

/** All that the links lead to from a concept, nearest first, each once. */
export function reachable(links: Links, from: Concept): Concept[] {
  const seen = new Set(linksOf(links, from));
  // A Set's iterator also visits what is added on the way.
  for (const concept of seen) for (const next of linksOf(links, concept)) seen.add(next);
  return [...seen];
}

/** Removes from `parents` each link that closes a cycle, and returns those as [child, parent]. */
export function breakCycles(parents: Concept[][]): [Concept, Concept][] {
  const removed: [Concept, Concept][] = [];
  const visited = new Set<Concept>();
  const onPath = new Set<Concept>();
  for (let root = 0; root < parents.length; root++) {
    // An explicit stack, since a hierarchy may be deeper than the call stack.
    const stack = visited.has(root) ? [] : [{ concept: root, next: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      visited.add(top.concept);
      onPath.add(top.concept);
      const list = at(parents, top.concept);
      const parent = list[top.next];
      if (parent === undefined) {
        onPath.delete(top.concept);
        stack.pop();
      } else if (onPath.has(parent)) {
        removed.push([top.concept, parent]);
        list.splice(top.next, 1);
      } else {
        top.next++;
        if (!visited.has(parent)) stack.push({ concept: parent, next: 0 });
      }
    }
  }
  return removed;
}
