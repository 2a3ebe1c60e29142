// Abilities hold effects, and effects grant abilities and create tokens, so they share a file.
import type { Amount, CharacteristicFilter, Condition, Filter, Quantity, Selection, Subject } from './axes.ts';
import type { EventPattern } from './event.ts';
import type { ManaText } from './mana.ts';
import type { Rule } from './rule.ts';
import type {
  CardType,
  CastingKeyword,
  Color,
  CostKeyword,
  Designation,
  KeywordName,
  NumberKeyword,
  OneOrMore,
  PlainKeyword,
  Supertype,
  TokenName,
  Zone,
} from './vocabulary.ts';

export type Ability = Keyword | WrittenAbility;

export type WrittenAbility =
  | SpellAbility
  | AdditionalCost
  | AlternativeCost
  | ActivatedAbility
  | TriggeredAbility
  | ChapterAbility
  | LevelAbility
  | StaticAbility
  | ReplacementAbility;

export type Keyword =
  | PlainKeyword
  | { readonly kind: 'enchant'; readonly what: Selection }
  | { readonly kind: CostKeyword | CastingKeyword; readonly cost: Cost }
  /** Without a cost, it is the card's mana cost. */
  | { readonly kind: 'flashback'; readonly cost?: Cost }
  /** With `for`, typecycling. */
  | { readonly kind: 'cycling'; readonly cost: Cost; readonly for?: CharacteristicFilter }
  | { readonly kind: NumberKeyword; readonly amount: number }
  | { readonly kind: 'protection' | 'hexproof'; readonly from: CharacteristicFilter }
  | { readonly kind: 'affinity' | 'landwalk'; readonly for: Filter };

/** What an ability does: exactly one of `effects` and `modes`. */
export interface Instructions {
  readonly effects?: readonly Effect[];
  readonly modes?: readonly (readonly Effect[])[];
  /** How many modes. Default 1. */
  readonly choose?: Quantity;
  /** "That hasn't been chosen": never the same mode twice for one object. */
  readonly new_modes?: true;
}

/** Where an ability works (CR 113.6). Default: the battlefield; the command zone, for an emblem. */
export type AbilityZone = Exclude<Zone, 'battlefield' | 'command'> | 'anywhere';

export interface SpellAbility extends Instructions {
  readonly kind: 'spell';
}

export interface AdditionalCost {
  readonly kind: 'additional_cost';
  readonly cost: Cost;
  /** Costs that may be paid in its place. */
  readonly or?: readonly Cost[];
  /** If it is paid, the spell has `paid: additional_cost`. */
  readonly optional?: true;
  /** An optional cost that may be paid any number of times. */
  readonly repeats?: true;
}

/** Another way to cast this card (CR 118.9). A spell cast so has `paid: alternative_cost`. */
export interface AlternativeCost {
  readonly kind: 'alternative_cost';
  /** Paid in place of the mana cost. Without it, the spell is free. */
  readonly cost?: Cost;
  /** The mana cost is paid as well. */
  readonly with_mana_cost?: true;
  /** It permits casting the card from there, and serves only there. */
  readonly from?: 'graveyard';
  /** It may be cast this way whenever an instant could. */
  readonly flash?: true;
  readonly if?: Condition;
}

/** Of a Class: a level bar, and the abilities below it (CR 716.2). */
export interface LevelAbility {
  readonly kind: 'level';
  readonly level: 2 | 3;
  readonly cost: Cost;
  readonly abilities: readonly Ability[];
}

/** Of a Saga (CR 714.2). */
export interface ChapterAbility extends Instructions {
  readonly kind: 'chapter';
  readonly chapters: readonly number[];
}

