import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { announceSoon } from '../announcements';
import { KeyCap } from '../commands/key-cap';
import { MAX_ALTERNATIVES } from './use-review';

export interface Alternative {
  key: string;
  content: ReactNode;
  chosen?: boolean;
  /** The keys that take it, where that is not just its digit. */
  keys?: string;
  /** A control beside it, such as "Why this?". */
  aside?: ReactNode;
}

interface Props {
  label: string;
  alternatives: readonly Alternative[];
  onChoose: (index: number) => void;
}

/** The current item's other choices, each with the digit that takes it. */
export function Alternatives({ label, alternatives, onChoose }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const offered = alternatives.map(({ key }) => key).join(' ');
  useEffect(() => {
    if (offered) return announceSoon(() => `${label} ${list.current?.innerText ?? ''}`, 2);
  }, [label, offered]);
  return (
    <ol ref={list} aria-label={label} className="text-sm">
      {alternatives.slice(0, MAX_ALTERNATIVES).map(({ key, content, chosen, keys, aside }, index) => (
        <li key={key} className="flex items-center">
          <Button
            preventFocusOnPress
            aria-pressed={chosen}
            onPress={() => onChoose(index)}
            className="flex min-h-8 min-w-0 flex-1 cursor-pointer items-center gap-2 rounded-lg px-1.5 text-start hover:bg-sunken pointer-coarse:min-h-11"
          >
            <KeyCap>{keys ?? String(index + 1)}</KeyCap>
            <span className="min-w-0 flex-1 truncate">{content}</span>
            {chosen && <Check aria-hidden size={16} className="shrink-0 text-accent" />}
          </Button>
          {aside}
        </li>
      ))}
    </ol>
  );
}
