// Abilities hold effects, and effects grant abilities and create tokens, so they share a file.
import type { Amount, CharacteristicFilter, Condition, Filter, Quantity, Selection, Subject } from './axes.ts';
import type { EventPattern } from './event.ts';
import type { ManaText } from './mana.ts';
import type { Rule } from './rule.ts';
import type { CardType, Color, KeywordName, OneOrMore, PlainKeyword, Supertype, Zone } from './vocabulary.ts';

export type Ability =
  Keyword | SpellAbility | AdditionalCost | ActivatedAbility | TriggeredAbility | StaticAbility | ReplacementAbility;

export type Keyword =
  | PlainKeyword
  | { readonly kind: 'enchant'; readonly what: Selection }
  | { readonly kind: 'equip' | 'ward'; readonly cost: Cost }
  | { readonly kind: 'protection'; readonly from: CharacteristicFilter };

/** What an ability does: exactly one of `effects` and `modes`. */
export interface Instructions {
  readonly effects?: readonly Effect[];
  readonly modes?: readonly (readonly Effect[])[];
  /** How many modes. Default 1. */
  readonly choose?: Quantity;
}

/** Where an ability works (CR 113.6). Default: the battlefield; the command zone, for an emblem. */
export type AbilityZone = Exclude<Zone, 'battlefield' | 'command'> | 'anywhere';

export interface SpellAbility extends Instructions {
  readonly kind: 'spell';
}

export interface AdditionalCost {
  readonly kind: 'additional_cost';
  readonly cost: Cost;
}

export interface ActivatedAbility extends Instructions {
  readonly kind: 'activated';
  readonly cost: Cost;
  readonly zone?: AbilityZone;
  readonly timing?: 'sorcery';
  readonly once_each_turn?: true;
  readonly only_if?: Condition;
}

export interface TriggeredAbility extends Instructions {
  readonly kind: 'triggered';
  /** Any of these events, or a state (CR 603.8). */
  readonly when: OneOrMore<EventPattern> | { readonly state: Condition };
  /** Checked as it triggers and again as it resolves (CR 603.4). */
  readonly if?: Condition;
  /** Where its object is; for a trigger on that object's leaving a zone, where it was. */
  readonly zone?: AbilityZone;
  readonly once_each_turn?: true;
}

export interface StaticAbility {
  readonly kind: 'static';
  readonly subject: Subject;
  readonly change: Modification;
  readonly while?: Condition;
  /** `stack` for what a spell says of itself, its own cost included. */
  readonly zone?: AbilityZone;
  /** Defines a `*` in its own power or toughness with `base`, in every zone (CR 604.3). */
  readonly defining?: true;
}

export interface ReplacementAbility extends Replacement {
  readonly kind: 'replacement';
  /** One that changes how `this` enters needs no zone (CR 614.12). */
  readonly zone?: AbilityZone;
}

/** An event that would happen, and how it happens instead (CR 614, 615). */
export interface Replacement {
  readonly when: EventPattern;
  readonly if?: Condition;
  readonly optional?: true;
  /** Prevents all of the damage, or so much of each event. */
  readonly prevent?: 'all' | Amount;
  /** The event's new amount, which can read the old one as `{ "of": "event" }`. */
  readonly amount?: Amount;
  /** The damage is dealt to this instead. */
  readonly redirect?: Subject;
  /** The object goes here instead. */
  readonly move?: Destination;
  /** The object enters like this. */
  readonly enters?: Arrival;
  /** The event happens, after these: "As this enters, choose a color." */
  readonly first?: readonly Effect[];
  /** The event does not happen, and these do. An empty list skips it. */
  readonly instead?: readonly Effect[];
}

export interface Cost {
  readonly mana?: ManaText;
  /** The {T} symbol. */
  readonly tap?: true;
  readonly loyalty?: number;
  /** The other costs, in printed order. */
  readonly actions?: readonly CostAction[];
}

export const COST_VERBS = [
  'sacrifice',
  'discard',
  'move',
  'tap',
  'untap',
  'reveal',
  'mill',
  'lose_life',
  'put_counters',
  'remove_counters',
] as const;

/** A cost is an effect that must be done in full. Paying life is `lose_life`. */
export type CostAction = EffectOf<(typeof COST_VERBS)[number]>;

/**
 * What changes: the one payload of one-shot effects, static abilities, Auras and Equipment.
 *
 * Counters are not part of it. A modification is a continuous effect with a timestamp, layers and a duration, and it
 * ends. Putting a counter is an event: it can be replaced or forbidden, it triggers abilities, and the counter stays
 * and can be counted, moved or spent (CR 122). So counters have their own two verbs, over the same subjects and amounts.
 */
