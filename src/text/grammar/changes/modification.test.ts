import { describe, it } from 'vitest';
import { bear, expectText, sorcery, tapper } from '../../../../tests/support/text-fixtures.ts';
import type { Duration, Modification } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import type { Rule } from '../../../language/rule.ts';

const target: Subject = { target: { type: 'creature' } };
const yours: Subject = { class: { type: 'creature', controller: 'you' } };
const pump: Modification = { power: 1, toughness: -1 };
const keyword: Modification = { gain: ['flying'] };
const restriction: Modification = { rules: [{ rule: 'cant_block' }] };
const ability: Modification = {
  gain: [{ kind: 'activated', cost: { mana: '{1}' }, effects: [{ do: 'untap', subject: 'this' }] }],
};

describe('every subject takes every payload', () => {
  it.each<[string, Subject, Modification]>([
    ['This creature gets +1/-1 until end of turn.', 'this', pump],
    ['This creature gains flying until end of turn.', 'this', keyword],
    ["This creature can't block this turn.", 'this', restriction],
    ['Until end of turn, this creature gains "{1}: Untap this creature."', 'this', ability],
    ['Target creature gets +1/-1 until end of turn.', target, pump],
    ['Target creature gains flying until end of turn.', target, keyword],
    ["Target creature can't block this turn.", target, restriction],
    ['Until end of turn, target creature gains "{1}: Untap this creature."', target, ability],
    ['Creatures you control get +1/-1 until end of turn.', yours, pump],
    ['Creatures you control gain flying until end of turn.', yours, keyword],
    ["Creatures you control can't block this turn.", yours, restriction],
    ['Until end of turn, creatures you control gain "{1}: Untap this creature."', yours, ability],
  ])('%s', (text, subject, change) =>
    expectText(tapper({ do: 'modify', subject, change, until: 'end_of_turn' }), `{T}: ${text}`),
  );
});

describe('every duration has words', () => {
  it.each<[string, Duration]>([
    ['Target creature gains flying until end of turn.', 'end_of_turn'],
    ['Target creature gains flying until end of combat.', 'end_of_combat'],
    ['Until your next turn, target creature gains flying.', 'your_next_turn'],
    ['Target creature gains flying for as long as this creature remains on the battlefield.', 'source_leaves'],
    ['Target creature gains flying.', 'indefinitely'],
    ['Target creature gains flying through your next untap step.', { next_untap_of: 'you' }],
  ])('%s', (text, until) =>
    expectText(tapper({ do: 'modify', subject: target, change: keyword, until }), `{T}: ${text}`),
  );
});

describe('every part of a payload has words', () => {
  it.each<[string, Modification]>([
    ['becomes a copy of this creature', { copy: 'this' }],
    [
      'loses all abilities and becomes a blue Frog with base power and toughness 0/1',
      {
        colors: { set: ['blue'] },
        subtypes: { set: ['Frog'] },
        base: { power: 0, toughness: 1 },
        lose: 'all_abilities',
      },
    ],
    [
      'becomes a legendary artifact in addition to its other types',
      { supertypes: { add: ['legendary'] }, types: { add: ['artifact'] } },
    ],
    ['becomes red in addition to its other colors', { colors: { add: ['red'] } }],
    [
      "isn't an artifact and loses all creature types",
      { types: { remove: ['artifact'] }, subtypes: { remove_all: 'creature' } },
    ],
    [
      'loses flying and trample and gains ward {2}',
      { lose: ['flying', 'trample'], gain: [{ kind: 'ward', cost: { mana: '{2}' } }] },
    ],
    ['has base toughness 4', { base: { toughness: 4 } }],
    ['is controlled by you and gets +1/+0', { power: 1, controller: 'you' }],
  ])('target creature %s', (text, change) =>
    expectText(
      tapper({ do: 'modify', subject: target, change, until: 'indefinitely' }),
      `{T}: Target creature ${text}.`,
    ),
  );

  it('power and toughness are switched', () =>
    expectText(
      sorcery({ do: 'modify', subject: target, change: { switch: true }, until: 'end_of_turn' }),
      "Switch target creature's power and toughness until end of turn.",
    ));
});

