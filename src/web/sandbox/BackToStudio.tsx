import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function BackToStudio(): ReactNode {
  return (
    <Link className="button" href="/studio">
      Back to the studio
    </Link>
  );
}
