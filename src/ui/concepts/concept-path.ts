import type { Uri } from '../../core/vocabulary/data';

const PREFIX = '/vocabulary/concept/';

/** The route of a concept in the browser. The router decodes a path once by itself. */
export function conceptPath(uri: Uri): string {
  return PREFIX + encodeURIComponent(uri.replaceAll('%', '%25'));
}

/** The concept that a location names, if any. */
export function conceptAt(location: string): Uri | undefined {
  if (!location.startsWith(PREFIX)) return undefined;
  try {
    return decodeURIComponent(location.slice(PREFIX.length));
  } catch {
    return location.slice(PREFIX.length);
  }
}