describe('every rule has words', () => {
  const hand: Subject = { class: { type: 'creature', zone: 'hand', owner: 'you' } };
  const spells: Subject = { class: { type: 'artifact', zone: 'stack', controller: 'opponent' } };
  it.each<[string, Subject, Rule]>([
    ["This creature can't attack.", 'this', { rule: 'cant_attack' }],
    [
      "This creature can't block artifact creatures.",
      'this',
      { rule: 'cant_block', attackers: { type: ['artifact', 'creature'] } },
    ],
    [
      "This creature can't be blocked by creatures with flying.",
      'this',
      { rule: 'cant_be_blocked', by: { type: 'creature', keyword: 'flying' } },
    ],
    ["This creature can't be blocked except by three or more creatures.", 'this', { rule: 'blocker_count', min: 3 }],
    ['This creature can block any number of creatures.', 'this', { rule: 'extra_blocks', count: 'any' }],
    ['Creatures you control attack each combat if able.', yours, { rule: 'must_attack' }],
    ['This creature blocks each combat if able.', 'this', { rule: 'must_block' }],
    ['This creature must be blocked if able.', 'this', { rule: 'must_be_blocked', by: 'any' }],
    ['All creatures able to block this creature do so.', 'this', { rule: 'must_be_blocked', by: 'all' }],
    [
      'This creature assigns combat damage equal to its toughness rather than its power.',
      'this',
      { rule: 'assigns_toughness' },
    ],
    ["Creatures you control don't untap during their controllers' untap steps.", yours, { rule: 'doesnt_untap' }],
    ["This creature can't be destroyed.", 'this', { rule: 'cant_be_destroyed' }],
    ["This creature's activated abilities can't be activated.", 'this', { rule: 'cant_be_activated' }],
    ["Artifact spells your opponents cast can't be countered.", spells, { rule: 'cant_be_countered' }],
    ["Damage that would be dealt by this creature can't be prevented.", 'this', { rule: 'damage_cant_be_prevented' }],
    ["You can't get counters.", 'you', { rule: 'cant_get_counters' }],
    [
      "This creature can't be the target of spells or abilities your opponents control from red sources.",
      'this',
      { rule: 'cant_be_targeted', by: 'opponent', from: { type: 'any', color: 'red' } },
    ],
    [
      "This creature can't be enchanted or equipped by artifacts.",
      'this',
      { rule: 'cant_be_attached', by: { type: 'artifact' } },
    ],
    [
      "Creatures you control can attack as though they didn't have defender.",
      yours,
      { rule: 'ignore_keyword', keyword: 'defender' },
    ],
    [
      'You may cast creature spells from your hand without paying their mana costs.',
      hand,
      { rule: 'may_cast', free: true },
    ],
    ['You may play the top card of your library.', { top: 1 }, { rule: 'may_play' }],
    ['You may cast creature spells from your hand as though they had flash.', hand, { rule: 'instant_timing' }],
    ["Creature cards in your hand can't be cast.", hand, { rule: 'cant_be_cast' }],
    [
      'Artifact spells your opponents cast cost {1} more to cast for each land you control.',
      spells,
      { rule: 'cost_change', generic: { per: { type: 'land', controller: 'you' } } },
    ],
    ['Players have no maximum hand size.', { class: 'player' }, { rule: 'no_maximum_hand_size' }],
    ['You may play two additional lands on each of your turns.', 'you', { rule: 'extra_lands', count: 2 }],
    ["Your opponents can't gain life.", { class: 'opponent' }, { rule: 'cant_gain_life' }],
  ])('%s', (text, subject, rule) => expectText(bear({ kind: 'static', subject, change: { rules: [rule] } }), text));
});
