import type { Uri } from '../core/vocabulary/data';

/** The route that makes a broad subject more specific across the collection, or that asks which one. */
export function narrowPath(coarse?: Uri): string {
  // The router decodes a path once before it is matched.
  return coarse
    ? `/annotate/narrow/${encodeURIComponent(coarse.replaceAll('%', '%25'))}`
    : '/annotate/narrow';
}
