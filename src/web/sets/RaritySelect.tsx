import { type ComponentProps, type ReactNode, useId } from 'react';
import type { WireRarity } from '../../protocol/wire/sets.ts';
import { RARITIES, RARITY_NAMES } from './words.ts';

interface RaritySelectProps extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  readonly value: WireRarity;
  readonly onChange: (rarity: WireRarity) => void;
}

export function RaritySelect({ value, onChange, ...rest }: RaritySelectProps): ReactNode {
  return (
    <select {...rest} value={value} onChange={({ target }) => onChange(RARITIES[target.selectedIndex] ?? value)}>
      {RARITIES.map((rarity) => (
        <option key={rarity} value={rarity}>
          {RARITY_NAMES[rarity]}
        </option>
      ))}
    </select>
  );
}

export function RarityField(props: RaritySelectProps): ReactNode {
  const id = useId();
  return (
    <label className="field" htmlFor={id}>
      <span>Rarity</span>
      <RaritySelect id={id} {...props} />
    </label>
  );
}
