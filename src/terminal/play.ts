// One person against one bot, a line at a time.
import { answerWith, type BotName, createBot } from '../bots/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Deck } from '../decks/deck.ts';
import type { Format } from '../decks/formats.ts';
import { setupOf } from '../decks/setup.ts';
import { type Decision, defaultAnswer, entryFor, Game, type Outcome, type Seat } from '../engine/index.ts';
import { narrate, narrateOutcome } from '../protocol/narrate.ts';
import type { Voice } from '../protocol/voice.ts';
import { drawBoard, type Scene } from './board.ts';
import type { Sitting } from './commands.ts';
import { indented, type Line, styled } from './ink.ts';
import { interview } from './interview.ts';
import { drawOpeningHand } from './looking.ts';
import { shouldStop } from './pacing.ts';
import type { Screen } from './screen.ts';

interface Duel {
  readonly deck: Deck;
  readonly opposingDeck: Deck;
  readonly format: Format;
  readonly bot: BotName;
  readonly seed: string;
  readonly catalog: Catalog;
}

interface DuelResult {
  /** Null if the player left first. */
  readonly outcome: Outcome | null;
  readonly turns: number;
}

const PLAYER: Seat = 0;
const VOICE: Voice = { viewer: PLAYER, names: ['You', 'Bot'] };

/** The player's side of a game: what they have been shown, and their answers. */
export class Seating {
  readonly #screen: Screen;
  readonly #sitting: Sitting;
  #lastBoard = '';

  constructor(game: Game, catalog: Catalog, screen: Screen) {
    this.#screen = screen;
    this.#sitting = { game, seat: PLAYER, catalog, pace: { fullControl: false, skippedTurn: null }, history: [] };
  }

  #scene(): Scene {
    return { view: this.#sitting.game.view(PLAYER), voice: VOICE, width: this.#screen.width };
  }

  /** Tells what has happened, and draws the board if it has changed. */
  catchUp(): void {
    const { game, history } = this.#sitting;
    const scene = this.#scene();
    const entries = game.takeLog().map((record) => entryFor(record, PLAYER));
    const news = narrate(entries, VOICE).flatMap(({ kind, text }): Line[] =>
      kind === 'turn' ? [styled('bold', text)] : indented(text, 2, scene.width),
    );
    history.push(...news);
    const board = scene.view.turn === 0 ? drawOpeningHand(scene) : drawBoard(scene);
    const drawn = JSON.stringify(board);
    this.#screen.show(['', ...news, ...(drawn === this.#lastBoard ? [] : board)]);
    this.#lastBoard = drawn;
  }

  /** False if the player leaves instead of answering. */
  async decide(decision: Decision): Promise<boolean> {
    const { game, pace } = this.#sitting;
    const scene = this.#scene();
    if (!shouldStop(decision, game, scene.view, pace)) return game.answer(defaultAnswer(decision)).ok;
    this.catchUp();
    const advise = () =>
      createBot('heuristic', 'advice').answer(
        decision,
        () => scene.view,
        (seed) => game.imagine(PLAYER, seed),
      );
    for (;;) {
      const reply = await interview(decision, advise, scene, this.#screen, this.#sitting);
      if (reply.kind === 'quit') return false;
      const verdict = reply.kind === 'concede' ? game.concede(PLAYER) : game.answer(reply);
      if (verdict.ok) return true;
      this.#screen.show([styled('red', verdict.reason)]);
    }
  }
}

function greeting({ deck, opposingDeck, bot, seed }: Duel, first: Seat): Line[] {
  return [
    ['You play ', styled('bold', deck.name), ` against the ${bot} bot with `, styled('bold', opposingDeck.name), '.'],
    `Seed ${seed}. ${first === PLAYER ? 'You go' : 'Bot goes'} first. Type ? for help.`,
  ];
}

export async function playDuel(duel: Duel, screen: Screen): Promise<DuelResult> {
  const { deck, opposingDeck, seed, catalog } = duel;
  const game = Game.start({
    ...setupOf([deck, opposingDeck], duel.format),
    seed,
    cardPool: () => catalog.all(),
    log: true,
  });
  const bot = createBot(duel.bot, `${seed}/bot`);
  const seating = new Seating(game, catalog, screen);
  screen.show(greeting(duel, game.view(PLAYER).active));
  for (let { decision } = game; decision !== null; { decision } = game) {
    if (decision.seat !== PLAYER) answerWith(game, bot);
    else if (!(await seating.decide(decision))) break;
  }
  const { outcome, turn } = game;
  if (outcome !== null) seating.catchUp();
  const ending = outcome === null ? 'You left the game. Thanks for playing.' : narrateOutcome(outcome, VOICE);
  screen.show([styled('bold', ending), styled('dim', `For the same decks and deal again, add --seed ${seed}`)]);
  return { outcome, turns: turn };
}
