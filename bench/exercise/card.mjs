// What each thread runs: games round one card, until it has been played and all its activated abilities used.
import { Dice } from '../../dist/bots/dice.js';
import { answerWith, createBot } from '../../dist/bots/index.js';
import { loadCatalog } from '../../dist/catalog/catalog.js';
import { Game, PASS } from '../../dist/engine/index.js';
import { printAbility } from '../../dist/text/index.js';
import { deckBuilder } from './deck.mjs';

/** High, so that a game lasts until the dearest card can be cast. */
const LIFE = 100;
const LAST_TURN = 70;
/** How long a game goes on once nothing is left to try, so that the card's effects play out. */
const TURNS_AFTER = 6;
const MOST_ANSWERS = 20_000;
/** In one turn. With free abilities, the random bot would add to the stack faster than it resolves. */
const MOST_CHOICES = 100;
const PLAY = 'play';

/** What is left to do with one card. Its goals are `PLAY`, and the text of each activated ability. */
class Goals {
  #card;
  #known = new Set([PLAY]);
  #met = new Set();
  #objects = {};
  #spent = [];

  constructor(card) {
    this.#card = card;
    for (const ability of card.back?.abilities ?? [])
      if (ability.kind === 'activated') this.#known.add(this.#textOf(ability));
  }

  get open() {
    return [...this.#known].filter((goal) => !this.#met.has(goal));
  }

  #textOf(ability) {
    return printAbility(ability, this.#card);
  }

  /** The engine lists what can be activated, keywords included. In a hand, nothing has been granted yet. */
  #look(game) {
    this.#objects = game.view('referee').objects;
    const held = Object.values(this.#objects).find(({ card, zone }) => card === this.#card.name && zone === 'hand');
    for (const ability of held?.activated ?? []) this.#known.add(this.#textOf(ability));
  }

  #objectOf(game, action) {
    const id = action.card ?? action.source;
    if (id !== undefined && this.#objects[id] === undefined) this.#look(game);
    return this.#objects[id];
  }

  #goalOf(game, action) {
    if (action.kind !== 'activate') return PLAY;
    const ability = this.#objectOf(game, action).activated[action.ability];
    return ability && this.#textOf(ability);
  }

  /** Takes an action that meets a goal, or else a land drop or a planeswalker's first ability. False if there is none. */
  pursue(game) {
    const { actions } = game.decision;
    const own = [...actions, ...game.manaActions()].filter(
      (each) => this.#objectOf(game, each)?.card === this.#card.name,
    );
    // A permanent keeps its id as it transforms, so what was seen of it may be out of date.
    if (this.#card.back && own.length > 0) this.#look(game);
    const { open } = this;
    const aim = own.find((each) => open.includes(this.#goalOf(game, each)));
    const growth = this.#card.loyalty === undefined ? undefined : own.find(({ ability }) => ability === 0);
    const action = aim ?? growth ?? actions.find(({ kind }) => kind === 'play');
    this.#spent = own.filter((each) => each.kind === 'activate');
    if (action === undefined) return false;
    if (aim) this.#met.add(this.#goalOf(game, aim));
    const verdict = game.answer(action);
    if (!verdict.ok) throw new Error(`An offered action was refused: ${verdict.reason}`);
    return true;
  }

  /** The bot, less the card's abilities that have been used, since one of those may spend the card. */
  sparing(bot) {
    const without = (decision) => ({
      ...decision,
      actions: decision.actions.filter((each) => !this.#spent.includes(each)),
    });
    return {
      answer: (decision, ...sight) => bot.answer(decision.kind === 'priority' ? without(decision) : decision, ...sight),
    };
  }

  startGame() {
    this.#objects = {};
  }
}

function play(game, bot, goals, isSparing) {
  let lastTurn = LAST_TURN;
  let [turn, choices] = [0, 0];
  goals.startGame();
  for (let answers = 0; game.decision !== null && game.turn <= lastTurn; answers++) {
    if (answers === MOST_ANSWERS) throw new Error(`It had not ended after ${MOST_ANSWERS} answers.`);
    const isDone = goals.open.length === 0;
    if (isDone) lastTurn = Math.min(lastTurn, game.turn + TURNS_AFTER);
    if (game.turn !== turn) [turn, choices] = [game.turn, 0];
    const hasPriority = game.decision.kind === 'priority';
    if (hasPriority && ++choices > MOST_CHOICES) game.answer(PASS);
    else if (isDone || !hasPriority || !goals.pursue(game))
      answerWith(game, isDone || !isSparing ? bot : goals.sparing(bot));
    const broken = game.brokenInvariants();
    if (broken.length > 0) throw new Error(`Broken invariant: ${broken.join('; ')}`);
  }
  if (game.outcome?.kind === 'exhausted') throw new Error(`It outgrew the limit on ${game.outcome.limit}.`);
}

let loaded;

function load(options) {
  const catalog = loadCatalog(options);
  return { catalog, builders: [true, false].map((isPlain) => deckBuilder(catalog.all(), catalog, isPlain)) };
}

/** The result depends on the catalog, the seed and the card alone. */
export default function exercise({ options, slug, seed, games }) {
  loaded ??= load(options);
  const { catalog, builders } = loaded;
  const card = catalog.get(slug);
  const goals = new Goals(card);
  const errors = [];
  let played = 0;
  for (; played < games && goals.open.length > 0 && errors.length === 0; played++) {
    const gameSeed = `${seed}/${card.name}/${played}`;
    const deck = builders[played % builders.length](card, new Dice(gameSeed));
    let game;
    try {
      game = Game.start({ decks: [deck, deck], life: LIFE, seed: gameSeed, cardPool: catalog.all });
      play(game, createBot('random', gameSeed), goals, played % 4 >= 2);
    } catch (error) {
      const company = [...new Set(deck.map(({ name }) => name))];
      errors.push({ game: played, turn: game?.turn ?? 0, message: error.message, stack: error.stack, deck: company });
    }
  }
  const unused = goals.open.filter((goal) => goal !== PLAY);
  return { name: card.name, games: played, isPlayed: !goals.open.includes(PLAY), unused, errors };
}
