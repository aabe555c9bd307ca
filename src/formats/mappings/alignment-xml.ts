// The Alignment format of the OAEI, at level 0.
import { escapeUTF8 } from 'entities/escape';
import { Failure } from '../../core/failure';
import { t } from '../../core/messages';
import { hasTarget, RELATIONS, type Mapping, type Relation } from '../../core/review/mapping';
import { childrenOf, scanXml, textIn, type Element } from '../documents/markup';
import { writableIri } from '../iri';
import { RDF } from '../vocabulary/rdf-terms';
import { predicateOf, relationOf, scoreOf, type MappingFile, type MappingSet } from './mapping-file';

const ALIGNMENT = 'http://knowledgeweb.semanticweb.org/heterogeneity/alignment#';
const FLOAT = 'http://www.w3.org/2001/XMLSchema#float';

/** The format has no sign for "related", but takes any name. */
const SIGNS: Record<Relation, string> = {
  exact: '=',
  close: '~',
  broad: '<',
  narrow: '>',
  related: predicateOf('related'),
};

function uriIn(cell: Element, name: string): string | undefined {
  const [entity] = childrenOf(cell, name);
  const attributes = [entity, ...childrenOf(entity)].flatMap((element) =>
    Object.entries(element?.attributes ?? {}),
  );
  return attributes.find(([key]) => /(^|:)(resource|about)$/.test(key))?.[1]?.trim();
}

function mappingIn(cell: Element): Mapping | string {
  const [source, target] = [uriIn(cell, 'entity1'), uriIn(cell, 'entity2')];
  if (!source || !target) return t('mappingFile.oneSide');
  const sign = textIn(childrenOf(cell, 'relation')[0]).trim() || '=';
  const relation = RELATIONS.find((known) => SIGNS[known] === sign) ?? relationOf(sign);
  if (!relation) return t('mappingFile.unknownRelation', { relation: sign });
  const score = scoreOf(textIn(childrenOf(cell, 'measure')[0]));
  return {
    source: { uri: source, label: '' },
    target: { uri: target, label: '' },
    relation,
    verdict: 'accept',
    score,
  };
}

export function readAlignment(name: string, text: string): MappingFile {
  const file: MappingFile = { mappings: [], problems: [] };
  const unfinished = scanXml(name, text, (element) => {
    if (element.name !== 'Cell') return element.name === 'map';
    const found = mappingIn(element);
    const number = file.mappings.length + file.problems.length + 1;
    if (typeof found === 'string') file.problems.push(t('mappingFile.cell', { number, reason: found }));
    else file.mappings.push(found);
    return true;
  });
  if (unfinished.length > 0) throw new Failure('cut-short', t('mappingFile.cutShort', { name }));
  return file;
}

export function write({ vocabularies, mappings }: MappingSet): string[] {
  const uri = (text: string): string => escapeUTF8(writableIri(text));
  const cells = mappings.filter(hasTarget).map(
    ({ source, target, relation, verdict, score = 1 }) => `    <map>
      <Cell>
        <entity1 rdf:resource="${uri(source.uri)}"/>
        <entity2 rdf:resource="${uri(target.uri)}"/>
        <relation>${escapeUTF8(SIGNS[relation])}</relation>
        <measure rdf:datatype="${FLOAT}">${(verdict === 'accept' ? 1 : score).toFixed(3)}</measure>
      </Cell>
    </map>
`,
  );
  const head = `<?xml version="1.0" encoding="utf-8"?>
<rdf:RDF xmlns="${ALIGNMENT}" xmlns:rdf="${RDF}">
  <Alignment>
    <xml>yes</xml>
    <level>0</level>
    <type>**</type>
    <onto1><Ontology rdf:about="${uri(vocabularies.source.uri)}"/></onto1>
    <onto2><Ontology rdf:about="${uri(vocabularies.target.uri)}"/></onto2>
`;
  return [head, ...cells, '  </Alignment>\n</rdf:RDF>\n'];
}
