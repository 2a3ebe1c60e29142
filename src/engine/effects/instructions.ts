import type { Effect } from '../../language/ability.ts';
import type { EffectsFrame, Instruction } from '../state/frame.ts';
import { type Entity, NONE, type ObjectId } from '../state/ids.ts';
import type { Scope } from '../state/scope.ts';

/** The effects, in order, in front of `next`. */
export function instructions(
  effects: readonly Effect[] | undefined,
  next: Instruction | null,
  each: Entity,
): Instruction | null {
  return (effects ?? []).reduceRight<Instruction | null>(
    (rest, effect) => ({ effect, actor: NONE, each, picks: null, next: rest }),
    next,
  );
}

export function continuing(todo: Instruction | null, scope: Scope, paysFor: ObjectId = NONE): EffectsFrame {
  return { kind: 'effects', todo, scope, paysFor };
}

export function effectsFrame(effects: readonly Effect[], scope: Scope): EffectsFrame {
  return continuing(instructions(effects, null, scope.each), scope);
}
