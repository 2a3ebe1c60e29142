// The unit of work. A batch and its yield are plain JSON, and depend on nothing but the plan.
import { setupOf } from '../decks/setup.ts';
import { type Plan, pairingOf } from './plan.ts';
import type { Pairs } from './statistics.ts';
import { addTallies, type DeckTally, NO_SCORE, NO_TALLY, type Tally } from './tally.ts';
import { playTrial, type Trial, type TrialId, unfinished, type Watch } from './trial.ts';

/** The games from one index up to, and not including, another. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface PlayedGame {
  readonly game: number;
  /** For each version of the deck. */
  readonly trials: readonly Trial[];
}

export interface Yield {
  readonly tally: Tally;
  readonly games: readonly PlayedGame[];
}

type Played = Trial & { readonly drawn: ReadonlySet<string> };

/** For each version, a name for each card that is shuffled into its library. */
export function libraryLists({ versions, format }: Plan): string[][] {
  return setupOf(versions, format).decks.map((cards) => cards.map(({ name }) => name));
}

function deckTallyOf(plan: Plan, game: number, { result, turns, drawn }: Played, list: readonly string[]): DeckTally {
  const score = { ...NO_SCORE, [result]: 1 };
  const { opponent, isOnThePlay } = pairingOf(plan, game);
  const places = [...drawn].map((name) => list.indexOf(name)).filter((place) => place >= 0);
  return {
    onThePlay: isOnThePlay ? { [opponent]: score } : {},
    onTheDraw: isOnThePlay ? {} : { [opponent]: score },
    lengths: result === 'none' ? {} : { [turns]: score },
    drawn: Object.fromEntries(places.map((place) => [place, score])),
  };
}

/** A pair counts only if both its games have a result. */
function pairOf([before, after]: readonly Trial[]): Pairs {
  if (!before || !after || before.result === 'none' || after.result === 'none') return NO_TALLY;
  const [had, has] = [before.result === 'win', after.result === 'win'];
  return { pairs: 1, gained: Number(has && !had), lost: Number(had && !has) };
}

function yieldOf(plan: Plan, { from, to }: Batch, play: (id: TrialId) => Played): Yield {
  const lists = libraryLists(plan);
  const games: PlayedGame[] = [];
  let tally = NO_TALLY;
  for (let game = from; game < to; game++) {
    const played = lists.map((_, version) => play({ game, version }));
    const versions = played.map((each, version) => deckTallyOf(plan, game, each, lists[version] ?? []));
    tally = addTallies(tally, { ...pairOf(played), games: 1, versions });
    games.push({ game, trials: played.map(({ drawn: _, ...trial }) => trial) });
  }
  return { tally, games };
}

export function playBatch(plan: Plan, batch: Batch, watch?: Watch): Yield {
  return yieldOf(plan, batch, (id) => playTrial(plan, id, watch));
}

/** For a batch whose player never came back with it, so that its games are still accounted for. */
export function lostBatch(plan: Plan, batch: Batch, problem: string): Yield {
  return yieldOf(plan, batch, () => ({ ...unfinished(problem), drawn: new Set() }));
}

export function joinYields(yields: readonly Yield[]): Yield {
  const tally = yields.map((each) => each.tally).reduce(addTallies, NO_TALLY);
  return { tally, games: yields.flatMap(({ games }) => games) };
}
