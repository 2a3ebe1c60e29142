import { expect, it } from 'vitest';
import { ECHO_SPARK, GLADE_WARDEN, ROAMING_GIANT, SWORN_OX } from '../../tests/support/mechanic-cards.ts';
import { staged, times } from '../../tests/support/staged-table.ts';
import { type Game, PASS } from '../engine/index.ts';
import { askAttack } from './combat-forms.ts';
import type { Dialogue } from './form.ts';
import { drawObjects, findObjects } from './looking.ts';
import { askPriority } from './priority-form.ts';

/** Presses Enter at every form, and keeps what each offered. */
function dialogueIn(game: Game): Dialogue & { offered: string[][] } {
  const offered: string[][] = [];
  return {
    offered,
    scene: { view: game.view(0), voice: { viewer: 0, names: ['Ada', 'Ben'] }, width: 200 },
    ask: async ({ choices, enter }) => {
      offered.push(choices.map(({ label }) => label));
      return enter.value;
    },
  };
}

it('offers both faces of a double-faced card, and a flashback with its cost', async () => {
  const game = staged([
    { battlefield: ['Forest', ...times(2, 'Mountain')], hand: [GLADE_WARDEN], graveyard: [ECHO_SPARK] },
    {},
  ]);
  const dialogue = dialogueIn(game);
  await askPriority(game.decision, game, {}, dialogue);
  expect(dialogue.offered).toEqual([
    ['Play Warded Glade', 'Cast Glade Warden {2}{G} 3/3', 'Cast Echo Spark with flashback: {1}{R}'],
  ]);
});

it('sends an attacker only at what it may attack', async () => {
  const game = staged([{ battlefield: [SWORN_OX] }, { battlefield: ['Vivien Reid'] }], { step: 'begin_combat' });
  game.answer(PASS);
  game.answer(PASS);
  const dialogue = dialogueIn(game);
  expect(game.answer(await askAttack(game.decision, dialogue))).toEqual({ ok: true });
  expect(dialogue.offered).toEqual([['Sworn Ox 3/3 (yours) - must attack, cannot attack Ben']]);
});

it.each([
  [
    'Roaming Giant',
    'Or cast it as: Hurl Boulder {1}{R} (Instant — Adventure) Hurl Boulder deals 2 damage to any target.',
  ],
  ['Echo Spark', 'Flashback: You may cast it from your graveyard for this cost.'],
])('shows what else there is to know of %s', (name, words) => {
  const { scene } = dialogueIn(staged([{ hand: [ROAMING_GIANT, ECHO_SPARK] }, {}]));
  expect(JSON.stringify(drawObjects(findObjects(name, scene.view), scene))).toContain(words);
});
