// Games in which some seats are other programs. They wait on pipes, so they have a loop of their own.
import { setImmediate } from 'node:timers/promises';
import { Agent, AgentError, type AgentProgram } from '../agent/index.ts';
import { answerWith, type Bot } from '../bots/index.ts';
import type { CardPool, Game } from '../engine/index.ts';
import { type Assignment, lazyPool, type Table } from './batch.ts';
import {
  botFor,
  checkInvariants,
  type Ending,
  endingOf,
  errorEnding,
  type GameResult,
  type LocalPlayer,
  type Match,
  MOST_ANSWERS,
  startGame,
} from './play.ts';
import { addTallies, emptyTally, tallyOf } from './tally.ts';

async function playWithAgents(match: Match<LocalPlayer | Agent>, index: number, pool?: CardPool): Promise<GameResult> {
  const { decks, commanders, sideboards, check = false, mostAnswers = MOST_ANSWERS } = match;
  const agents = match.bots.filter((each) => each instanceof Agent);
  let started: Game | undefined;
  let answers = 0;
  let ending: Ending;
  try {
    const log = agents.some(({ wantsLog }) => wantsLog);
    const game = startGame(match, index, { cardPool: pool, log });
    const players = match.bots.map((each, seat): Agent | Bot =>
      each instanceof Agent ? each : botFor(each, match.seed, index, seat),
    );
    started = game;
    for (const [seat, player] of players.entries()) {
      const own = {
        deck: decks[seat] ?? [],
        commanders: commanders?.[seat] ?? [],
        sideboard: sideboards?.[seat] ?? [],
      };
      if (player instanceof Agent) player.begin(index, own);
    }
    for (; ; answers++) {
      const records = game.takeLog();
      for (const agent of agents) agent.witness(records);
      const player = game.decision && players[game.decision.seat];
      if (!player || answers >= mostAnswers) break;
      if (player instanceof Agent) await player.answer(game);
      else answerWith(game, player);
      if (check) checkInvariants(game);
    }
    ending = endingOf(game.outcome, answers);
  } catch (error) {
    if (error instanceof AgentError) throw error;
    ending = errorEnding(error, started, answers);
  }
  if (started) for (const agent of agents) agent.end(started);
  return { ending, turns: started?.turn ?? 0, spells: started?.spellsCast ?? 0, answers };
}

/** Starts one process for each agent's seat, which plays all the games. */
export async function agentTable(assignment: Assignment<LocalPlayer | AgentProgram>): Promise<Table> {
  const seats = assignment.decks.length;
  const pool = assignment.catalogOptions && lazyPool(assignment.catalogOptions);
  const bots: (LocalPlayer | Agent)[] = [];
  let isWhole = false;
  const close = async (): Promise<void> => {
    await Promise.all(bots.filter((each) => each instanceof Agent).map((agent) => agent.close(isWhole)));
  };
  try {
    for (const [seat, each] of assignment.bots.entries())
      bots.push(typeof each === 'object' ? await Agent.start(each, seat, seats) : each);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    close,
    async play({ from, to }) {
      let tally = emptyTally(seats);
      isWhole = false;
      for (let index = from; index < to; index++) {
        tally = addTallies(tally, tallyOf(await playWithAgents({ ...assignment, bots }, index, pool), index, seats));
        // A signal must be heard even while the agents have nothing to decide.
        await setImmediate();
      }
      isWhole = true;
      return tally;
    },
  };
}
