import { expect, test } from 'vitest';
import { Vocabulary } from '../../core/vocabulary/vocabulary';
import { readVocabulary } from './read-vocabulary';

const OWL = `@prefix : <https://example.org/> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:Leaf a owl:Class ; rdfs:subClassOf [ owl:onProperty :partOf ; owl:someValuesFrom :Shoot ],
  [ owl:onProperty :developsFrom ; owl:someValuesFrom :Bud ] .
:Shoot a owl:Class . :Bud a owl:Class .`;

const OBO = `format-version: 1.2
[Term]\nid: XO:1\nname: leaf\nrelationship: part_of XO:2 ! shoot\nrelationship: develops_from XO:3
[Term]\nid: XO:2\nname: shoot\n[Term]\nid: XO:3\nname: bud`;

test.each([OWL, OBO])('a part is related to its whole, and not below it (%#)', async (text) => {
  const vocabulary = new Vocabulary((await readVocabulary(new File([text], 'plants'))).data);
  const { names } = vocabulary.data.structure;
  expect(vocabulary.related(names.indexOf('leaf'))).toEqual([names.indexOf('shoot')]);
  expect(vocabulary.broader(names.indexOf('leaf'))).toEqual([]);
});
