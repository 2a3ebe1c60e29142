import { entryFor, type LogEntry, type Outcome } from '../engine/index.ts';
import { type Plan, pairingOf, playTrial, seatNames, type TrialId } from '../lab/index.ts';
import { narrate, narrateOutcome } from '../protocol/narrate.ts';
import type { Voice } from '../protocol/voice.ts';
import { type Line, styled } from '../terminal/ink.ts';
import type { Report } from './output.ts';

/** Plays one game of a plan again, and tells it with every card named. */
export function labReplay(plan: Plan, id: TrialId): Report {
  const names = seatNames(plan, id);
  const voice: Voice = { viewer: 'referee', names };
  const entries: LogEntry[] = [];
  const openingHands: string[][] = [];
  let outcome: Outcome | null = null;
  const { result, turns, problem } = playTrial(plan, id, {
    onStep(game, records) {
      for (const record of records) entries.push(entryFor(record, 'referee'));
      outcome = game.outcome;
      if (game.turn === 0 || openingHands.length > 0) return;
      const { players, objects } = game.view('referee');
      openingHands.push(...players.map(({ hand }) => hand.flatMap((card) => objects[card]?.name ?? [])));
    },
  });
  const sentences = narrate(entries, voice);
  const onThePlay = pairingOf(plan, id.game).isOnThePlay;
  const swapped = id.version > 0;
  const title = `Game ${id.game + 1}${swapped ? ' with the swap' : ''}: ${names.join(' against ')}`;
  const ending = problem ?? (outcome && narrateOutcome(outcome, voice)) ?? '';
  const log = [...sentences.map(({ text }) => text), ending];
  const game = { game: id.game + 1, swapped, deck: names[0], opponent: names[1], onThePlay, result, turns, problem };
  return {
    json: { ...game, bot: plan.bot, seed: plan.seed, openingHands, log },
    lines: [
      styled('bold', `${title}, on the ${onThePlay ? 'play' : 'draw'}. The ${plan.bot} bot plays both seats.`),
      ...openingHands.map((hand, seat) => `Opening hand of ${names[seat]}: ${hand.join('; ')}`),
      ...sentences.map(({ kind, text }): Line => (kind === 'turn' ? styled('bold', text) : `  ${text}`)),
      styled(problem === null ? 'bold' : 'red', ending),
    ],
    isWrong: problem !== null,
  };
}
