import { describe, expect, it } from 'vitest';
import { bear, sorcery } from '../../../../tests/support/text-fixtures.ts';
import type { CardDefinition } from '../../../language/card.ts';
import { validateCard } from '../../../language/validate.ts';
import { printCard, readText } from '../../index.ts';

/** What a spell with this text means, in the printer's words, or null if it is refused. */
function retold(text: string, card: CardDefinition = { ...sorcery(), cost: '{R}' }): string | null {
  const reading = readText(text, card);
  const read = reading.ok ? validateCard({ ...card, abilities: reading.abilities }).definition : null;
  if (!reading.ok || read === null) return null;
  expect(readText(printCard(read), card)).toEqual(reading);
  return printCard(read);
}

describe('Oracle wordings read as what they mean', () => {
  it.each<[string, string?]>([
    ["Sacrifice a land. If you can't, you lose 2 life."],
    ['Discard a card. If you do, draw two cards.'],
    ['Surveil 2. When you do, tap target creature.'],
    ['Draw X cards and you lose X life, where X is the number of cards in your hand.'],
    [
      "Counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard.",
    ],
    ["Put target creature into its owner's library third from the top."],
    ['Your life total becomes 10.'],
    ['For each land you control, create a Food token.', 'Create a Food token for each land you control.'],
    [
      'Put a +1/+1 counter on each Elf you control. Those Elves gain reach until end of turn.',
      'Put a +1/+1 counter on each Elf you control. Elves you control gain reach until end of turn.',
    ],
    ['Add an additional {G}.', 'Add {G}.'],
    ["Double target creature's power until end of turn."],
    [
      'Test Spell deals 1 damage to target creature. If you control a Swamp, it deals 3 damage instead.',
      'Test Spell deals 1 damage to target creature. If you control a Swamp, Test Spell deals 3 damage to it instead.',
    ],
    ['Destroy target creature at end of combat.', 'Choose target creature. At end of combat, destroy it.'],
    ['Destroy target artifact and target land.', 'At the same time, destroy target artifact and destroy target land.'],
    [
      'You may pay {1}. If you do, tap target creature. It gains flying until end of turn.',
      'You may pay {1}. If you do, tap target creature and that creature gains flying until end of turn.',
    ],
  ])('%s', (text, meaning = text) => expect(retold(text)).toBe(meaning));

  it.each([
    ['Put a card you own from exile into your graveyard. If you do, draw a card.', true],
    [
      "Put a land card from your hand onto the battlefield. If you don't put a card onto the battlefield, scry 1.",
      true,
    ],
    [
      "Put a land card from your hand onto the battlefield. If you didn't put a card onto the battlefield this way, scry 1.",
      undefined,
    ],
    ['Discard a card. If you do, draw a card.', undefined],
    ['Return target creature card from your graveyard to the battlefield. When you do, draw a card.', undefined],
  ])('whether a diverted card counts in "%s" (CR 118.12)', (text, counts) => {
    const { abilities } = readText(text, sorcery());
    expect(abilities[0].effects[1].condition.amount).toEqual({ of: 'this_way', ref: 'result', or_diverted: counts });
  });

  it('"it" after a condition is what the condition is about', () => {
    const text =
      '{T}: Look at the top card of your library. If it shares a creature type with this creature, you may reveal it.';
    expect(readText(text, bear())).toMatchObject({
      abilities: [{ effects: [{ as: 'result' }, { effects: [{ effects: [{ subject: { ref: 'result' } }] }] }] }],
    });
  });

  it('a discarded card is "it" in its own ability', () => {
    expect(readText('Discard Test Bear: It deals 2 damage to any target.', bear())).toMatchObject({
      abilities: [{ zone: 'hand', effects: [{ do: 'damage', amount: 2 }] }],
    });
  });

  it('"all other cards revealed this way" are the rest', () => {
    const text =
      'Reveal cards from the top of your library until you reveal a land card. Put that card into your hand and exile all other cards revealed this way.';
    expect(readText(text, sorcery())).toMatchObject({
      abilities: [{ effects: [{ as: 'result' }, { to: 'hand' }, { subject: { rest: 'result' }, to: 'exile' }] }],
    });
  });
});

describe('what cannot be said exactly is refused', () => {
  it.each([
    'Destroy target creature. You gain 2 life. If you control a Swamp, exile it instead.',
    'Destroy target creature. If you control a Swamp, instead destroy target land.',
    'Exile target creature. Return it to the battlefield at the beginning of the next end step. It gains haste.',
    'Sacrifice two lands. If you do, draw a card.',
    "Target creature can't block this turn unless its controller pays {1}.",
  ])('%s', (text) => {
    expect(retold(text)).toBeNull();
    expect(retold(`{T}: ${text}`, bear())).toBeNull();
  });
});
