import type { ReactNode } from 'react';
import type { SocketStatus } from '../net/socket.ts';

/** Nothing but a popover is drawn over an open dialog. */
function inFront(element: HTMLElement | null): void {
  element?.showPopover();
}

/** `kept` says what the player need not fear for. */
export function Outage({ of: { isOnline, isRetrying }, kept }: { of: SocketStatus; kept: string }): ReactNode {
  if (isOnline && !isRetrying) return null;
  return (
    <p ref={inFront} className="offline" role="alert" popover="manual">
      {isOnline
        ? `The server cannot save just now. ${kept}; trying again…`
        : `The connection is lost. ${kept}; reconnecting…`}
    </p>
  );
}
