// How much, which and who. The three refer to each other, so they share a file.

import type { EventPattern } from './event.ts';
import type { ManaText } from './mana.ts';
import type {
  CardType,
  Color,
  Designation,
  KeywordName,
  OneOrMore,
  Payment,
  Step,
  Supertype,
  Title,
  Zone,
} from './vocabulary.ts';

/** How much. Every number in every verb is one of these. */
export type Amount = number | CountedAmount | DerivedAmount;

/** `times` (default 1) for each object that the filter matches. */
export interface CountedAmount {
  readonly per: Filter;
  /** Counts the different values of this among them, in place of the objects. */
  readonly distinct?: Distinction;
  readonly times?: number;
}

export const DISTINCTIONS = ['name', 'mana_value', 'power', 'color', 'card_type', 'basic_land_type'] as const;
export type Distinction = (typeof DISTINCTIONS)[number];

/** `times` (default 1) a number that is read from the game. */
export type DerivedAmount = AmountSource & { readonly times?: number };

export type AmountSource =
  | { readonly of: 'x' }
  /** The amount of the event that triggered the ability or is being replaced: "that much". */
  | { readonly of: 'event' }
  /** A player's life total, or their tally for this turn. Several players' numbers are added up. */
  | { readonly of: PlayerNumber; readonly subject: Subject }
  /** Several objects' numbers are added up, unless `take` says otherwise. */
  | {
      readonly of: ObjectNumber;
      readonly subject: Subject;
      readonly take?: 'greatest' | 'least';
      /** A negative number stands, as in doubling power (CR 701.10c). */
      readonly signed?: true;
    }
  /** How many times that cost was paid for it, or for the spell that it was. */
  | { readonly of: 'times_paid'; readonly paid: Payment; readonly subject: Subject }
  /** Without `counter`, of every kind. */
  | { readonly of: 'counters'; readonly counter?: string; readonly subject: Subject }
  /** How many players and objects it is. */
  | { readonly of: 'members'; readonly subject: Subject }
  /** How many such events there have been this turn; with `total`, their amounts; with `before`, up to that spell's cast. */
  | { readonly of: 'happened'; readonly event: EventPattern; readonly total?: true; readonly before?: Subject }
  /** How many times this ability has resolved this turn, this time included. */
  | { readonly of: 'resolutions' }
  /** The greatest number of these that share it. */
  | { readonly of: 'most_alike'; readonly trait: Trait; readonly subject: Subject }
  /** Yours, to these colours together (CR 700.5). */
  | { readonly of: 'devotion'; readonly colors: readonly Color[] }
  /** The part of an earlier effect's damage that was more than lethal (CR 120.4a). */
  | { readonly of: 'excess_damage'; readonly ref: string }
  /**
   * What an earlier effect or cost did: the objects it affected (those that match), or its life or damage.
   * `or_diverted` also counts what a replacement moved somewhere else, as "if you do" does (CR 118.12).
   */
  | { readonly of: 'this_way'; readonly ref: string; readonly matches?: Filter; readonly or_diverted?: true }
  | { readonly of: 'half'; readonly amount: Amount; readonly round: 'up' | 'down' }
  | { readonly of: 'sum'; readonly amounts: readonly Amount[] };

export type PlayerNumber =
  | 'life'
  | 'starting_life'
  | 'life_gained'
  | 'life_lost'
  | 'cards_drawn'
  | 'spells_cast'
  | 'spells_cast_last_turn'
  | 'life_lost_last_turn'
  | 'turns_begun';
export type ObjectNumber = 'power' | 'toughness' | 'mana_value' | 'colors' | 'mana_spent' | 'colors_spent';

/** A test of a number. Every part that is present must hold. */
export interface Bound {
  readonly min?: Amount;
  readonly max?: Amount;
  readonly equals?: Amount;
  readonly above?: Amount;
  readonly below?: Amount;
}

/** How many things to pick. */
export type Quantity = Amount | 'any' | { readonly up_to: Amount; readonly at_least?: number };

/** The half of the filter that holds in every zone. A list means all of its members. */
export interface CharacteristicFilter {
  /** Never implied. `permanent` is any permanent or permanent card; `any` is any card or spell. */
  readonly type?: OneOrMore<CardType> | 'permanent' | 'any';
  readonly supertype?: Supertype;
  /** `chosen`, here and below, reads what a `choose` effect of the same object chose. */
  readonly subtype?: OneOrMore<string>;
  readonly color?: Color | 'colorless' | 'monocolored' | 'multicolored' | 'chosen';
  readonly keyword?: KeywordName;
  readonly power?: Bound;
  readonly toughness?: Bound;
  readonly mana_value?: Bound;
  /** Exactly this mana cost. */
  readonly cost?: ManaText;
  /** It has the card type that was chosen. */
  readonly chosen_card_type?: true;
  /** A card name, or `chosen`. */
  readonly name?: string;
}

