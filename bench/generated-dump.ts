// A file of the size and shape of FAO's Core dump: SKOS-XL labels only, each a node with its own dates and status.
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { ZipWriter } from '@zip.js/zip.js';
import { at } from '../src/core/at';
import { AGROVOC } from '../src/core/vocabulary/agrovoc';
import { DCT, RDF, SKOS, SKOS_XL } from '../src/formats/vocabulary/rdf-terms';

export const DUMP = { concepts: 41_800, labelsEach: 24, triplesEach: 177 };

const LANGUAGES =
  'en fr es ar ru zh be ca cs da de el et fa fi hi hu it ja ka km ko la lo ms my nb nl nn pl pt ro sk sl sq sr sv sw te th tr uk vi bg he hr id lt lv am'.split(
    ' ',
  );

/** A third of the languages get letters outside Latin-1, which doubles the size of a string. */
const ALPHABETS = ['aeioulnrstcdmpbgé', 'aeioulnrstcdmpbgh', 'аеиоулнрстсдмпбгя'];
const DATE = '"2011-11-20T19:46:55Z"^^<http://www.w3.org/2001/XMLSchema#dateTime>';
const STATUS = '<http://art.uniroma2.it/ontologies/vocbench#hasStatus> "Published"';
const DATASET = `<http://rdfs.org/ns/void#inDataset> <${AGROVOC.scheme}/void.ttl#Agrovoc>`;

function phrase(seed: number, words: number, alphabet: string): string {
  let state = seed + 1;
  const next = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  const word = (): string =>
    Array.from({ length: 5 + next(7) }, () => alphabet.charAt(next(alphabet.length))).join('');
  return Array.from({ length: words }, word).join(' ');
}

const conceptUri = (concept: number): string => `<${AGROVOC.scheme}/c_${concept}>`;

function labelsOf(concept: number): { uri: string; text: string; kind: string }[] {
  return Array.from({ length: DUMP.labelsEach }, (_, place) => {
    const seed = concept * DUMP.labelsEach + place;
    const language = place < 6 ? place : 6 + (seed % (LANGUAGES.length - 6));
    const tag = at(LANGUAGES, language);
    const text = `"${phrase(seed, 1 + (seed % 3), at(ALPHABETS, language % 3))}"@${tag}`;
    return {
      uri: `<${AGROVOC.scheme}/xl_${tag}_${1_299_480_000_000 + seed}>`,
      text,
      kind: place < 19 ? 'prefLabel' : 'altLabel',
    };
  });
}

const about = (subject: string, facts: string[]): string =>
  facts.map((fact) => `${subject} ${fact} .\n`).join('');

/** All concepts come before the first label's text, so a reader has to remember every label node. */
function* lines(concepts: number): Generator<Uint8Array> {
  const dated = [`<${DCT}created> ${DATE}`, `<${DCT}modified> ${DATE}`, STATUS];
  for (let concept = 0; concept < concepts; concept++) {
    const definition = `<${AGROVOC.scheme}/xDef_${concept}>`;
    const place =
      concept < 25 ? `topConceptOf> <${AGROVOC.scheme}>` : `broader> ${conceptUri(Math.floor(concept / 6))}`;
    const facts = [
      `<${RDF}type> <${SKOS}Concept>`,
      `<${SKOS}inScheme> <${AGROVOC.scheme}>`,
      `<${SKOS}${place}`,
      DATASET,
      ...dated,
    ];
    const labels = labelsOf(concept).map(({ uri, kind }) => `<${SKOS_XL}${kind}> ${uri}`);
    yield Buffer.from(
      about(conceptUri(concept), [...facts, `<${SKOS}definition> ${definition}`, ...labels]) +
        about(definition, [`<${RDF}value> "${phrase(concept, 20, at(ALPHABETS, 0))}"@en`]),
    );
  }
  for (let concept = 0; concept < concepts; concept++) {
    const nodes = labelsOf(concept).map(({ uri, text }) =>
      about(uri, [`<${RDF}type> <${SKOS_XL}Label>`, `<${SKOS_XL}literalForm> ${text}`, DATASET, ...dated]),
    );
    yield Buffer.from(nodes.join(''));
  }
}

async function writeDump(path: string, concepts: number): Promise<void> {
  const zip = new ZipWriter(Writable.toWeb(createWriteStream(path)) as WritableStream, {
    useWebWorkers: false,
  });
  await zip.add(
    'agrovoc_core.nt',
    Readable.toWeb(Readable.from(lines(concepts), { objectMode: false })) as ReadableStream,
  );
  await zip.close();
}

/** Lends a zipped dump with that many concepts, in a temporary folder. */
export async function withDump<T>(concepts: number, read: (path: string) => T | Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'sheaf-dump-'));
  try {
    const path = join(folder, 'agrovoc_core.nt.zip');
    await writeDump(path, concepts);
    return await read(path);
  } finally {
    await rm(folder, { recursive: true });
  }
}
