// A game in the middle of a turn, written down: for scenarios and bug reports. Objects are named by their index.
import type {
  Ability,
  ActivatedAbility,
  ManaTerms,
  Modification,
  Replacement,
  Token,
  TriggeredAbility,
} from '../../language/ability.ts';
import type { History, Selection } from '../../language/axes.ts';
import type { CardDefinition, Face } from '../../language/card.ts';
import type { ManaLetter } from '../../language/mana.ts';
import type { CardType, Color, Designation, Payment, Step, Title, Zone } from '../../language/vocabulary.ts';
import type { Counters } from '../state/counters.ts';
import type { Seat } from '../state/ids.ts';
import type { Expiry } from '../state/lasting.ts';
import type { Happening } from '../state/state.ts';
import type { GameOptions } from './start.ts';

export type Reference = { readonly seat: Seat } | { readonly index: number };

/** What the words of a spell, an ability or a lasting effect refer to. */
export interface Context {
  /** A spell's is itself. */
  readonly source?: Reference;
  readonly controller?: Seat;
  readonly x?: number;
  readonly each?: Reference;
  readonly event?: {
    readonly subjects: readonly Reference[];
    readonly player?: Seat;
    readonly source?: Reference;
    readonly amount: number;
  };
  readonly names?: readonly {
    readonly name: string;
    readonly members: readonly Reference[];
    readonly amount: number;
  }[];
  /** Departed objects that it may follow to what they became. */
  readonly follows?: readonly Reference[];
}

export interface PlacedEntry {
  /** Counted from 0. */
  readonly modes?: readonly number[];
  /** One list for each target group, in printed order. */
  readonly targets?: readonly (readonly Reference[])[];
  readonly shares?: readonly (readonly number[])[];
  readonly context?: Context;
}

export interface PlacedObject {
  readonly what:
    | { readonly card: CardDefinition }
    /** Given a double-faced card, it has both faces (CR 707.8a). */
    | { readonly token: Token | Face | CardDefinition }
    | { readonly emblem: readonly Ability[] }
    /** A copy of a spell. */
    | { readonly copy: Face }
    | { readonly ability: ActivatedAbility | TriggeredAbility }
    /** A card that whoever wrote the position could not see. It has no characteristics. */
    | { readonly unknown: true };
  readonly zone: Zone;
  readonly owner: Seat;
  readonly controller?: Seat;
  /** Default: its place in the list. Effects are timed on the same scale. */
  readonly timestamp?: number;
  /** In place of what is printed: what it entered as a copy of, its face-down values, or what it last was. */
  readonly as?: Face;
  /** It has left that zone, and is listed because something refers to it. */
  readonly departed?: boolean;
  readonly became?: Reference;
  /** The other seats that know this card in a hand or a library, or face down. All eight, if it was revealed. */
  readonly knownTo?: readonly Seat[];

  /** It is a commander. `damage` is by seat; `left` says that its owner chose to leave it in a graveyard or exile. */
  readonly commander?: { readonly casts?: number; readonly damage?: readonly number[]; readonly left?: boolean };

  readonly tapped?: boolean;
  readonly sick?: boolean;
  readonly faceDown?: boolean;
  readonly transformed?: boolean;
  readonly damage?: number;
  /** A planeswalker with no `loyalty` entry has its printed loyalty. */
  readonly counters?: Counters;
  /** For kinds of keyword counter, the timestamp of the latest. Default: the object's own. */
  readonly counterTimes?: Counters;
  readonly attachedTo?: Reference;
  readonly chosen?: {
    readonly color?: Color;
    readonly name?: string;
    readonly subtype?: string;
    readonly cardType?: CardType;
    /** Counted from 0. */
    readonly modes?: readonly number[];
    readonly object?: Reference;
    readonly copy?: Face;
  };
  readonly x?: number;
  readonly paid?: readonly Payment[];
  readonly manaSpent?: number;
  readonly colorsSpent?: number;
  /** In exile: the object whose ability put it there. */
  readonly exiledBy?: Reference;
  /** On the stack: it was cast as its second half, or as its Adventure. */
  readonly second?: boolean;
  readonly history?: readonly History[];
  readonly designations?: readonly Designation[];
  readonly usedLoyalty?: boolean;
  /** Its once-each-turn abilities that have been used: indexes into its activated and then its triggered abilities. */
  readonly used?: readonly number[];

