import { describe, expect, it } from 'vitest';
import { bear, expectText } from '../../../../tests/support/text-fixtures.ts';
import type { Ability, TriggeredAbility } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import { readText } from '../../index.ts';

const scrying = (when: TriggeredAbility['when']): Ability => ({
  kind: 'triggered',
  when,
  effects: [{ do: 'scry', amount: 1 }],
});
const artifact: Subject = { class: { type: 'artifact', controller: 'you', except_this: true } };
const red: Subject = { class: { type: 'creature', color: 'red' } };

describe('words that are said once of several events', () => {
  it.each<[string, TriggeredAbility['when']]>([
    [
      'Whenever this creature or another artifact you control enters',
      [
        { event: 'move', subject: 'this', to: 'battlefield' },
        { event: 'move', subject: artifact, to: 'battlefield' },
      ],
    ],
    [
      'Whenever this creature blocks or becomes blocked by a red creature',
      [
        { event: 'block', subject: 'this', source: red },
        { event: 'blocked', subject: 'this', source: red },
      ],
    ],
    [
      'Whenever this creature attacks or dies during your turn',
      [
        { event: 'attack', subject: 'this', while: { turn: 'you' } },
        { event: 'move', subject: 'this', from: 'battlefield', to: 'graveyard', while: { turn: 'you' } },
      ],
    ],
  ])('%s', (text, when) => {
    expectText(bear(scrying(when)), `${text}, scry 1.`);
    expect(readText(`${text}, scry 1.`, bear())).toEqual({ ok: true, abilities: [scrying(when)] });
  });
});

describe('other wordings of an event', () => {
  it.each<[string, TriggeredAbility['when']]>([
    [
      'Landfall — Whenever another artifact enters the battlefield under your control',
      { event: 'move', subject: artifact, to: 'battlefield' },
    ],
    [
      "Whenever an artifact is put into an opponent's graveyard from the battlefield",
      {
        event: 'move',
        subject: { class: { type: 'artifact', owner: 'opponent' } },
        from: 'battlefield',
        to: 'graveyard',
      },
    ],
    ['Whenever you cycle or discard a card', { event: 'discard', player: 'you' }],
  ])('%s', (text, when) => {
    expect(readText(`${text}, scry 1.`, bear())).toEqual({ ok: true, abilities: [scrying(when)] });
  });

  it('a card that is cycled triggers from wherever it went (CR 702.29c)', () => {
    const cycled: Ability = {
      kind: 'triggered',
      zone: 'anywhere',
      when: { event: 'cycle', player: 'you', subject: 'this' },
      effects: [{ do: 'scry', amount: 1 }],
    };
    expectText(bear(cycled), 'When you cycle this card, scry 1.');
  });

  it.each([
    'Whenever you cast or copy a spell',
    'Whenever one or more creatures deal damage to one or more players',
    'Whenever one or more creatures attack an opponent',
    'Whenever a +1/+1 counter is put on this creature',
    'Whenever you create a token',
    'Whenever you play a card',
    'Whenever you play a land or cast a spell from exile',
    'Whenever you cast a spell or sacrifice a land during your turn',
    'Max speed — Whenever this creature attacks',
  ])('%s is refused', (text) => {
    expect(readText(`${text}, scry 1.`, bear()).ok).toBe(false);
  });
});