/** Which permanents: a product of independent fields. */
export interface PermanentFilter extends CharacteristicFilter {
  readonly controller?: 'opponent' | Subject;
  readonly owner?: 'opponent' | Subject;
  /** Has at least one counter of this kind, or of `any`. */
  readonly counter?: string;
  readonly token?: boolean;
  readonly tapped?: boolean;
  /** With a subject: one of those players or planeswalkers. */
  readonly attacking?: boolean | Subject;
  readonly blocking?: boolean;
  /** Something that matches is attached to it: "enchanted", "equipped". */
  readonly attachment?: Filter;
  /** It is attached to one of these. */
  readonly attached_to?: Subject;
  /** It is an attacker that is blocked, or that is unblocked now that blockers have been declared (CR 509.1h). */
  readonly blocked?: boolean;
  readonly blocking_or_blocked_by?: Subject;
  readonly face_down?: boolean;
  readonly commander?: true;
  readonly history?: History;
  readonly designation?: Designation;
  /** It was the subject of such an event this turn, or is what that subject became. */
  readonly underwent?: EventPattern;
  /** That cost was paid for it, or for the spell that it was. */
  readonly paid?: Payment;
  /** It has something of this sort in common with one of these. */
  readonly shares?: { readonly trait: Trait; readonly with: Subject };
  /** It is one of these. */
  readonly is?: Subject;
  readonly except_this?: true;
  /** Matches none of these. They, like alternatives, are parts of a filter and need no type or zone. */
  readonly not?: OneOrMore<Filter>;
  readonly any_of?: readonly Filter[];
}

export const HISTORIES = [
  'attacked_this_turn',
  'has_blocked_this_turn',
  'entered_this_turn',
  'has_dealt_damage',
  'was_cast',
  'was_cast_from_hand',
  'was_cast_from_graveyard',
  'was_cast_from_exile',
  /** It came under its controller's control since the beginning of their last upkeep before this turn. */
  'newly_controlled',
] as const;
export type History = (typeof HISTORIES)[number];

export const TRAITS = ['name', 'color', 'card_type', 'creature_type', 'controller', 'owner'] as const;
export type Trait = (typeof TRAITS)[number];

/** The permanent filter, and where to look when that is not the battlefield. */
export interface Filter extends PermanentFilter {
  /** Cards in that zone; on the stack, spells. `anywhere` is a card in any zone, the battlefield included. */
  readonly zone?: Exclude<Zone, 'battlefield' | 'command'> | 'anywhere';
  /** On the stack: abilities, in place of spells. */
  readonly ability?: 'activated' | 'triggered' | 'any';
  /** In exile: put there by an ability of this object (CR 607.2a). */
  readonly exiled_with_this?: true;
  /** In place of a zone: the objects that an earlier effect named with `as`. */
  readonly among?: string;
  /** A spell that targets one of these. */
  readonly targets?: Subject;
  /** A spell or ability with exactly one target (CR 115.9a). */
  readonly single_target?: true;
}

/** Players and objects to choose from. A list is a union. `any` is "any target" (CR 115.4). */
export type Selection = 'any' | OneOrMore<Selector>;
export type Selector = 'you' | 'opponent' | 'player' | Filter;

/** Who or what. */
export type Subject =
  | NamedSubject
  | TargetSubject
  /** Everything that the selection matches: "each opponent", "creatures you control". */
  | { readonly class: Selection }
  | ChoiceSubject
  /** The top cards of a library: the acting player's, unless `of` says whose. */
  | { readonly top: Amount | { readonly until: Filter } | { readonly all_but: number }; readonly of?: Subject }
  /** An earlier target, or what an earlier effect or cost named with `as`. It is followed where this ability moved it. */
  | { readonly ref: string }
  /** Those of a `ref` that nothing has moved since: "the rest". */
  | { readonly rest: string }
  /** Those of a subject, each as `each`, for which a condition holds: "each opponent who lost life this turn". */
  | { readonly those: Subject; readonly if: Condition }
  | { readonly controller_of: Subject }
  | { readonly owner_of: Subject };

export const NAMED_SUBJECTS = [
  'this',
  'you',
  /** The permanent or player that this is attached to. */
  'attached',
  /** The one being dealt with: of the effect's `who`, else of its `subject`, else of the enclosing `for_each`. */
  'each',
  /** The permanent that a `choose` effect of the same object chose. */
  'chosen',
  'defending_player',
  /** The three roles of the event that triggered the ability or is being replaced. See `EventPattern`. */
  'event_subject',
  'event_player',
  'event_source',
] as const;
export type NamedSubject = (typeof NAMED_SUBJECTS)[number];

/** The one place where a target group is declared. Later mentions are `{ "ref": name }`. */
export interface TargetSubject {
  readonly target: Selection;
  /** Default 1. */
  readonly count?: Quantity;
  /** Default `target`. Two groups of one ability or mode need two names. */
  readonly as?: string;
  /** One group for each such player, who is `each` in the selection. */
  readonly for_each?: 'player' | 'opponent';
  /** "Another target": none of the targets of the groups before it. */
  readonly other?: true;
  /** Every two of them share this, or no two do: "from a single graveyard", "controlled by different players". */
  readonly alike?: Trait;
  readonly unlike?: Trait;
}

/** Picked as the effect happens or the cost is paid. It may stand only as a verb's own `subject`. */
export interface ChoiceSubject {
  readonly choose: Selection;
  /** Default 1. */
  readonly count?: Quantity;
  /** Default: the acting player. */
  readonly by?: Subject | 'random';
  /** In a cost, with `count: any`: their total power is at least this. */
  readonly total_power?: number;
}

export type Condition =
  /** "You control an artifact" is a counted amount with `min` 1. */
  | { readonly amount: Amount; readonly is: Bound }
  /** The subject exists, and all of it matches. The filter needs no type or zone. */
  | { readonly subject: Subject; readonly matches: Filter }
  | { readonly turn: 'you' | 'opponent' }
  /** One of these players is the monarch, or has the city's blessing. */
  | { readonly title: Title; readonly who: Subject }
  /** It is one of these steps. */
  | { readonly step: OneOrMore<Step> }
  | { readonly not: Condition }
  | { readonly all_of: readonly Condition[] }
  | { readonly any_of: readonly Condition[] };

export const DEFAULT_TARGET_NAME = 'target';
