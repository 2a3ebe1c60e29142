import './set-note.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { SetStamp } from '../../protocol/wire/sets.ts';
import { Failure } from '../controls/Failure.tsx';
import { pageOf, useSummary } from './requests.ts';
import { shadowText } from './words.ts';

/** Tells the players which custom set is in use, and which real cards it stands in for. */
export function SetNote({ of }: { of: SetStamp | null | undefined }): ReactNode {
  if (!of) return null;
  return (
    <p className="set-note" data-shadows={of.shadows.count > 0 || undefined}>
      With the custom set{' '}
      <Link href={pageOf(of.id)}>
        <bdi>{of.name}</bdi>
      </Link>
      . {shadowText(of)}
    </p>
  );
}

/** For a set as it is now. */
export function CurrentSetNote({ id }: { id: string | undefined }): ReactNode {
  const { summary, failure } = useSummary(id);
  return failure === null ? <SetNote of={summary} /> : <Failure of={failure} />;
}
