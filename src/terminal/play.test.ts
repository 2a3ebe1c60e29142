import { expect, test } from 'vitest';
import { catalog, dice, give, randomDeck } from '../../tests/support/wanderer.ts';
import { loadFormat } from '../decks/formats.ts';
import { defaultAnswer, Game, type PlacedObject } from '../engine/index.ts';
import { type Line, render } from './ink.ts';
import { playDuel, Seating } from './play.ts';
import type { Screen } from './screen.ts';

function screenOf(type: (prompt: string) => string | undefined): Screen & { text: () => string } {
  const shown: Line[] = [];
  return {
    width: 100,
    show: (lines) => shown.push(...lines),
    read: async (prompt) => type(render(prompt, false)) ?? null,
    close: () => {},
    text: () => shown.map((line) => render(line, false)).join('\n'),
  };
}

function cards(zone: PlacedObject['zone'], owner: number, ...names: string[]): PlacedObject[] {
  return names.map((name) => ({ what: { card: catalog.get(name) }, zone, owner }));
}

/** Plays from a first main phase until the lines run out. The opponent does as little as it can, but blocks with all. */
async function transcript(objects: PlacedObject[], lines: string[], active = 0): Promise<string> {
  const libraries = [0, 1].flatMap((owner) => cards('library', owner, 'Plains', 'Plains'));
  const game = Game.fromPosition({
    seed: 1,
    players: [{}, {}],
    active,
    step: 'main1',
    objects: [...objects, ...libraries],
    log: true,
  });
  const screen = screenOf(() => lines.shift());
  const seating = new Seating(game, catalog, screen);
  for (let { decision } = game; decision !== null; { decision } = game) {
    if (decision.seat === 0) {
      if (!(await seating.decide(decision))) break;
    } else if (decision.kind === 'block') {
      give(game, {
        kind: 'block',
        blocks: decision.blockers.map(({ id, canBlock }) => ({ blocker: id, attacker: canBlock[0] })),
      });
    } else if (decision.kind === 'attack') {
      give(game, { kind: 'attack', attacks: decision.attackers.map(({ id }) => ({ attacker: id, defender: 0 })) });
    } else give(game, defaultAnswer(decision));
  }
  expect(lines).toEqual([]);
  return screen.text();
}

const burn = [...cards('battlefield', 0, 'Mountain'), ...cards('hand', 0, 'Shock', 'Centaur Courser')];

test('a cast can be cancelled, and options can be typed by name', async () => {
  const text = await transcript(burn, ['shock', 'cancel', '1', 'bot']);
  expect(text.match(/You cast Shock.*/g)).toEqual(['You cast Shock, targeting Bot.']);
  expect(text).toContain('18 life');
});

test('a mistake is explained, and the question stands', async () => {
  const text = await transcript(burn, ['7', 'shokc', 'centaur', 'why', 'look shock', 'look lightning strike', '1']);
  expect(text).toContain('There is no option 7');
  expect(text).toContain('Centaur Courser: You do not have the mana for it.');
  expect(text).toContain('Shock: It can be played.');
  expect(text).toContain('Shock deals 2 damage to any target.');
  expect(text).toContain('Lightning Strike deals 3 damage');
  expect(text).toContain('Choose a target for Shock');
});

test('mana can be made by hand', async () => {
  expect(await transcript(burn, ['mana', '1'])).toContain('mana {R}');
});

test('with an instant it stops in both main phases and at the end of the other turn; with full control, everywhere', async () => {
  const stops = async (lines: string[]) => (await transcript(burn, lines)).match(/(?<=── Turn \d+ · )[^─]+(?= )/g);
  expect(await stops(['', ''])).toEqual(['your first main phase', 'your second main phase', "Bot's end step"]);
  expect(await stops(['end'])).toEqual(['your first main phase', "Bot's end step"]);
  expect(await stops(['full', ''])).toEqual(['your first main phase', 'your beginning of combat']);
});

test('trample damage is assigned by hand, within the rules', async () => {
  const board = [...cards('battlefield', 0, 'Colossal Dreadmaw'), ...cards('battlefield', 1, 'Centaur Courser')];
  const text = await transcript(board, ['all', '1 1', '0 6', '4 2']);
  expect(text).toContain('They must add up to 6.');
  expect(text).toContain('Each blocker needs lethal damage');
  expect(text).toContain('18 life');
});

test('blocks pair numbered blockers with lettered attackers', async () => {
  const board = [
    ...cards('battlefield', 0, 'Centaur Courser'),
    ...cards('battlefield', 1, 'Walking Corpse', 'Oreskos Swiftclaw'),
  ];
  const text = await transcript(board, ['1', '1z', '1 b'], 1);
  expect(text).toContain('Say which attacker it blocks');
  expect(text).toContain('There is no attacker "z".');
  expect(text).toContain('Centaur Courser blocks Oreskos Swiftclaw.');
});

const KEYS = [
  '',
  '',
  '1',
  '1',
  '1',
  '1',
  '2',
  '3',
  '1 2',
  'all',
  'none',
  '1a',
  '1b 2a',
  'y',
  'c',
  'mana',
  'look 1',
  'why',
  'graveyard',
  'library',
  'x',
];

test.each([1, 2, 3, 4, 5, 6, 7, 8])('careless typing plays random game %i to its end', async (seed) => {
  const roll = dice(seed);
  const [deck, opposingDeck] = ['Mine', 'Theirs'].map((name) => ({
    name,
    cards: randomDeck(roll),
    sideboard: [],
    commander: [],
    notes: [],
  }));
  const screen = screenOf((prompt) => (prompt.includes('keep') ? '' : roll.pick(KEYS)));
  const { outcome } = await playDuel(
    { deck, opposingDeck, format: loadFormat('casual'), bot: 'random', seed: String(seed), catalog },
    screen,
  );
  expect(outcome?.kind).toMatch(/win|draw/);
  expect(screen.text().match(/.*(undefined|NaN|\[object).*/g)).toBeNull();
});
