import './verdict.css';
import type { ReactNode } from 'react';
import type { Verdict } from '../../protocol/wire/decks.ts';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import { Remarks } from '../controls/Remarks.tsx';
import { useGet } from '../net/api.ts';

export function Legality({ verdict, format }: { verdict: Verdict | null; format: string }): ReactNode {
  const title = useGet<FormatSummary[]>('/api/formats').data?.find(({ name }) => name === format)?.title ?? format;
  if (verdict === null) return null;
  const { missing, illegalities, unchecked } = verdict;
  const isLegal = illegalities.length === 0;
  const isSound = isLegal && missing.length === 0;
  const lack = missing.length > 0 ? ['Replace or remove the cards that cannot be played here.'] : [];
  return (
    <section className="legality" data-sound={isSound || undefined} aria-label="Legality">
      <p role="status">
        <span aria-hidden="true">{isSound ? '✓' : '!'}</span>
        {isSound ? `Legal in ${title}` : isLegal ? 'Not playable yet' : `Not legal in ${title}`}
      </p>
      <Remarks texts={[...lack, ...illegalities, ...unchecked]} />
    </section>
  );
}

/** What the reader could not read, and what it had to guess. */
export function ReaderRemarks({ problems, notes }: Record<'problems' | 'notes', readonly string[]>): ReactNode {
  return (
    <>
      {problems.length > 0 && (
        <div className="problem" role="alert">
          <strong>Some of the list could not be read into the deck.</strong>
          <Remarks texts={problems} />
        </div>
      )}
      <Remarks texts={notes} />
    </>
  );
}
