// What can be said of the things that an effect affected.
import type { Effect, Verb } from '../language/ability.ts';
import type { Zone } from '../language/vocabulary.ts';

const PARTICIPLES: Readonly<Partial<Record<Verb, string>>> = {
  gain_life: 'gained',
  lose_life: 'lost',
  draw: 'drawn',
  mill: 'milled',
  scry: 'scried',
  surveil: 'surveilled',
  sacrifice: 'sacrificed',
  discard: 'discarded',
  destroy: 'destroyed',
  counter: 'countered',
  tap: 'tapped',
  untap: 'untapped',
  transform: 'transformed',
  reveal: 'revealed',
  look: 'looked at',
  damage: 'dealt damage',
  put_counters: 'given counters',
  remove_counters: 'relieved of counters',
  attach: 'attached',
  copy: 'copied',
  cast: 'cast',
  play: 'played',
  search: 'found',
  choose: 'chosen',
  create: 'created',
  regenerate: 'regenerated',
  turn_up: 'turned face up',
};

/** After these, the object is read as it last was. */
export const REMOVALS: readonly Verb[] = ['destroy', 'sacrifice', 'discard', 'counter'];
const MOVES: Readonly<Partial<Record<Zone, string>>> = {
  exile: 'exiled',
  hand: 'put into a hand',
  battlefield: 'put onto the battlefield',
};

/** Every participle of `move`. */
export const MOVED: readonly unknown[] = ['moved', ...Object.values(MOVES)];

export function participleOf(effect: Effect): string {
  return (effect.do === 'move' ? (MOVES[effect.to] ?? 'moved') : PARTICIPLES[effect.do]) ?? 'affected';
}
