import type { VocabularyInfo } from './data';

/** `earlier` is absent when no earlier release is stored: then only what `later` lacks can be found. */
export interface ReleasePair {
  earlier?: VocabularyInfo;
  later: VocabularyInfo;
}

/** Two branches of one release are not two releases. Where neither is dated, the one added last is the later. */
function follows(later: VocabularyInfo, earlier: VocabularyInfo, used: readonly VocabularyInfo[]): boolean {
  if (later.title !== earlier.title) return false;
  if (later.release && earlier.release)
    return later.release.localeCompare(earlier.release, 'en', { numeric: true }) > 0;
  const place = ({ id }: VocabularyInfo): number => used.findIndex((info) => info.id === id);
  return !later.branches && !earlier.branches && place(later) > place(earlier);
}

function latest(infos: VocabularyInfo[], used: readonly VocabularyInfo[]): VocabularyInfo | undefined {
  return infos.find((info) => !infos.some((other) => follows(other, info, used)));
}

/** A vocabulary that the project uses, and the latest stored release that follows it. */
export function pendingRelease(
  used: readonly VocabularyInfo[],
  stored: readonly VocabularyInfo[],
): ReleasePair | undefined {
  for (const earlier of used) {
    const later = latest(
      stored.filter((info) => follows(info, earlier, used)),
      used,
    );
    if (later) return { earlier: stored.find(({ id }) => id === earlier.id), later };
  }
  return undefined;
}

/** What to compare unless the reviewer chooses: the release that waits or, after the move, the one just left. */
export function usualReleases(
  used: readonly VocabularyInfo[],
  stored: readonly VocabularyInfo[],
): ReleasePair | undefined {
  const later = stored.find(({ id }) => id === used.at(-1)?.id);
  return (
    pendingRelease(used, stored) ??
    (later && {
      later,
      earlier: latest(
        stored.filter((info) => follows(later, info, used)),
        used,
      ),
    })
  );
}
