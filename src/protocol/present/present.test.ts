import { describe, expect, test } from 'vitest';
import { staged } from '../../../tests/support/staged-table.ts';
import { bundledCatalog } from '../../catalog/lookup.ts';
import { type Answer, type Game, PASS } from '../../engine/index.ts';
import { UNSAID } from '../rules-text.ts';
import type { Voice } from '../voice.ts';
import { cardSchema } from '../wire/card.ts';
import type { WireDecision } from '../wire/decision.ts';
import type { WireObject } from '../wire/view.ts';
import { presentDecision } from './decision.ts';
import { presentCard } from './face.ts';
import { presentView } from './view.ts';

const catalog = bundledCatalog();
const voice: Voice = { viewer: 0, names: ['Ada', 'Ben'], unnumbered: true };

function shown(game: Game, name: string): WireObject {
  const found = Object.values(presentView(game.view(0), voice, catalog.find).objects).find(
    (each) => each.name === name,
  );
  if (found === undefined) throw new Error(`${name} is not in view.`);
  return found;
}

function asked(game: Game): WireDecision {
  if (game.decision === null) throw new Error('The game is over.');
  const pacing = { stops: { mine: [], theirs: [] }, fullControl: false };
  return presentDecision(game.decision, { game, view: game.view(0), voice, pacing });
}

function cast(game: Game, name: string, ...answers: Answer[]): void {
  for (const answer of [{ kind: 'cast', card: shown(game, name).id } as const, ...answers])
    expect(game.answer(answer)).toEqual({ ok: true });
}

test('every bundled card fits the schema, and has its text', () => {
  const cards = catalog.all().map((card) => cardSchema.parse(presentCard(card, [])));
  expect(cards.filter(({ text }) => text.some(({ line }) => line === UNSAID))).toEqual([]);
});

test.each([
  ['Forest', ['G']],
  ['Highland Lake', ['U', 'R']],
  ['Manalith', ['W', 'U', 'B', 'R', 'G']],
  ['Shock', []],
])('%s produces %j, in the gallery and on the table', (name, letters) => {
  expect(presentCard(catalog.get(name), []).produces).toEqual(letters);
  expect(shown(staged([{ hand: [name] }, {}]), name).produces).toEqual(letters);
});

describe('a permanent', () => {
  test.each([
    ['Centaur Courser', true],
    ['Snapping Drake', false],
  ])('such as %s lists its effects, and marks flying as granted: %s', (name, granted) => {
    const game = staged([{ battlefield: [name, 'Plains', 'Plains'], hand: ['Mighty Leap'] }, {}]);
    cast(game, 'Mighty Leap', PASS, PASS);
    expect(shown(game, name)).toMatchObject({
      text: [{ line: 'Flying', granted }],
      effects: [{ source: 'Mighty Leap', text: 'Gets +2/+2 and has flying until end of turn.' }],
    });
  });

  test('with hexproof from something is not said to have all of hexproof', () => {
    const game = staged([{ battlefield: ['Elenda, Saint of Dusk', 'Vine Mare'] }, {}]);
    expect(shown(game, 'Elenda, Saint of Dusk').keywords).toEqual(['lifelink', 'hexproof from instants']);
    expect(shown(game, 'Vine Mare').keywords).toEqual(['hexproof']);
  });

  test('keeps the star that is printed on it', () => {
    const game = staged([{ battlefield: ['Enigma Drake'], graveyard: ['Shock'] }, {}]);
    expect(shown(game, 'Enigma Drake')).toMatchObject({ power: 1, printedPower: '*', printedToughness: '4' });
  });
});

test('the stack reads as a sentence, with no numbers on namesakes', () => {
  const game = staged([
    { battlefield: ['Mountain'], hand: ['Shock'] },
    { battlefield: ['Centaur Courser', 'Centaur Courser'] },
  ]);
  cast(game, 'Shock', { kind: 'select', picks: [[shown(game, 'Centaur Courser').id]] });
  expect(shown(game, 'Shock').stack).toMatchObject({
    sentence: 'You cast Shock, targeting Centaur Courser',
    does: 'Shock deals 2 damage to any target.',
  });
  expect(asked(game)).toMatchObject({ passLabel: 'Resolve Shock' });
});

test('priority offers each play with its payment, and says why the rest cannot be played', () => {
  const battlefield = ['Mountain', 'Forest', "Marauder's Axe", 'Frilled Sea Serpent'];
  const game = staged([{ battlefield, hand: ['Shock', 'Murder'] }, {}]);
  const id = (name: string): number => shown(game, name).id;
  const decision = asked(game);
  expect(decision).toMatchObject({
    passLabel: 'Pass to attackers',
    offers: [
      { label: 'Cast Shock', taps: [id('Mountain')], isManaAbility: false },
      { label: 'Equip {2}', object: id("Marauder's Axe") },
      { label: '{T}: Add {R}.', isManaAbility: true },
      { label: '{T}: Add {G}.', isManaAbility: true },
    ],
  });
  expect(Object.keys(decision.whyNot).map(Number)).toEqual([id('Frilled Sea Serpent'), id('Murder')]);
});

test('an attack says why a creature cannot join it', () => {
  const battlefield = ['Centaur Courser', 'Wall of Mist'];
  const game = staged([{ battlefield }, {}], { step: 'declare_attackers', declaring: 0 });
  expect(asked(game).whyNot).toEqual({ [shown(game, 'Wall of Mist').id]: 'It has defender.' });
});

test('two abilities of one printed cost each show what they would really tap', () => {
  const relic = (name: string, discount?: number) => ({
    version: 1,
    name,
    types: ['artifact'],
    abilities: [{ kind: 'activated', cost: { mana: '{2}' }, discount, effects: [{ do: 'gain_life', amount: 1 }] }],
  });
  const { offers } = asked(staged([{ battlefield: [relic('Dear'), relic('Cheap', 1), 'Forest', 'Forest'] }, {}]));
  expect(offers.filter(({ isManaAbility }) => !isManaAbility).map(({ taps }) => taps.length)).toEqual([2, 1]);
});