export interface Modification {
  /** Becomes a copy of this (layer 1). */
  readonly copy?: Subject;
  readonly controller?: Subject;
  readonly supertypes?: ListChange<Supertype>;
  readonly types?: ListChange<CardType>;
  /** `set` replaces only subtypes of the same families (CR 205.1a). */
  readonly subtypes?: ListChange<string> & { readonly remove_all?: 'land' | 'creature' };
  readonly colors?: ListChange<Color>;
  /** Applied before `gain`, so one effect can take everything and give something. */
  readonly lose?: 'all_abilities' | readonly KeywordName[];
  /** Keywords and written-out abilities alike. */
  readonly gain?: readonly Ability[];
  readonly base?: { readonly power?: Amount; readonly toughness?: Amount };
  readonly power?: Amount;
  readonly toughness?: Amount;
  readonly switch?: true;
  readonly rules?: readonly Rule[];
}

export interface ListChange<T> {
  readonly set?: readonly T[];
  readonly add?: readonly T[];
  readonly remove?: readonly T[];
}

export type Duration =
  | 'end_of_turn'
  | 'end_of_combat'
  | 'your_next_turn'
  /** For as long as this remains on the battlefield. */
  | 'source_leaves'
  | 'indefinitely'
  /** During, and through, that player's next untap step. */
  | { readonly next_untap_of: Subject };

export interface Destination {
  readonly to: Exclude<Zone, 'stack' | 'command'>;
  /** Where in a library. */
  readonly position?: 'top' | 'bottom' | 'shuffled';
  /** Several cards go into a library in the order that a player chooses, unless this is set. */
  readonly random_order?: true;
  /** It is revealed on the way. */
  readonly reveal?: true;
}

/** How a permanent enters. */
export interface Arrival {
  readonly tapped?: true;
  readonly attacking?: true;
  readonly transformed?: true;
  /** Default: the acting player (CR 110.2a). */
  readonly under?: 'owner' | Subject;
  readonly counters?: readonly { readonly counter: string; readonly amount: Amount }[];
  /** As a copy of this, which may be a choice. */
  readonly copy?: Subject;
  /** Face down, with these characteristics and no others (CR 708.2). */
  readonly face_down?: Body;
  /** What it is from the moment that it enters, for good: "That creature is a black Zombie" (CR 611.2e). */
  readonly change?: Modification;
}

/** What cards, tokens and face-down permanents have in common. */
export interface Body {
  readonly supertypes?: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes?: readonly string[];
  /** On a card, its colour indicator. */
  readonly colors?: readonly Color[];
  readonly power?: number | '*';
  readonly toughness?: number | '*';
  readonly loyalty?: number;
  readonly abilities?: readonly Ability[];
}

export interface Token extends Body {
  /** Default: its subtypes. */
  readonly name?: string;
}

interface Action {
  /** The acting players, in turn order and then all at once (CR 608.2e). Default `you`. */
  readonly who?: Subject;
  /** Names what it affected, for `ref`, `rest`, `among` and `this_way`. */
  readonly as?: string;
}

interface OnSubject extends Action {
  readonly subject: Subject;
}

/** Verbs that take the same fields are written together, and told apart here so that a `switch` narrows to one. */
type PerVerb<E extends { readonly do: string }> = E extends unknown
  ? { [V in E['do']]: E & { readonly do: V } }[E['do']]
  : never;

/** One instruction. A verb stands for a game action (CR 701), never for a combination. */
export type Effect = PerVerb<ActionEffect> | ControlEffect;

