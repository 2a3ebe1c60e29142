import type { Quantity } from '../../language/axes.ts';
import type { Scope } from '../state/scope.ts';
import type { World } from '../world.ts';
import { amountOf, GREATEST_AMOUNT } from './evaluate.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

const ONE: Range = { min: 1, max: 1 };

export function rangeOf(world: World, quantity: Quantity | undefined, scope: Scope): Range {
  if (quantity === undefined) return ONE;
  if (quantity === 'any') return { min: 0, max: GREATEST_AMOUNT };
  if (typeof quantity === 'object' && 'up_to' in quantity) {
    const max = Math.max(0, amountOf(world, quantity.up_to, scope));
    return { min: Math.min(max, quantity.at_least ?? 0), max };
  }
  const exact = Math.max(0, amountOf(world, quantity, scope));
  return { min: exact, max: exact };
}
