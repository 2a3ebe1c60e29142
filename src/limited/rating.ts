// How good a card is in Limited: what the bot would gain by playing it on typical boards, less the price of its mana.
import { PATIENCE, patiently } from '../bots/heuristic/patience.ts';
import { playOf } from '../bots/heuristic/plays.ts';
import { sumOf } from '../bots/heuristic/ranking.ts';
import { Scene } from '../bots/heuristic/scene.ts';
import { permanentWorth } from '../bots/heuristic/worth.ts';
import type { Game } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { BOARDS, type Board, gameOn, ME } from './boards.ts';
import { costOf, isCreature, isLand, symbolsOf } from './traits.ts';

const PER_MANA = 1.15;
/** Many games end before a card that costs more can be cast. */
const LATE = { from: 5, perMana: 0.9 } as const;
/** The bot's gain from a spell is already net of keeping it for later, so a spell gets part of that back. */
const SPELL = { base: 2.2, perMana: 0.35 } as const;
/** How much of an ability's best use is added to the card that has it. */
const ABILITY_SHARE = { creature: 0.25, other: 1 } as const;
/** Two colours of lands seldom pay more symbols of one colour on time. */
const DEMANDING = { from: 2, perSymbol: 2 } as const;
const MOST_LANDS = 16;

interface Trial {
  /** From casting the card or activating an ability of it; null if neither can be done. */
  readonly gain: number | null;
  readonly own: number;
  /** What my other permanents are worth, beyond theirs. */
  readonly others: number;
}

function trial(game: Game, card: CardDefinition): Trial {
  const scene = new Scene(game.view(ME), ME);
  const self = [...scene.hand, ...scene.permanents].find(({ name }) => name === card.name);
  const actions = game.decision?.kind === 'priority' ? game.decision.actions : [];
  const gains = actions
    .filter((action) => ('card' in action ? action.card : 'source' in action && action.source) === self?.id)
    .flatMap((action) => playOf(scene, action)?.gain ?? []);
  const others = scene.permanents.filter((object) => object !== self);
  return {
    gain: gains.length === 0 ? null : Math.max(...gains),
    own: self === undefined ? 0 : permanentWorth(scene, self),
    others: sumOf(others, (object) => scene.side(object.controller) * permanentWorth(scene, object)),
  };
}

function ratingOn(board: Board, card: CardDefinition): number {
  const mana = costOf(card);
  const lands = Math.min(mana, MOST_LANDS);
  const inHand = trial(gameOn(board, card, 'hand', lands), card);
  const isSpell = card.types.includes('instant') || card.types.includes('sorcery') || card.subtypes?.includes('Aura');
  if (inHand.gain === null) return 0;
  if (isSpell) return Math.max(0, inHand.gain + SPELL.base - SPELL.perMana * mana);
  const game = gameOn(board, card, 'battlefield', lands);
  // A state trigger (CR 603.8) that fires at once means that the card needs something that the board lacks.
  if (game.view(ME).stack.length > 0) return 0;
  const inPlay = trial(game, card);
  const use = Math.max(0, inPlay.gain ?? 0) * ABILITY_SHARE[isCreature(card) ? 'creature' : 'other'];
  // In a game the bot takes any other permanent to be worth its cost; here it has to show what it does.
  const assumed = isCreature(card) || card.loyalty !== undefined ? 0 : inHand.own;
  return inHand.gain - assumed + use + (inPlay.others - inHand.others) - PER_MANA * mana;
}

function awkwardness(card: CardDefinition): number {
  const lateness = Math.max(0, costOf(card) - LATE.from);
  return LATE.perMana * lateness + DEMANDING.perSymbol * Math.max(0, symbolsOf(card) - DEMANDING.from);
}

const ratings = new WeakMap<CardDefinition, number>();

/** For a card that was rated on another thread. */
export function rememberRating(card: CardDefinition, rating: number): void {
  ratings.set(card, rating);
}

/** A plain 2/2 for two mana is about 2, and a land is 0. */
export function ratingOf(card: CardDefinition): number {
  if (isLand(card)) return 0;
  const rating =
    ratings.get(card) ??
    sumOf(BOARDS, (board) => patiently(PATIENCE.play, () => ratingOn(board, card)) ?? 0) / BOARDS.length -
      awkwardness(card);
  ratings.set(card, rating);
  return rating;
}