  /** The player or planeswalker that it attacks. */
  readonly attacking?: Reference;
  /** In place of `attacking`, when what it attacked has gone (CR 506.4c). */
  readonly defendingPlayer?: Seat;
  readonly blocked?: boolean;
  /** Empty for a blocker whose attackers have gone. */
  readonly blocking?: readonly Reference[];
  readonly struckFirst?: boolean;
  /** On the stack. */
  readonly entry?: PlacedEntry;
}

export type PlacedEffect = {
  readonly timestamp?: number;
  readonly until: Expiry['at'];
  /** Whose turn or untap step, or which permanent's leaving. */
  readonly untilOf?: Reference;
  readonly context: Context & { readonly source: Reference };
} & (
  | {
      readonly change: Modification;
      readonly on: readonly Reference[];
      readonly reach?: Selection;
      readonly gives?: Seat;
      readonly copy?: Face;
    }
  | { readonly replacement: Replacement; readonly once?: boolean; readonly shield?: number }
  | { readonly delayed: TriggeredAbility; readonly repeats?: boolean }
  | { readonly exiled: Reference; readonly returnsTo: Exclude<Zone, 'stack' | 'command'> }
);

export interface PlacedPlayer {
  readonly life?: number;
  /** Default 20. */
  readonly startingLife?: number;
  readonly counters?: Counters;
  readonly lost?: boolean;
  readonly mulligans?: number;
  readonly pool?: readonly { readonly type: ManaLetter; readonly terms?: ManaTerms; readonly source?: Reference }[];
  /** This turn's tallies. */
  readonly landsPlayed?: number;
  readonly lifeGained?: number;
  readonly lifeLost?: number;
  readonly cardsDrawn?: number;
  readonly spellsCast?: number;
  readonly spellsCastLastTurn?: number;
  readonly lifeLostLastTurn?: number;
  readonly titles?: readonly Title[];
  readonly sideboard?: readonly CardDefinition[];
}

/** Something that happened earlier this turn. Its subject is read as it is now, or as it last was; for what entered,
 * it is the permanent. */
export interface PlacedEvent
  extends Partial<Pick<Happening, 'player' | 'amount' | 'from' | 'to' | 'detail' | 'manner'>> {
  readonly kind: Happening['kind'];
  readonly subject?: Reference;
  readonly source?: Reference;
  /** The subject as it was then, if it has changed since. */
  readonly was?: { readonly controller: Seat; readonly face: Face };
  /** What was created. */
  readonly token?: Face;
}

export interface Situation {
  readonly players: readonly PlacedPlayer[];
  /** Each library from the top, the stack from the bottom. An object's index here is its `serial`. */
  readonly objects: readonly PlacedObject[];
  readonly effects?: readonly PlacedEffect[];
  readonly past?: readonly PlacedEvent[];
  /** The first step of each phase to come, once phases have been added. */
  readonly phasesAhead?: readonly Step[];
  readonly active: Seat;
  readonly step: Step;
  /** Default: a turn after everyone's first. */
  readonly turn?: number;
  /** Default: the active player. */
  readonly priority?: Seat;
  /** How many have passed in succession. */
  readonly passes?: number;
  /** This seat has yet to declare the step's attackers or blockers. */
  readonly declaring?: Seat;
  /** In the order that they will be taken; and whose turn it last was, if this one is extra. */
  readonly extraTurns?: readonly Seat[];
  readonly rotation?: Seat;
}

export interface Position extends Situation, GameOptions {}
