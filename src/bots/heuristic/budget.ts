// Sharing the mana at hand among plays.
import type { Action, ObjectView } from '../../engine/index.ts';
import { manaValue, parseMana } from '../../language/mana.ts';
import { manaAtHand, shortfall } from './mana.ts';
import { type Play, playOfWay, playsOf } from './plays.ts';
import { bestFirst, bestOf, sumOf } from './ranking.ts';
import { isLand, type Scene } from './scene.ts';
import { isTimely, type Way } from './ways.ts';

/** Every combination of this many plays is tried against the mana. */
const MOST_COMBINED = 8;
/** Between ways that gain the same, the cheaper is taken. */
const THRIFT = 0.01;

function gainOfAll(plays: readonly Play[]): number {
  return sumOf(plays, ({ claim }) => claim);
}

/** A card is cast, or cycled, in one way only. */
function excludes(a: Action, b: Action): boolean {
  const cardOf = (action: Action): number | null =>
    'card' in action ? action.card : 'source' in action ? action.source : null;
  return a === b || ((a.kind === 'cast' || b.kind === 'cast') && cardOf(a) === cardOf(b));
}

function combine(sources: readonly number[], plays: readonly Play[], chosen: readonly Play[]): readonly Play[] {
  const [first, ...rest] = plays;
  if (first === undefined) return chosen;
  const without = combine(sources, rest, chosen);
  if (chosen.some(({ action }) => excludes(action, first.action))) return without;
  // The engine offered each play, so one alone is affordable whatever the bot makes of its sources.
  if (
    chosen.length > 0 &&
    shortfall(
      sources,
      [...chosen, first].map(({ mana }) => mana),
    ) > 0
  )
    return without;
  const withIt = combine(sources, rest, [...chosen, first]);
  return gainOfAll(withIt) >= gainOfAll(without) ? withIt : without;
}

/** The plays that gain most together, the best first, after any that are already `chosen`. */
export function bestCombination(scene: Scene, plays: readonly Play[], chosen: readonly Play[] = []): readonly Play[] {
  const best = bestFirst(
    plays.filter(({ gain }) => gain > 0),
    ({ claim }) => claim,
  ).slice(0, MOST_COMBINED);
  return best.length === 0 ? chosen : combine(manaAtHand(scene), best, chosen);
}

/** What else the bot could cast now. */
export function rivalPlays(scene: Scene, card: ObjectView): Play[] {
  const others = scene.hand.filter((each) => each.id !== card.id && !isLand(each) && isTimely(scene, each));
  return others.flatMap(({ id }) => playsOf(scene, { kind: 'cast', card: id }));
}

/** The way that gains most, together with what the rest of the mana could do. */
export function bestWay<W extends Way>(scene: Scene, card: ObjectView, ways: readonly W[]): W | undefined {
  const rivals = ways.length > 1 ? rivalPlays(scene, card) : [];
  return bestOf(ways, (way) => {
    const play = playOfWay(scene, { kind: 'cast', card: card.id }, way);
    // A way that is not worth its card is not redeemed by leaving mana over.
    const gain = play.gain > 0 ? gainOfAll(bestCombination(scene, rivals, [play])) : play.gain;
    return gain - THRIFT * manaValue(parseMana(way.mana));
  });
}
