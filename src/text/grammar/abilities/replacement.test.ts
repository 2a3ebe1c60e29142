import { describe, expect, it } from 'vitest';
import { bear, expectText, sorcery } from '../../../../tests/support/text-fixtures.ts';
import type { Effect, Replacement } from '../../../language/ability.ts';
import type { EventPattern } from '../../../language/event.ts';
import { readText } from '../../index.ts';

const enters: EventPattern = { event: 'move', subject: 'this', to: 'battlefield' };

describe('standing replacements', () => {
  it.each<[string, Replacement]>([
    [
      "As this creature enters, you may pay 2 life. If you don't, it enters tapped.",
      { when: enters, unless: { do: 'lose_life', amount: 2 }, enters: { tapped: true } },
    ],
    [
      'If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.',
      { when: { event: 'create', player: 'you', by_effect: true }, amount: { of: 'event', times: 2 } },
    ],
    [
      'If one or more charge counters would be put on this creature, that many plus one charge counters are put on it instead.',
      {
        when: { event: 'put_counters', counter: 'charge', subject: 'this' },
        amount: { of: 'sum', amounts: [{ of: 'event' }, 1] },
      },
    ],
    [
      'If this creature would be destroyed, regenerate it.',
      { when: { event: 'destroy', subject: 'this' }, regenerate: true },
    ],
    [
      'All damage that would be dealt to you is dealt to this creature instead.',
      { when: { event: 'damage', subject: 'you' }, redirect: 'this' },
    ],
  ])('%s', (text, replacement) => expectText(bear({ kind: 'replacement', ...replacement }), text));

  it('damage "to and dealt by" is two of them', () => {
    expect(readText('Prevent all damage that would be dealt to and dealt by this creature.', bear())).toEqual({
      ok: true,
      abilities: [
        { kind: 'replacement', when: { event: 'damage', subject: 'this' }, prevent: 'all' },
        { kind: 'replacement', when: { event: 'damage', source: 'this' }, prevent: 'all' },
      ],
    });
  });

  it("another player's gain is not a new amount of yours", () => {
    const text = 'If an opponent would gain life, you gain twice that much life instead.';
    expect(readText(text, bear())).not.toMatchObject({ abilities: [{ amount: { of: 'event', times: 2 } }] });
  });
});

describe('replacements that an effect makes', () => {
  it.each<[string, Effect]>([
    [
      'If a creature would die this turn, exile it instead.',
      {
        do: 'replace',
        when: { event: 'move', subject: { class: { type: 'creature' } }, from: 'battlefield', to: 'graveyard' },
        move: { to: 'exile' },
        until: 'end_of_turn',
      },
    ],
    [
      'The next 2 damage that would be dealt to you this turn is dealt to target creature instead.',
      {
        do: 'replace',
        when: { event: 'damage', subject: 'you' },
        redirect: { target: { type: 'creature' } },
        shield: 2,
        until: 'end_of_turn',
      },
    ],
  ])('%s', (text, effect) => expectText(sorcery(effect), text));

  it('"the next time" cannot count damage from several sources as once', () => {
    const text = 'The next time damage would be dealt to you this turn, prevent that damage.';
    expect(readText(text, sorcery()).ok).toBe(false);
  });

  it('a shield for each creature is not one that they share (CR 615.7)', () => {
    expect(readText('Prevent the next 1 damage that would be dealt to each creature this turn.', sorcery()).ok).toBe(
      false,
    );
  });
});
