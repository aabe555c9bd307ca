import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../widgets/button';
import { KeyCap } from './key-cap';
import type { Command } from './registry';

/** A button for a command, which also teaches its key. */
export function CommandButton({
  command,
  ...props
}: { command: Command } & ComponentProps<typeof Button>): ReactNode {
  const key = command.keys?.[0];
  return (
    <Button preventFocusOnPress {...props} isDisabled={command.disabled} onPress={() => command.run()}>
      {props.children ?? command.label}
      {key && (
        <span aria-hidden className="max-sm:hidden pointer-coarse:hidden">
          <KeyCap>{key}</KeyCap>
        </span>
      )}
    </Button>
  );
}
