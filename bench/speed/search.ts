import { spread } from '../../src/core/lists';
import { openVocabularyFile, withApp } from '../app-in-chromium';
import { DUMP, withDump } from '../generated-dump';
import { openVocabulary } from '../vocabulary';
import type { Figure } from './figure';
import { timeKeys } from './key-timing';

const LABELS = 300_000;
const LABELS_TYPED = 20;
const KEY_INTERVAL_MS = 100;

/** Typing labels into the concept search of the app, from each key until its results are drawn. */
export function measureSearch(): Promise<Figure[]> {
  return withDump(LABELS / DUMP.labelsEach, async (path) => {
    const labels = (await openVocabulary(path)).labelsIn('en').map(({ text }) => text);
    return withApp(({ inProfile }) =>
      inProfile('editor', async (page) => {
        await openVocabularyFile(page, path);
        await page.getByRole('link', { name: 'Vocabulary', exact: true }).click();
        const box = page.getByRole('combobox').and(page.locator('input'));
        await box.fill(labels[0] ?? '');
        await page.getByRole('listbox').waitFor();
        return timeKeys(page, 'search', ['aria-busy', '[role=listbox][aria-busy=false]'], async () => {
          for (const label of spread(labels, LABELS_TYPED)) {
            await box.selectText();
            await box.pressSequentially(label, { delay: KEY_INTERVAL_MS });
          }
        });
      }),
    );
  });
}