type ActionEffect =
  | (Action & {
      readonly do: 'gain_life' | 'lose_life' | 'draw' | 'mill' | 'scry' | 'surveil';
      readonly amount: Amount;
    })
  | (Action & { readonly do: 'shuffle' | 'extra_turn' | 'win' | 'lose' })
  /** A player sacrifices only what they control, and discards only from their own hand. */
  | (OnSubject & { readonly do: 'sacrifice' | 'discard' | 'destroy' | 'counter' })
  | (OnSubject & { readonly do: 'tap' | 'untap' | 'transform' | 'reveal' | 'look' })
  /** `source` (default `this`) deals it to `subject`. `divided` shares it among targets, as they are chosen. */
  | (OnSubject & { readonly do: 'damage'; readonly source?: Subject; readonly amount: Amount; readonly divided?: true })
  | (OnSubject & {
      readonly do: 'put_counters';
      readonly counter: string;
      readonly amount: Amount;
      readonly divided?: true;
    })
  /** Without `counter`, every kind. */
  | (OnSubject & { readonly do: 'remove_counters'; readonly counter?: string; readonly amount: Amount | 'all' })
  /** Exile, return and put. With `until`, it comes back when this leaves the battlefield (CR 610.3). */
  | (OnSubject & Destination & { readonly do: 'move'; readonly enters?: Arrival; readonly until?: 'source_leaves' })
  | (OnSubject & { readonly do: 'modify'; readonly change: Modification; readonly until: Duration })
  | (OnSubject & { readonly do: 'attach'; readonly to: Subject })
  /** The subject and `with` are two objects between them: one each, or a group of two and no `with`. */
  | (OnSubject & { readonly do: 'fight' | 'exchange_control'; readonly with?: Subject })
  /** Copies a spell. */
  | (OnSubject & { readonly do: 'copy'; readonly new_targets?: true })
  /** During this resolution (CR 608.2g). `play` covers lands too. */
  | (OnSubject & { readonly do: 'cast' | 'play'; readonly free?: true })
  /** Finds cards in the acting player's library. Later effects move them and shuffle. The filter needs no zone. */
  | (Action & { readonly do: 'search'; readonly for: Filter; readonly count?: Quantity; readonly as: string })
  /** Exactly one of `value` and `subject`. The choice is `chosen` for this object's other abilities (CR 607.2d). */
  | (Action & { readonly do: 'choose'; readonly value?: ChosenValue; readonly subject?: Subject })
  /** Exactly one of `token` and `enters.copy`. The amount defaults to 1. */
  | (Action & { readonly do: 'create'; readonly token?: Token; readonly amount?: Amount; readonly enters?: Arrival })
  | (Action & { readonly do: 'emblem'; readonly abilities: readonly Ability[] })
  | (Action & ManaProduction & { readonly do: 'add_mana' })
  /** Stands first in a `may`. An {X} is chosen then, and is X for what follows. */
  | (Action & { readonly do: 'pay'; readonly mana: ManaText });

export type ChosenValue = 'color' | 'creature_type' | { readonly name: Filter };

export interface ManaProduction {
  /** Symbols, a list of them to choose from, mana of any one colour, or any combination of colours. */
  readonly mana: OneOrMore<ManaText> | 'any_color' | 'any_combination';
  /** Default 1. */
  readonly amount?: Amount;
  /** Spend it only to cast such spells. */
  readonly only_for?: Filter;
}

/** Effects that say when, whether or how often other effects happen. */
export type ControlEffect =
  /**
   * Offered only if its first effect can be done in full (CR 608.2d); `who` acts in that first effect unless it says
   * otherwise. "A unless B" is a `may` of B with A as `otherwise` (CR 118.12a).
   */
  | {
      readonly do: 'may';
      readonly who?: Subject;
      readonly effects: readonly Effect[];
      /** "If you do". */
      readonly if_done?: readonly Effect[];
      /** "When you do": a reflexive trigger, with targets of its own (CR 603.12). */
      readonly when_done?: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | {
      readonly do: 'if';
      readonly condition: Condition;
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | { readonly do: 'for_each'; readonly subject: Subject; readonly effects: readonly Effect[] }
  /** Several effects as one event: "3 damage to target player and 1 damage to each creature". */
  | { readonly do: 'together'; readonly effects: readonly Effect[] }
  /** "When ... this way": a reflexive trigger for each object of `ref`, which is its `event_subject` (CR 603.12). */
  | { readonly do: 'reflexive'; readonly ref: string; readonly effects: readonly Effect[] }
  /** A delayed trigger (CR 603.7), with targets of its own. It fires once unless it `repeats`. */
  | {
      readonly do: 'delay';
      readonly when: EventPattern;
      readonly effects: readonly Effect[];
      readonly until: Duration;
      readonly repeats?: true;
    }
  /** A replacement effect with a duration. It is used up after one event (`once`), or `shield` damage (CR 615.7). */
  | (Replacement & {
      readonly do: 'replace';
      readonly until: Duration;
      readonly once?: true;
      readonly shield?: Amount;
    });

export type Verb = Effect['do'];
export type EffectOf<V extends Verb> = Extract<Effect, { readonly do: V }>;

/** The verbs that only propose events, and so can happen `together`. */
export const SIMULTANEOUS_VERBS = [
  'damage',
  'gain_life',
  'lose_life',
  'mill',
  'sacrifice',
  'discard',
  'destroy',
  'tap',
  'untap',
  'put_counters',
  'remove_counters',
  'move',
  'create',
] as const satisfies readonly Verb[];
