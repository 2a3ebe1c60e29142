// A seat's chance to win an imagined game, by a logistic model of games that the heuristic bot played against itself.
import type { Game, Seat } from '../../engine/index.ts';
import { sumOf } from '../heuristic/ranking.ts';
import { Scene } from '../heuristic/scene.ts';
import { FEATURES, featuresOf } from './features.ts';
import { TEMPO, WEIGHTS } from './weights.ts';

/** No game that goes on is surer than this, so a win now is worth more than any lead. */
const UNDECIDED = 0.01;
/** Too few games end on an empty library to fit this: each card that it lacks of so many costs so much. */
const SHORT_LIBRARY = { cards: 4, perCard: 0.6 } as const;

/** Added to the weight of dear removal in hand. Without it, the search spends such a card on the first small creature. */
const PATIENCE = 0.25;

function hunger({ view }: Scene, seat: Seat): number {
  return SHORT_LIBRARY.perCard * Math.max(0, SHORT_LIBRARY.cards - (view.players[seat]?.librarySize ?? 0));
}

/** The log of the odds that the player who moves sooner beats the other. */
function edgeOf(scene: Scene, mover: Seat, waiter: Seat): number {
  const [own, theirs] = [featuresOf(scene, mover, waiter), featuresOf(scene, waiter, mover)];
  const fitted = sumOf(FEATURES, (name) => WEIGHTS[name][0] * own[name] - WEIGHTS[name][1] * theirs[name]);
  const patience = PATIENCE * (own.dearRemoval - theirs.dearRemoval);
  return TEMPO + fitted + patience - hunger(scene, mover) + hunger(scene, waiter);
}

export function chanceOf(world: Game, seat: Seat): number {
  const { outcome } = world;
  if (outcome?.kind === 'win') return Number(outcome.winner === seat);
  const scene = new Scene(world.view('referee'), seat);
  const { active, players } = scene.view;
  if (outcome !== null) return 1 / players.length;
  if (!scene.seats.includes(seat)) return 0;
  const wait = (each: Seat): number => (each - active + players.length) % players.length;
  const oddsAgainst = (rival: Seat): number =>
    Math.exp(wait(rival) < wait(seat) ? edgeOf(scene, rival, seat) : -edgeOf(scene, seat, rival));
  return UNDECIDED + (1 - 2 * UNDECIDED) / (1 + sumOf(scene.opponentsOf(seat), oddsAgainst));
}
