import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { CACHE, writeAtomically } from '../../scripts/model-cache';
import type { Cache } from '../../src/core/ports/cache';

/** A file for each key. Encoding a collection takes longer than training on it, and is done once. */
export const diskCache: Cache = {
  get: (keys) =>
    Promise.all(
      keys.map(async (key): Promise<unknown> => {
        const path = join(CACHE, key);
        return existsSync(path) ? deserialize(await readFile(path)) : undefined;
      }),
    ),
  async put(entries) {
    for (const [key, value] of entries) await writeAtomically(join(CACHE, key), serialize(value));
  },
};
