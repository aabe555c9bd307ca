// Mappings as plain statements, such as `skos:exactMatch`.
import { DataFactory, Writer } from 'n3';
import { Failure, messageOf } from '../../core/failure';
import { t } from '../../core/messages';
import { hasTarget, type Mapping } from '../../core/review/mapping';
import { writableIri } from '../iri';
import { RDFS, SKOS } from '../vocabulary/rdf-terms';
import type { CreateParser } from '../vocabulary/statement-parser';
import { creditsOf, predicateOf, relationOf, type MappingFile, type MappingSet } from './mapping-file';

/** The file may be a whole vocabulary. Its other statements, and its own hierarchy, are passed over. */
export function readStatements(name: string, text: string, createParser: CreateParser): MappingFile {
  const mappings: Mapping[] = [];
  const parser = createParser(name, ([subject, predicate, object, language]) => {
    const relation = predicate === `${RDFS}subClassOf` ? undefined : relationOf(predicate);
    if (!relation || language !== undefined || subject.startsWith('_:') || object.startsWith('_:')) return;
    mappings.push({
      source: { uri: subject, label: '' },
      target: { uri: object, label: '' },
      relation,
      verdict: 'accept',
    });
  });
  try {
    parser.write(text);
    parser.end();
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    const reason = messageOf(cause).replace(/\.$/, '');
    throw new Failure('bad-syntax', t('vocabularyFile.badSyntax', { name, reason }), { cause });
  }
  return { mappings, problems: [] };
}

export function write(set: MappingSet): string[] {
  const parts = creditsOf(set).map((credit) => `# ${credit.replace(/\s+/g, ' ')}\n`);
  const writer = new Writer({ prefixes: { skos: SKOS } });
  const node = (uri: string): ReturnType<typeof DataFactory.namedNode> =>
    DataFactory.namedNode(writableIri(uri));
  for (const { source, target, relation } of set.mappings.filter(hasTarget))
    writer.addQuad(node(source.uri), node(predicateOf(relation)), node(target.uri));
  // With no stream to write to, it calls back at once.
  writer.end((_, text: string) => parts.push(text));
  return parts;
}
