import { expect, test } from 'vitest';
import { catalog, give, randomGame, wander } from '../../tests/support/wanderer.ts';
import { type Decision, Game, type PlacedObject, type View } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { actionLabel, entityLabel, groupQuestion, itemLabel, optionLabel, promptFor, rulesText } from './prompts.ts';

const voice = { viewer: 0, names: ['Ada', 'Bo', 'Cy', 'Di'] };

function placed(name: string, zone: PlacedObject['zone'], more: Partial<PlacedObject> = {}): PlacedObject {
  return { what: { card: catalog.get(name) }, zone, owner: 0, ...more };
}

function gameWith(...objects: PlacedObject[]): Game {
  return Game.fromPosition({ seed: 1, players: [{}, {}], active: 0, step: 'main1', objects });
}

function labelsOf(decision: Decision, view: View): string[] {
  const own = { ...voice, viewer: decision.seat };
  switch (decision.kind) {
    case 'priority':
      return decision.actions.map((action) => actionLabel(action, view, own));
    case 'select':
      return decision.groups.flatMap(({ options }, index) => [
        groupQuestion(decision, index, view, own),
        ...options.map((entity) => entityLabel(entity, view, own)),
      ]);
    case 'option':
      return decision.options.map((option) => optionLabel(option, decision, view, own));
    case 'order':
      return decision.items.map((item) => itemLabel(item, view, own));
    default:
      return [];
  }
}

test('a card that is chosen for a hand is said to go into yours', () => {
  const lands = Array.from({ length: 4 }, () => placed('Swamp', 'battlefield'));
  const library = ['Murder', 'Duress'].map((name) => placed(name, 'library'));
  const game = gameWith(...lands, ...library, placed("Liliana's Spoils", 'hand'));
  give(game, game.decision.actions[1]);
  while (game.decision.kind === 'priority') give(game, { kind: 'pass' });
  expect(labelsOf(game.decision, game.view(0))[0]).toBe(
    "Liliana's Spoils: you may choose a card to put into your hand",
  );
});

test('life that may be paid is asked for as a payment', () => {
  const when = { event: 'move', subject: 'this', to: 'battlefield' } as const;
  const card: CardDefinition = {
    version: 1,
    name: 'Toll Road',
    types: ['land'],
    abilities: [{ kind: 'replacement', when, unless: { do: 'lose_life', amount: 2 }, enters: { tapped: true } }],
  };
  const game = gameWith({ what: { card }, zone: 'hand', owner: 0 });
  give(game, game.decision.actions[1]);
  expect(promptFor(game.decision, game.view(0), voice).question).toBe('Toll Road: Pay 2 life?');
});

test('several explorers are asked for one at a time', () => {
  const card: CardDefinition = {
    version: 1,
    name: 'Spread Out',
    cost: '{0}',
    types: ['instant'],
    abilities: [{ kind: 'spell', effects: [{ do: 'explore', subject: { class: { type: 'creature' } } }] }],
  };
  const creatures = ['Walking Corpse', 'Centaur Courser'].map((name) => placed(name, 'battlefield'));
  const game = gameWith(...creatures, { what: { card }, zone: 'hand', owner: 0 });
  give(game, game.decision.actions[1]);
  while (game.decision.kind === 'priority') give(game, { kind: 'pass' });
  expect(labelsOf(game.decision, game.view(0))).toEqual([
    'Spread Out: choose which explores next',
    'Walking Corpse 2/2 (yours)',
    'Centaur Courser 3/3 (yours)',
  ]);
});

test('a target prompt names the spell, and tells namesakes apart', () => {
  const courser = placed('Centaur Courser', 'battlefield', { owner: 1 });
  const game = gameWith(placed('Mountain', 'battlefield'), placed('Shock', 'hand'), courser, {
    ...courser,
    tapped: true,
  });
  expect(labelsOf(game.decision, game.view(0))).toEqual(['Go to combat', 'Cast Shock {R}']);
  give(game, game.decision.actions[1]);
  expect(labelsOf(game.decision, game.view(0)).sort()).toEqual([
    'Bo (20 life)',
    "Centaur Courser #1 3/3 (Bo's)",
    "Centaur Courser #2 3/3 (Bo's, tapped)",
    'Choose a target for Shock',
    'You (20 life)',
  ]);
});

test('rules text includes granted abilities', () => {
  const game = gameWith(
    placed('Centaur Courser', 'battlefield'),
    placed('Infernal Scarring', 'battlefield', { attachedTo: { index: 0 } }),
  );
  const view = game.view(0);
  expect(rulesText(view.objects[view.battlefield[0]], view)).toEqual(['When this creature dies, draw a card.']);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'every decision of random game %i has a question and labels',
  (seed) => {
    const { game, roll } = randomGame(seed);
    const faulty: string[] = [];
    wander(game, roll, () => {
      const { decision } = game;
      if (decision.kind === 'priority' && decision.actions.length === 1) return;
      const view = game.view(decision.seat);
      const { question, context } = promptFor(decision, view, { ...voice, viewer: decision.seat });
      const texts = [question, ...context, ...labelsOf(decision, view)];
      faulty.push(...texts.filter((text) => /^\s*$|undefined|null|NaN|\[object|hidden card/.test(text)));
    });
    expect(faulty).toEqual([]);
  },
);
