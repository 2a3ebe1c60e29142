// What the server will not do for one game, though the engine could go on.
import { type Game, memoised, type ObjectView, Overwork } from '../../engine/index.ts';
import type { WireResult } from '../../protocol/wire/view.ts';
import { Refusal } from '../refusal.ts';

const REASONS = {
  effort: 'its cards took too long to work out',
  time: 'it ran on for too long with nobody playing anything, most likely in a loop',
  view: 'its cards, with all their text and effects, became too much to show',
  record: 'its record grew too large to keep',
} as const;
export type ExcessKind = keyof typeof REASONS;

/** It stops a game that is on, at its last stored move, and refuses one that is about to begin. */
export class Excess extends Refusal {
  readonly kind: ExcessKind;

  constructor(kind: ExcessKind) {
    super('illegal', `The game could not begin: ${REASONS[kind]}.`);
    this.kind = kind;
  }
}

export function excessIn(error: unknown): Excess | null {
  if (error instanceof Excess) return error;
  return error instanceof Overwork ? new Excess('effort') : null;
}

export function refusingOverwork<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw excessIn(error) ?? error;
  }
}

export function resultOf(kind: ExcessKind): WireResult {
  return { kind: 'exhausted', winner: null, text: `The game was stopped without a result: ${REASONS[kind]}.` };
}

/** About what each takes in a message. */
const BYTES = { object: 700, effect: 100 } as const;
const lengths = new WeakMap<object, number>();

function lengthOf(node: object | string | null | undefined): number {
  if (typeof node !== 'object' || node === null) return node?.length ?? 0;
  const known = lengths.get(node);
  if (known !== undefined) return known;
  const { length } = JSON.stringify(node);
  lengths.set(node, length);
  return length;
}

const lengthOfAll = memoised((abilities: ObjectView['abilities']) =>
  abilities.reduce((sum, ability) => sum + lengthOf(ability), 0),
);

function bulkOf({ name, abilities, effects, stack, definition }: ObjectView): number {
  let bulk =
    BYTES.object + lengthOf(name) + lengthOf(definition?.back) + lengthOf(stack?.ability) + lengthOfAll(abilities);
  for (const { change } of effects) {
    bulk += BYTES.effect;
    for (const rule of change.rules ?? []) bulk += lengthOf(rule);
  }
  return bulk;
}

/** Throws unless the game can be shown, in about so many bytes. It is asked before a move is stored. */
export function checkShowable(game: Game, mostBytes: number): void {
  const objects = refusingOverwork(() => game.survey());
  if (objects.reduce((sum, object) => sum + bulkOf(object), 0) > mostBytes) throw new Excess('view');
}
