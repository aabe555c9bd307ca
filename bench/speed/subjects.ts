import { compiledFromHub, compiledPath } from '../../scripts/model-cache';
import type { Content } from '../../src/core/documents/document';
import { sumOf } from '../../src/core/lists';
import { SENTENCE_ENCODER } from '../../src/models/catalogue';
import { startAnnif, type AnnifProject } from '../baselines/annif';
import { figure, type Figure } from './figure';
import type { Pass } from './page/subjects.worker';
import { race } from './race';
import { withSite } from './site';
import type { Workload } from './workload';

const RIVALS: Record<Pass, AnnifProject> = { first: 'mllm', full: 'ensemble' };

async function racePass(
  pass: Pass,
  items: Content[],
  { vocabulary, vocabularyFile, training }: Workload,
): Promise<Figure> {
  if (pass === 'full') await compiledFromHub(SENTENCE_ENCODER);
  const links = { 'vocabulary.zip': vocabularyFile, 'models/encoder': compiledPath(SENTENCE_ENCODER) };
  const annif = await startAnnif(vocabulary, training, RIVALS[pass]);
  try {
    return await withSite(links, async (page) => {
      await page.evaluate(() => speed.keepOffTheGpu());
      const { ours, baseline } = await race({
        items,
        round: 32,
        warmUp: training.slice(0, 32).map(({ title, text }) => ({ title, text })),
        ours: (some) => page.evaluate((given) => speed.subjects(given.pass, given.some), { pass, some }),
        baseline: (some) => annif.suggest(some),
      });
      if ([...ours.results.map(({ count }) => count), ...baseline.results].includes(0))
        throw new Error('A side suggested nothing');
      // By the page's clock. Playwright adds some 7 ms to a round, where Annif's pipe adds next to nothing.
      const rate = items.length / sumOf(ours.results, ({ seconds }) => seconds);
      return figure(`${pass}-pass`, 'abstracts/s', rate, baseline.rate);
    });
  } finally {
    annif.stop();
  }
}

/** One thread on each side, and all of the vocabulary. */
export async function measureFirstPass(workload: Workload): Promise<Figure[]> {
  return [await racePass('first', workload.abstracts, workload)];
}

/** Sheaf's encoder has its usual workers; Annif has one thread. */
export async function measureFullPass(workload: Workload): Promise<Figure[]> {
  const rate = await racePass('full', workload.collection, workload);
  const [ours, baseline] = [rate.ours, rate.baseline ?? NaN].map((each) => workload.collection.length / each);
  return [
    rate,
    figure('full-pass-time', `s for ${workload.collection.length} abstracts`, ours ?? NaN, baseline),
  ];
}
