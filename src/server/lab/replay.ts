// A game of the lab is not stored. It is played again from its seed when someone wants to watch it.
import { decksIn, type Plan, pairingOf, playTrial, seatNames, type TrialId } from '../../lab/index.ts';
import type { Voice } from '../../protocol/voice.ts';
import { type Cause, linesOn } from '../table/move.ts';
import { Reel } from '../table/reel.ts';

const MOST_FRAMES = 3000;

export function writeLabReplay(plan: Plan, id: TrialId, cpuMs: number): Uint8Array {
  const names = seatNames(plan, id);
  const voice: Voice = { viewer: 'referee', names };
  const cards = decksIn(plan, id).flatMap((deck) => [...deck.commander, ...deck.cards, ...deck.sideboard]);
  const byName = new Map(cards.map((card) => [card.name, card]));
  const reel = new Reel(voice, (name) => byName.get(name));
  const start: Cause = { kind: 'start', seat: pairingOf(plan, id.game).isOnThePlay ? 0 : 1 };
  let isTooLong = false;
  const { problem } = playTrial(plan, id, {
    cpuMs,
    onStep(game, records) {
      const seq = reel.length;
      const { outcome } = game;
      isTooLong = seq >= MOST_FRAMES;
      if (!isTooLong)
        reel.add(game, linesOn({ seq, cause: seq === 0 ? start : null, gap: null, records, outcome }, voice));
    },
  });
  const text = problem ?? (isTooLong ? `A replay shows only the first ${MOST_FRAMES} moments of a game.` : null);
  if (text !== null) reel.cut({ kind: 'exhausted', winner: null, text });
  return reel.packed(names.map((name) => ({ name, deck: `${plan.bot} bot` })));
}
