import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { readStored, writeStored } from '../net/device-storage.ts';

/** A card is written at `/studio`, or on a page of its set. */
export function rememberStudio(): void {
  writeStored('last-studio', { path: location.pathname + location.search });
}

export function BackToStudio(): ReactNode {
  return (
    <Link className="button" href={readStored('last-studio', { path: '/studio' }).path}>
      Back to the studio
    </Link>
  );
}
