import type { ReactNode } from 'react';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import { useGet } from '../net/api.ts';

/** What a format asks of a deck, and what this server cannot check. */
export function FormatNote({ name }: { name: string }): ReactNode {
  const format = useGet<FormatSummary[]>('/api/formats').data?.find((each) => each.name === name);
  if (format === undefined) return null;
  return (
    <p className="quiet">
      {format.about} Players start at {format.life} life. {format.caveat && <b>{format.caveat}</b>}
    </p>
  );
}
