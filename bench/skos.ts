import { DataFactory, Writer } from 'n3';
import type { Vocabulary } from '../src/core/vocabulary/vocabulary';

const skos = (name: string) => DataFactory.namedNode(`http://www.w3.org/2004/02/skos/core#${name}`);
const TYPE = DataFactory.namedNode('http://www.w3.org/1999/02/22-rdf-syntax-ns#type');

interface Changes {
  uri?: (uri: string) => string;
  label?: (text: string, concept: number) => string;
}

/** The English labels and the links, as Turtle in plain SKOS. */
export function turtleOf(
  vocabulary: Vocabulary,
  { uri = (same) => same, label = (same) => same }: Changes = {},
): string {
  const node = (concept: number) => DataFactory.namedNode(uri(vocabulary.uri(concept)));
  const quads = vocabulary.data.structure.uris.flatMap((_, concept) => [
    DataFactory.quad(node(concept), TYPE, skos('Concept')),
    ...vocabulary.labels(concept, 'en').map(({ kind, text }) => {
      const property = skos(kind === 'preferred' ? 'prefLabel' : 'altLabel');
      return DataFactory.quad(node(concept), property, DataFactory.literal(label(text, concept), 'en'));
    }),
    ...(['broader', 'narrower', 'related'] as const).flatMap((link) =>
      vocabulary[link](concept).map((other) => DataFactory.quad(node(concept), skos(link), node(other))),
    ),
  ]);
  return new Writer().quadsToString(quads);
}
