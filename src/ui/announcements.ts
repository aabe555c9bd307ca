import { createStore } from 'zustand/vanilla';
import { messageOf } from '../core/failure';
import { diskFull, isDiskFull } from '../store/disk-space';

/** `serial` grows with each, so that the same words are read out again. */
interface Message {
  text: string;
  serial: number;
}

interface Announcements {
  /** For screen readers alone. One key can give several. */
  spoken: Message[];
  shown?: Message;
  /** They stay until dismissed. */
  errors: string[];
}

const SETTLING_MS = 150;
const SPOKEN_MS = 1000;
const SHOWN_MS = 5000;

export const announcements = createStore<Announcements>(() => ({ spoken: [], errors: [] }));

let serial = 0;

/** Tells a screen reader what others can already see. */
export function announce(text: string): void {
  const message = { text, serial: serial++ };
  announcements.setState(({ spoken }) => ({ spoken: [...spoken, message] }));
  setTimeout(() => announcements.setState(({ spoken }) => ({ spoken: spoken.slice(1) })), SPOKEN_MS);
}

/**
 * For an effect, which returns what this does. It speaks once the screen has settled: after the verdict that led
 * there is confirmed, and not of each item that a held key passes.
 * What is to follow another such message takes a later `turn`.
 */
export function announceSoon(read: () => string, turn = 1): () => void {
  const timer = setTimeout(() => announce(read()), turn * SETTLING_MS);
  return () => clearTimeout(timer);
}

/** Shows a passing message, and reads it out. */
export function notify(text: string): void {
  const message = { text, serial: serial++ };
  announcements.setState({ shown: message });
  setTimeout(
    () => announcements.setState(({ shown }) => ({ shown: shown === message ? undefined : shown })),
    SHOWN_MS,
  );
}

export function showError(error: unknown): void {
  if (isDiskFull(error)) diskFull.setState(true);
  announcements.setState(({ errors }) => ({ errors: [...new Set([...errors, messageOf(error)])] }));
}

export function dismissError(message: string): void {
  announcements.setState(({ errors }) => ({ errors: errors.filter((error) => error !== message) }));
}
