// The keywords that give a card another way to be cast, or a cost that may be added.
import type { Ability, Cost, Effect, Modification } from '../ability.ts';
import type { Condition } from '../axes.ts';
import type { EventPattern } from '../event.ts';
import type { CastingKeyword, Payment } from '../vocabulary.ts';
import type { Meaning } from './meaning.ts';
import { atLeast, atNext, DIES, ENTERS, putAway, SACRIFICE_THIS, thisIs, whenever } from './meaning.ts';

export function exiledFromStack(condition: Condition): Meaning {
  const when: EventPattern = { event: 'move', subject: 'this', from: 'stack' };
  return { kind: 'replacement', zone: 'stack', when, if: condition, move: { to: 'exile' } };
}

/** CR 702.34a */
export function flashback(cost: Cost | undefined): Meaning[] {
  return [
    { kind: 'alternative_cost', from: 'graveyard', ...(cost === undefined ? { with_mana_cost: true } : { cost }) },
    exiledFromStack(thisIs({ paid: 'flashback' })),
  ];
}

function rushed(cost: Cost, paid: Payment, gain: readonly Ability[], ending: Effect): Meaning[] {
  return [
    { kind: 'alternative_cost', cost },
    { kind: 'epilogue', if: thisIs({ paid }), effects: [atNext('end', ending)] },
    { kind: 'static', subject: 'this', change: { gain }, while: thisIs({ paid }) },
  ];
}

const AS_AURA: Modification = {
  types: { set: ['enchantment'] },
  subtypes: { add: ['Aura'] },
  gain: [{ kind: 'enchant', what: { type: 'creature' } }],
};
const TO_HAND: Effect = { do: 'move', subject: 'this', to: 'hand' };
const SMALL_COPY: Effect = { do: 'create', enters: { copy: 'this', except: { base: { power: 1, toughness: 1 } } } };

export const CASTING_MEANINGS: Readonly<Record<CastingKeyword, (cost: Cost) => readonly Meaning[]>> = {
  bestow: (cost) => [
    { kind: 'alternative_cost', cost, becomes: AS_AURA },
    {
      kind: 'static',
      subject: 'this',
      change: AS_AURA,
      while: thisIs({ paid: 'bestow', attached_to: { class: { type: 'permanent' } } }),
    },
  ],
  warp: (cost) => [
    { kind: 'alternative_cost', cost, in_hand: true },
    { kind: 'epilogue', if: thisIs({ paid: 'warp' }), effects: [atNext('end', ...putAway({ later: true }))] },
  ],
  blitz: (cost) => rushed(cost, 'blitz', ['haste', whenever(DIES, { do: 'draw', amount: 1 })], SACRIFICE_THIS),
  buyback: (cost) => [
    { kind: 'additional_cost', cost, optional: true },
    { kind: 'epilogue', if: thisIs({ paid: 'buyback' }), effects: [TO_HAND] },
  ],
  dash: (cost) => rushed(cost, 'dash', ['haste'], TO_HAND),
  disturb: (cost) => [{ kind: 'alternative_cost', cost, from: 'graveyard', transformed: true }],
  escape: (cost) => [{ kind: 'alternative_cost', cost, from: 'graveyard' }],
  evoke: (cost) => [
    { kind: 'alternative_cost', cost },
    {
      ...whenever(ENTERS, { do: 'sacrifice', who: { controller_of: 'this' }, subject: 'this' }),
      if: thisIs({ paid: 'evoke' }),
    },
  ],
  kicker: (cost) => [{ kind: 'additional_cost', cost, optional: true }],
  multikicker: (cost) => [{ kind: 'additional_cost', cost, optional: true, repeats: true }],
  offspring: (cost) => [
    { kind: 'additional_cost', cost, optional: true },
    { ...whenever(ENTERS, SMALL_COPY), if: thisIs({ paid: 'offspring' }) },
  ],
  spectacle: (cost) => [
    { kind: 'alternative_cost', cost, if: atLeast(1, { of: 'life_lost', subject: { class: 'opponent' } }) },
  ],
  surge: (cost) => [{ kind: 'alternative_cost', cost, if: atLeast(1, { of: 'spells_cast', subject: 'you' }) }],
};
