import { type ReactNode, useId } from 'react';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import type { TableOptions } from '../../protocol/wire/table.ts';
import { FormatOptions } from '../controls/FormatOptions.tsx';
import { useGet } from '../net/api.ts';
import { FormatNote } from './FormatNote.tsx';

export interface GameKind extends Pick<TableOptions, 'format' | 'bestOf'> {
  readonly seats: number;
}

const SHAPES = [
  { label: 'Duel', about: 'two seats, one game', seats: 2, bestOf: 1 },
  { label: 'Best of three', about: 'two seats, with sideboarding', seats: 2, bestOf: 3 },
  { label: 'Free-for-all', about: '3 to 8 seats; the last one standing wins', seats: 4, bestOf: 1 },
] as const;

export function GameChoice({ kind, onChange }: { kind: GameKind; onChange: (kind: GameKind) => void }): ReactNode {
  const formats = useGet<FormatSummary[]>('/api/formats').data ?? [];
  const group = useId();
  return (
    <fieldset className="panel column">
      <legend className="eyebrow">Game</legend>
      <label className="field">
        <span>Format</span>
        <select value={kind.format} onChange={({ target }) => onChange({ ...kind, format: target.value })}>
          <FormatOptions formats={formats} chosen={kind.format} />
        </select>
      </label>
      <FormatNote name={kind.format} />
      {SHAPES.map(({ label, about, seats, bestOf }) => (
        <label key={label} className="check">
          <input
            type="radio"
            name={group}
            checked={seats > 2 === kind.seats > 2 && bestOf === kind.bestOf}
            onChange={() => onChange({ ...kind, seats, bestOf })}
          />
          <span>
            {label} <span className="quiet">({about})</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
