import './set-note.css';
import type { ReactNode } from 'react';
import { useKeptSets } from './kept-sets.ts';

interface SetSelectProps {
  readonly id: string | undefined;
  readonly onChange: (id: string | undefined) => void;
}

/** Among the sets that this browser knows. With none to offer, it is not shown. */
export function SetSelect({ id, onChange }: SetSelectProps): ReactNode {
  const sets = useKeptSets();
  if (sets.length === 0 && id === undefined) return null;
  return (
    <select
      className="set-select"
      aria-label="Custom set"
      value={id ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">No custom set</option>
      {id !== undefined && !sets.some((set) => set.id === id) && <option value={id}>A shared set</option>}
      {sets.map((set) => (
        <option key={set.id} value={set.id}>
          {set.name}
        </option>
      ))}
    </select>
  );
}