export interface ActivatedAbility extends Instructions {
  readonly kind: 'activated';
  readonly cost: Cost;
  readonly zone?: AbilityZone;
  readonly timing?: 'sorcery';
  readonly limit?: 'once' | 'once_each_turn';
  /** It costs so much generic mana less to activate. */
  readonly discount?: Amount;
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
  readonly limit?: 'once_each_turn';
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
  /** Its controller may do this, and then it does not apply: "you may pay 2 life. If you don't, it enters tapped." */
  readonly unless?: CostAction;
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
  /** The permanent is regenerated instead of destroyed (CR 701.19). */
  readonly regenerate?: true;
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
  readonly name?: string;
  /** It has no mana cost. */
  readonly no_cost?: true;
  readonly supertypes?: ListChange<Supertype>;
  readonly types?: ListChange<CardType>;
  /** `set` replaces only subtypes of the same families (CR 205.1a). */
  readonly subtypes?: ListChange<string> & { readonly remove_all?: 'land' | 'creature'; readonly add_all?: 'creature' };
  readonly colors?: ListChange<Color | 'chosen'>;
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
  /** For as long as you control this; for as long as it remains tapped. */
  | 'source_changes_control'
  | 'source_untaps'
  | 'end_of_your_next_turn'
  | 'indefinitely'
  /** During, and through, that player's next untap step. */
  | { readonly next_untap_of: Subject }
  /** During that player's next turn, and not before. */
  | { readonly next_turn_of: Subject };

export interface Destination {
  readonly to: Exclude<Zone, 'stack' | 'command'>;
  /** Where in a library. */
  readonly position?: 'top' | 'bottom' | 'shuffled';
  /** With `top`: 2 for second from the top, and so on (CR 401.7). */
  readonly depth?: number;
  /** Several cards go into a library in the order that a player chooses, unless this is set. */
  readonly random_order?: true;
  /** It is revealed on the way. */
  readonly reveal?: true;
}

/** How a permanent enters. */
export interface Arrival {
  readonly tapped?: true;
  /** With a subject: that player, or what that creature attacks. */
  readonly attacking?: true | Subject;
  readonly transformed?: true;
  /** An Aura that cannot be attached to it stays where it is (CR 303.4i). */
  readonly attached_to?: Subject;
  /** Default: the acting player (CR 110.2a). */
  readonly controller?: 'owner' | Subject;
  readonly counters?: readonly { readonly counter: string; readonly amount: Amount }[];
  /** As a copy of this, which may be a choice. */
  readonly copy?: Subject;
  /** How the copy differs. This is part of its copiable values (CR 707.9). */
  readonly except?: Modification;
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
      readonly do: 'gain_life' | 'lose_life' | 'set_life' | 'draw' | 'mill' | 'scry' | 'surveil';
      readonly amount: Amount;
    })
  | (Action & { readonly do: 'shuffle' | 'extra_turn' | 'end_turn' | 'become_monarch' | 'win_game' | 'lose_game' })
  /** After this phase, and with `then_main` followed by a main phase (CR 500.8). */
  | (Action & { readonly do: 'extra_combat'; readonly then_main?: true })
  /** These are defined in the language, in `keyword-actions.ts`. Investigating is done `amount` times (default 1). */
  | (Action & { readonly do: 'learn' | 'populate' | 'proliferate' })
  /** The player may reveal such a card from their sideboard, and put it into their hand (CR 400.11). */
  | (Action & { readonly do: 'wish'; readonly for: CharacteristicFilter })
  | (Action & { readonly do: 'investigate'; readonly amount?: Amount })
  | (Action & { readonly do: 'adapt' | 'bolster' | 'discover' | 'monstrosity'; readonly amount: Amount })
  | (Action & { readonly do: 'amass'; readonly subtype: string; readonly amount: Amount })
  | (OnSubject & { readonly do: 'earthbend'; readonly amount: Amount })
  | (OnSubject & { readonly do: 'connive' | 'explore' | 'regenerate' })
  /** A player sacrifices only what they control, and discards only from their own hand. */
  | (OnSubject & { readonly do: 'sacrifice' | 'discard' })
  /** With `into`, it goes there instead of to a graveyard. */
  | (OnSubject & { readonly do: 'counter'; readonly into?: Destination })
  | (OnSubject & { readonly do: 'destroy'; readonly no_regeneration?: true })
  | (OnSubject & { readonly do: 'designate'; readonly designation: Designation })
  /** Chooses new targets for a spell or ability; with `must_change`, they must change if they can (CR 115.7). */
  | (OnSubject & { readonly do: 'retarget'; readonly must_change?: true })
  | (OnSubject & { readonly do: 'tap' | 'untap' | 'transform' | 'turn_up' | 'reveal' | 'look' })
  /** `source` (default `this`) deals it to `subject`. `divided` shares it among targets, as they are chosen. */
  | (OnSubject & { readonly do: 'damage'; readonly source?: Subject; readonly amount: Amount; readonly divided?: true })
  /** Without `counter`, of each kind that it has. `as_many` is as many as it has of that kind, which doubles them. */
  | (OnSubject & {
      readonly do: 'put_counters';
      readonly counter?: string;
      readonly amount: Amount | 'as_many';
      readonly divided?: true;
    })
  /** Without `counter`, of the kinds that the acting player picks. `from_among` takes the amount from all of them together. */
  | (OnSubject & {
      readonly do: 'remove_counters';
      readonly counter?: string;
      readonly amount: Amount | 'all';
      readonly from_among?: true;
    })
  /** Exile, return and put. With `until`, it comes back when this leaves the battlefield (CR 610.3). */
  | (OnSubject & Destination & { readonly do: 'move'; readonly enters?: Arrival; readonly until?: 'source_leaves' })
  | (OnSubject & { readonly do: 'modify'; readonly change: Modification; readonly until: Duration })
  | (OnSubject & { readonly do: 'attach'; readonly to: Subject })
  /** The subject and `with` are two objects between them: one each, or a group of two and no `with`. */
  | (OnSubject & { readonly do: 'fight' | 'exchange_control'; readonly with?: Subject })
  /** Copies a spell or an ability, `amount` times (default 1). */
  | (OnSubject & { readonly do: 'copy'; readonly amount?: Amount; readonly new_targets?: true })
  /** During this resolution (CR 608.2g). `play` covers lands too. `paying` stands in for the mana cost. */
  | (OnSubject & { readonly do: 'cast' | 'play'; readonly free?: true; readonly paying?: Cost })
  /** Finds cards in a library: the acting player's, unless `of` says whose. Later effects move them and shuffle. */
  | (Action & {
      readonly do: 'search';
      readonly of?: Subject;
      readonly for: Filter;
      readonly count?: Quantity;
      readonly as: string;
    })
  /** Exactly one of `value` and `subject`. The choice is `chosen` for this object's other abilities (CR 607.2d). */
  | (Action & { readonly do: 'choose'; readonly value?: ChosenValue; readonly subject?: Subject })
  /** Exactly one of `token` and `enters.copy`. The amount defaults to 1. */
  | (Action & {
      readonly do: 'create';
      readonly token?: Token | TokenName;
      /** The token's power and toughness, which it then leaves out: "an X/X token". */
      readonly size?: Amount;
      readonly amount?: Amount;
      readonly enters?: Arrival;
    })
  | (Action & { readonly do: 'emblem'; readonly abilities: readonly Ability[] })
  | (Action & ManaProduction & { readonly do: 'add_mana' })
  /** Stands first in a `may`. An {X} is chosen then, and is X for what follows. It is paid `amount` times. */
  | (Action & { readonly do: 'pay'; readonly mana: ManaText; readonly amount?: Amount });

