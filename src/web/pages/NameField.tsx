import type { ReactNode } from 'react';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { prefer, usePreferences } from '../net/device.ts';

export function NameField(): ReactNode {
  const { name } = usePreferences();
  return (
    <label className="field name-field">
      <span>Your name</span>
      <input
        value={name}
        placeholder="Player"
        maxLength={WIRE_LIMITS.nameLength}
        autoComplete="nickname"
        onChange={({ target }) => prefer({ name: target.value })}
      />
    </label>
  );
}
