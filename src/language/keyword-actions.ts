// The keyword actions of CR 701 that are defined by simpler ones.

import type { Effect, EffectOf, Verb } from './ability.ts';
import type { Amount, Filter, Subject } from './axes.ts';
import { atLeast, creatureToken, digFor, grow, thisIs } from './keywords/meaning.ts';
import type { Zone } from './vocabulary.ts';

export const DEFINED_VERBS = [
  ...(['adapt', 'amass', 'bolster', 'connive', 'discover', 'explore', 'investigate', 'monstrosity'] as const),
  ...(['earthbend', 'learn', 'populate', 'proliferate', 'regenerate'] as const),
] as const satisfies readonly Verb[];
export type DefinedAction = EffectOf<(typeof DEFINED_VERBS)[number]>;

const VERBS: ReadonlySet<Verb> = new Set(DEFINED_VERBS);

export function isDefinedAction(effect: Effect): effect is DefinedAction {
  return VERBS.has(effect.do);
}

/** In a definition, this names the action's subject, X is its amount, and `you` is whoever does it. */
export const PERFORMER = 'it';

const IT: Subject = { ref: PERFORMER };
const X: Amount = { of: 'x' };
const PICKED: Subject = { ref: 'picked' };
const YOURS: Filter = { type: 'creature', controller: 'you' };
const NONLAND: Filter = { type: 'any', not: { type: 'land' } };

function amass(subtype: string): Effect[] {
  const army: Filter = { ...YOURS, subtype: 'Army' };
  return [
    {
      do: 'if',
      condition: { not: atLeast(1, { per: army }) },
      effects: [{ do: 'create', token: creatureToken(['black'], [subtype, 'Army'], 0) }],
    },
    { do: 'put_counters', subject: { choose: army }, counter: '+1/+1', amount: X, as: 'picked' },
    {
      do: 'if',
      condition: { not: { subject: PICKED, matches: { subtype } } },
      effects: [{ do: 'modify', subject: PICKED, change: { subtypes: { add: [subtype] } }, until: 'indefinitely' }],
    },
  ];
}

function returnsFrom(to: Zone): Effect {
  const back: Effect = { do: 'move', subject: 'event_subject', to: 'battlefield', enters: { tapped: true } };
  return {
    do: 'delay',
    when: { event: 'move', subject: IT, from: 'battlefield', to },
    effects: [back],
    until: 'indefinitely',
  };
}

const DEFINITIONS: Readonly<Record<Exclude<DefinedAction['do'], 'amass'>, readonly Effect[]>> = {
  adapt: [{ do: 'if', condition: { not: thisIs({ counter: '+1/+1' }) }, effects: [grow('this', X)] }],
  bolster: [
    grow(
      { choose: { ...YOURS, toughness: { equals: { of: 'toughness', subject: { class: YOURS }, take: 'least' } } } },
      X,
    ),
  ],
  connive: [
    { do: 'draw', amount: 1 },
    { do: 'discard', subject: { choose: { type: 'any', zone: 'hand' } }, as: 'picked' },
    { do: 'if', condition: { subject: PICKED, matches: NONLAND }, effects: [grow(IT)] },
  ],
  discover: digFor({ ...NONLAND, mana_value: { max: X } }, [{ do: 'move', subject: { ref: 'found' }, to: 'hand' }]),
  earthbend: [
    {
      do: 'modify',
      subject: IT,
      change: { types: { add: ['creature'] }, base: { power: 0, toughness: 0 }, gain: ['haste'] },
      until: 'indefinitely',
    },
    grow(IT, X),
    returnsFrom('graveyard'),
    returnsFrom('exile'),
  ],
  explore: [
    { do: 'reveal', subject: { top: 1 }, as: 'picked' },
    {
      do: 'if',
      condition: { subject: PICKED, matches: { type: 'land' } },
      effects: [{ do: 'move', subject: PICKED, to: 'hand' }],
      otherwise: [grow(IT), { do: 'may', effects: [{ do: 'move', subject: PICKED, to: 'graveyard' }] }],
    },
  ],
  investigate: [{ do: 'create', token: 'Clue' }],
  learn: [
    {
      do: 'may',
      effects: [{ do: 'discard', subject: { choose: { type: 'any', zone: 'hand' } } }],
      if_done: [{ do: 'draw', amount: 1 }],
      otherwise: [{ do: 'wish', for: { subtype: 'Lesson' } }],
    },
  ],
  monstrosity: [
    {
      do: 'if',
      condition: { not: thisIs({ designation: 'monstrous' }) },
      effects: [grow('this', X), { do: 'designate', subject: 'this', designation: 'monstrous' }],
    },
  ],
  populate: [
    { do: 'choose', subject: { choose: { ...YOURS, token: true } }, as: 'picked' },
    { do: 'create', enters: { copy: PICKED } },
  ],
  proliferate: [
    { do: 'put_counters', subject: { choose: ['player', { type: 'permanent' }], count: 'any' }, amount: 1 },
  ],
  regenerate: [
    { do: 'replace', when: { event: 'destroy', subject: IT }, regenerate: true, once: true, until: 'end_of_turn' },
  ],
};

export function definitionOf(action: DefinedAction): readonly Effect[] {
  return action.do === 'amass' ? amass(action.subtype) : DEFINITIONS[action.do];
}

/** A permanent does it, by way of its controller, and several do so one at a time (CR 701.44, 701.50). */
export function isOwnAction(effect: Effect): effect is EffectOf<'explore' | 'connive'> {
  return effect.do === 'explore' || effect.do === 'connive';
}
