import type { ReactNode } from 'react';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';

export function SeedField({ seed, onChange }: { seed: string; onChange: (seed: string) => void }): ReactNode {
  return (
    <label className="field">
      <span>Seed</span>
      <input
        required
        maxLength={WIRE_LIMITS.seedLength}
        value={seed}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