export type ChosenValue =
  'color' | 'creature_type' | { readonly name: Filter } | { readonly card_type: readonly CardType[] };

export interface ManaProduction extends ManaTerms {
  /** Symbols, `chosen_color` or a list of those to choose from; mana of any one colour, or any combination. */
  readonly mana: OneOrMore<ManaText> | 'any_color' | 'chosen_color' | 'any_combination';
  /** Default 1. */
  readonly amount?: Amount;
}

/** What goes with mana into the pool (CR 106.6). */
export interface ManaTerms {
  /** With either of these, it can be spent only to cast such spells, or to activate the abilities of such sources. */
  readonly only_for?: Filter;
  readonly only_abilities_of?: Filter;
  /** It cannot be spent to cast such spells. */
  readonly not_for?: Filter;
  /** It is not lost as steps and phases end, until then. */
  readonly until?: 'end_of_turn' | 'end_of_combat';
  /** What happens when it is spent on such a spell, which is `event_subject`: at once, or as a trigger. */
  readonly spent_on?: { readonly spell: Filter; readonly effects: readonly Effect[]; readonly triggers?: true };
}

/** Effects that say when, whether or how often other effects happen. */
export type ControlEffect =
  /**
   * Offered only if its first effect can be done in full (CR 608.2d); `who` acts in that first effect unless it says
   * otherwise, and in all of them if it is a `pay`. "A unless B" is a `may` of B with A as `otherwise` (CR 118.12a).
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
  /** The player picks one whose first effect they can do in full, and acts in that effect: "tap or untap". */
  | { readonly do: 'either'; readonly who?: Subject; readonly options: readonly (readonly Effect[])[] }
  /** You flip a coin: `effects` if you win the flip, and `otherwise` if you lose it (CR 705). */
  | { readonly do: 'flip'; readonly effects?: readonly Effect[]; readonly otherwise?: readonly Effect[] }
  /** "Where X is": the amount is read once, and is X for these effects and all that follow. */
  | { readonly do: 'where'; readonly x: Amount; readonly effects: readonly Effect[] }
  /** Once, and again for as long as the condition then holds: "repeat this process". Afterwards, `this_way` covers every round. */
  | { readonly do: 'repeat'; readonly effects: readonly Effect[]; readonly while: Condition }
  | { readonly do: 'for_each'; readonly subject: Subject; readonly effects: readonly Effect[] }
  /** Several effects as one event: "3 damage to target player and 1 damage to each creature". */
  | { readonly do: 'together'; readonly effects: readonly Effect[] }
  /** A reflexive trigger (CR 603.12): one for each object of `ref`, which is its `event_subject`; without `ref`, just one. */
  | { readonly do: 'reflexive'; readonly ref?: string; readonly effects: readonly Effect[] }
  /** A delayed trigger (CR 603.7), with targets of its own. It fires once unless it `repeats`. */
  | {
      readonly do: 'delay';
      readonly when: EventPattern;
      readonly effects: readonly Effect[];
      readonly until: Duration;
      readonly repeats?: true;
    }
  /** A replacement effect with a duration. It is used up after one event (`once`), or once it has prevented or redirected `shield` damage (CR 615.7). */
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
