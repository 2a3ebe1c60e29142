import type { Ability, ActivatedAbility, Effect, Modification } from '../../language/ability.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { ManaLetter, ManaText } from '../../language/mana.ts';
import type {
  CardType,
  Color,
  Designation,
  KeywordName,
  Payment,
  Step,
  Supertype,
  Title,
} from '../../language/vocabulary.ts';
import type { Decision } from '../decision/decision.ts';
import type { Counters } from '../state/counters.ts';
import type { Place } from '../state/event.ts';
import type { Entity, ObjectId, Seat } from '../state/ids.ts';
import type { Expiry } from '../state/lasting.ts';
import type { Piece } from '../state/object.ts';
import type { Commander, Outcome } from '../state/state.ts';

/** The referee sees everything, and is for scenarios and finished games. */
export type Viewer = Seat | 'spectator' | 'referee';

export interface StackView {
  /** For an ability, the object that it is of. */
  readonly source: ObjectId;
  readonly ability: Ability | null;
  readonly modes: readonly (readonly Effect[])[];
  readonly targets: readonly (readonly Entity[])[];
  readonly x: number;
}

export interface EffectView {
  /** The name of what it comes from. */
  readonly source: string;
  /** With plain numbers for power and toughness. */
  readonly change: Modification;
  /** Null for a static ability. */
  readonly until: Expiry['at'] | null;
}

export interface ObjectView {
  readonly id: ObjectId;
  readonly kind: Piece['kind'];
  readonly zone: Place;
  /** It has left that zone, and is shown as it last was because something still refers to it. */
  readonly departed: boolean;
  readonly owner: Seat;
  readonly controller: Seat;
  /** The name on the card's front, where the viewer may know it. */
  readonly card: string | null;
  /** That card, with both its faces. */
  readonly definition: CardDefinition | null;
  /** For the referee alone: the same number in every zone. In a position, it is the object's index there. */
  readonly serial: number | null;

  readonly name: string;
  readonly cost: ManaText | null;
  readonly manaValue: number;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  readonly everyCreatureType: boolean;
  readonly abilities: readonly Ability[];
  /** In the order that actions count them: mana from land types, printed, granted, and the ways to turn it face up. */
  readonly activated: readonly ActivatedAbility[];
  readonly keywords: readonly KeywordName[];
  /** Null for what is not a creature. */
  readonly power: number | null;
  readonly toughness: number | null;
  /** Before counters and effects. A Vehicle has them although it is not a creature. */
  readonly printedPower: number | null;
  readonly printedToughness: number | null;
  readonly printedLoyalty: number | null;

  readonly isCommander: boolean;
  readonly tapped: boolean;
  readonly sick: boolean;
  /** As a creature without haste, it would be summoning sick. */
  readonly newlyControlled: boolean;
  /** Its regeneration shields. */
  readonly regenerations: number;
  readonly faceDown: boolean;
  readonly transformed: boolean;
  readonly damage: number;
  readonly paid: readonly Payment[];
  readonly designations: readonly Designation[];
  readonly counters: Counters;
  readonly attachedTo: Entity | null;
  /** In exile: the permanent that holds it there, until it leaves or for its own abilities to use. */
  readonly exiledWith: ObjectId | null;
  readonly isAttacking: boolean;
  /** What it attacks, if that is still there. */
  readonly attacking: Entity | null;
  readonly blocked: boolean;
  readonly blocking: readonly ObjectId[];
  /** The colour, name or creature type chosen for it. */
  readonly chosen: readonly string[];
  readonly effects: readonly EffectView[];
  readonly stack: StackView | null;
}

export interface PlayerView {
  readonly seat: Seat;
  readonly life: number;
  readonly lost: boolean;
  readonly counters: Counters;
  readonly pool: readonly ManaLetter[];
  readonly effects: readonly EffectView[];
  /** Each of their commanders: its casts from the command zone, and its combat damage to each seat. */
  readonly commanders: readonly Pick<Commander, 'name' | 'casts' | 'damage'>[];
  readonly titles: readonly Title[];
  readonly mulligans: number;
  readonly landsPlayed: number;
  readonly handSize: number;
  readonly librarySize: number;
  /** The cards that the viewer knows. */
  readonly hand: readonly ObjectId[];
  /** The cards that the viewer knows, with how many cards lie above each. */
  readonly library: readonly { readonly id: ObjectId; readonly depth: number }[];
  readonly graveyard: readonly ObjectId[];
}

/** Where the turn stands. All of it is public, and it costs far less than a view. */
export interface Glance extends Pick<View, 'turn' | 'active' | 'step'> {
  readonly stackSize: number;
  /** Of the top of the stack. */
  readonly topController: Seat | null;
  /** By seat, the mana in its pool. */
  readonly floating: readonly number[];
}

/** All that one viewer may know. It is plain JSON. */
export interface View {
  readonly viewer: Viewer;
  /** 0 during mulligans. */
  readonly turn: number;
  readonly active: Seat;
  readonly step: Step;
  readonly players: readonly PlayerView[];
  readonly battlefield: readonly ObjectId[];
  /** The top is last. */
  readonly stack: readonly ObjectId[];
  readonly exile: readonly ObjectId[];
  readonly command: readonly ObjectId[];
  /** Every object that the zones, the stack or the viewer's decision mention. */
  readonly objects: Readonly<Record<ObjectId, ObjectView>>;
  readonly waitingFor: Seat | null;
  /** Only for the seat that must answer it. */
  readonly decision: Decision | null;
  readonly outcome: Outcome | null;
}
