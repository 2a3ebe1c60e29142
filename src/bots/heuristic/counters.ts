// What counters mean for the permanent or player that has them (CR 122).
import { type Counters, countOf, type Entity, isSeat } from '../../engine/index.ts';
import type { EffectOf, Modification } from '../../language/ability.ts';
import { PLAIN_KEYWORDS } from '../../language/vocabulary.ts';
import { modified } from './fighter.ts';
import type { Ledger } from './ledger.ts';
import { amountOf, type Reading } from './reading.ts';
import { LOYALTY, PLENTY } from './worth.ts';

const OTHER_COUNTER = 0.3;
/** The kinds that the rules give a meaning. */
const COUNTER_WORTH: ReadonlyMap<string, number> = new Map([
  ['age', -0.5],
  ['energy', 0.5],
  ['finality', -0.5],
  ['loyalty', LOYALTY],
  ['shield', 2],
  ['stun', -1.5],
]);

/** What so many counters of this kind do to a creature, if they do anything of themselves. */
export function changeFrom(counter: string, count: number): Modification | null {
  const [, power, toughness] = /^([+-]\d+)\/([+-]\d+)$/.exec(counter) ?? [];
  if (power !== undefined) return { power: count * Number(power), toughness: count * Number(toughness) };
  const keywords = PLAIN_KEYWORDS.filter((keyword) => keyword === counter);
  return keywords.length === 0 ? null : count > 0 ? { gain: keywords } : { lose: keywords };
}

function add(ledger: Ledger, reading: Reading, holder: Entity, counter: string, count: number, held: number): void {
  const fighter = ledger.fighter(holder);
  const change = changeFrom(counter, count);
  const seat = isSeat(holder) ? holder : fighter?.controller;
  if (seat === undefined) return;
  if (fighter !== undefined && change !== null) ledger.changeForGood(fighter, modified(reading, fighter, change));
  else if (fighter === undefined && counter === 'poison') ledger.poison(seat, count);
  else if (held < PLENTY) ledger.credit(seat, count * (COUNTER_WORTH.get(counter) ?? OTHER_COUNTER));
}

export function changeCounters(
  ledger: Ledger,
  reading: Reading,
  effect: EffectOf<'put_counters' | 'remove_counters'>,
  holder: Entity,
): void {
  const { scene } = ledger;
  const { counter: kind, amount } = effect;
  const held: Counters = (isSeat(holder) ? scene.view.players[holder] : scene.object(holder))?.counters ?? [];
  const piles = kind === undefined ? held : [{ counter: kind, count: countOf(held, kind) }];
  const isOnePile = effect.do === 'remove_counters' && amount !== 'all';
  for (const { counter, count } of isOnePile ? piles.slice(0, 1) : piles) {
    const wanted = amount === 'all' || amount === 'as_many' ? count : amountOf(reading, amount);
    add(ledger, reading, holder, counter, effect.do === 'put_counters' ? wanted : -Math.min(wanted, count), count);
  }
}
