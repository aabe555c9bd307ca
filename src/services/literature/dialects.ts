// What each service is asked, and where its answer holds the count.
import { z } from 'zod';
import type { LiteratureService } from '../../core/ports/literature';

interface Dialect {
  address: string;
  /** The least time between two requests. */
  intervalMs: number;
  /** With `since`, only publications from that year on count. */
  parameters: (phrase: string, since?: number) => Record<string, string>;
  /** Undefined when the answer holds no count that can be trusted. */
  count: (answer: unknown) => number | undefined;
}

const Count = z.int().nonnegative();
const Notes = z.record(z.string(), z.array(z.string())).optional();

const PubMedAnswer = z.object({
  esearchresult: z.object({
    count: z.string().regex(/^\d+$/),
    ERROR: z.never().optional(),
    warninglist: Notes,
    errorlist: Notes,
  }),
});

function pubMedCount(answer: unknown): number | undefined {
  const result = PubMedAnswer.safeParse(answer).data?.esearchresult;
  if (!result) return undefined;
  const { phrasesnotfound = [], fieldsnotfound = [] } = result.errorlist ?? {};
  const { quotedphrasesnotfound = [], phrasesignored = [] } = result.warninglist ?? {};
  if (fieldsnotfound.length > 0 || phrasesignored.length > 0) return undefined;
  const count = Number(result.count);
  // A count beside "not found" is that of a looser query, which PubMed ran in our query's place.
  return count > 0 && phrasesnotfound.length + quotedphrasesnotfound.length > 0 ? undefined : count;
}

export const DIALECTS: Readonly<Record<LiteratureService, Dialect>> = {
  pubmed: {
    address: 'https://eutils.ncbi.nlm.nih.gov/entrez/eutils/esearch.fcgi',
    intervalMs: 400,
    parameters: (phrase, since) => ({
      db: 'pubmed',
      retmode: 'json',
      retmax: '0',
      // In plain quotes, a phrase that is not in PubMed's index would be searched word by word.
      term: `"${phrase}"[tiab${phrase.includes(' ') ? ':~0' : ''}]${since ? ` AND ${since}:3000[dp]` : ''}`,
    }),
    count: pubMedCount,
  },
  europepmc: {
    address: 'https://www.ebi.ac.uk/europepmc/webservices/rest/search',
    intervalMs: 150,
    parameters: (phrase, since) => ({
      format: 'json',
      resultType: 'idlist',
      pageSize: '1',
      query: `"${phrase}"${since ? ` AND PUB_YEAR:[${since} TO 3000]` : ''}`,
    }),
    count: (answer) => z.object({ hitCount: Count }).safeParse(answer).data?.hitCount,
  },
  openalex: {
    address: 'https://api.openalex.org/works',
    intervalMs: 200,
    parameters: (phrase, since) => ({
      'search.exact': `"${phrase}"`,
      'per-page': '1',
      select: 'id',
      ...(since && { filter: `from_publication_date:${since}-01-01` }),
    }),
    count: (answer) => z.object({ meta: z.object({ count: Count }) }).safeParse(answer).data?.meta.count,
  },
};
