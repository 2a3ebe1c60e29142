// Puts a valid card through all that will meet it: the printer, the catalog, the draft bot, and games between bots that
// are checked, shown and narrated. It throws at the first fault.
import { answerWith, type BotName, createBot } from '../../src/bots/index.ts';
import { catalogOf } from '../../src/catalog/lookup.ts';
import { indexCard } from '../../src/catalog/search/indexed-card.ts';
import { colorIdentity } from '../../src/decks/color-identity.ts';
import { entryFor, Game } from '../../src/engine/index.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { ratingOf } from '../../src/limited/rating.ts';
import { narrate } from '../../src/protocol/narrate.ts';
import { presentDecision } from '../../src/protocol/present/decision.ts';
import { presentCard } from '../../src/protocol/present/face.ts';
import { presentView } from '../../src/protocol/present/view.ts';
import { decisionSchema } from '../../src/protocol/wire/decision.ts';
import { DEFAULT_PACING } from '../../src/server/table/pacing.ts';
import { instant, place } from './positions.ts';

const LIMITS = { effort: 1_000_000, board: 150, objects: 5000, steps: 300 };
const TURNS = 4;
const MOST_ANSWERS = 250;

const LAND: CardDefinition = {
  version: 1,
  name: 'Test Land',
  types: ['land'],
  abilities: [
    {
      kind: 'activated',
      cost: { tap: true },
      effects: [{ do: 'add_mana', mana: ['{W}', '{U}', '{B}', '{R}', '{G}', '{C}'] }],
    },
  ],
};
const ELF: CardDefinition = {
  version: 1,
  name: 'Test Elf',
  cost: '{G}',
  types: ['creature'],
  subtypes: ['Elf'],
  power: 2,
  toughness: 2,
};
const ZAP = instant({ do: 'damage', subject: { target: 'any' }, amount: 2 });

function gameAround(card: CardDefinition, rival: CardDefinition, seed: number) {
  const seats = seed % 4 === 3 ? [0, 1, 2] : [0, 1];
  const objects = seats.flatMap((seat) => [
    ...place(seat, 'battlefield', ELF, ELF, ...Array(7).fill(LAND)),
    ...place(seat, 'hand', card, seat === 0 ? card : rival, ELF, ZAP),
    ...place(seat, 'graveyard', card, ELF, ZAP),
    ...place(seat, 'library', rival, LAND, card, ELF, ZAP, LAND, ELF, LAND),
  ]);
  return Game.fromPosition({
    seed,
    players: seats.map(() => ({})),
    objects,
    active: 0,
    step: 'main1',
    log: true,
    limits: LIMITS,
  });
}

function show(game: Game, cardNamed: (name: string) => CardDefinition | undefined) {
  const viewer = game.decision?.seat ?? 0;
  const view = game.view(viewer);
  const voice = { viewer, names: ['A', 'B', 'C'] };
  presentView(view, voice, cardNamed);
  if (game.decision)
    decisionSchema.parse(presentDecision(game.decision, { game, view, voice, pacing: DEFAULT_PACING }));
}

/** `rival` is another card to meet. Returns whether the card was cast or played. */
export function tryCard(card: CardDefinition, rival: CardDefinition, seed: number, bots: readonly BotName[]): boolean {
  const catalog = catalogOf([card]);
  presentCard(card, []);
  indexCard(card, catalog, { identity: colorIdentity(card), barredFrom: [] });
  if (!Number.isFinite(ratingOf(card))) throw new Error('Its rating is no number.');
  const game = gameAround(card, rival, seed);
  const players = [0, 1, 2].map((seat) => createBot(bots[(seat + seed) % bots.length], `${seed}/${seat}`));
  const lastTurn = game.turn + TURNS;
  for (let answers = 0; game.decision !== null && game.turn < lastTurn && answers < MOST_ANSWERS; answers++) {
    if (game.decision.kind !== 'priority' || answers % 16 === 0) show(game, catalog.find);
    if (answerWith(game, players[game.decision.seat]).kind === 'pass' && answers % 4 !== 0) continue;
    const broken = game.brokenInvariants();
    if (broken.length > 0) throw new Error(broken.join('; '));
  }
  show(Game.restore(JSON.parse(JSON.stringify(game.save()))), catalog.find);
  const entries = game.takeLog().map((record) => entryFor(record, 'referee'));
  narrate(entries, { viewer: 'referee', names: ['A', 'B', 'C'] });
  const names = [card.name, card.back?.name];
  return entries.some(({ kind, subject }) => (kind === 'cast' || kind === 'play') && names.includes(subject?.name));
}
