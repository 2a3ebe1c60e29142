import type { Replacement, TriggeredAbility } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { Rule, RuleKind } from '../../language/rule.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import type { Characteristics } from '../state/characteristics.ts';
import type { Entity, ObjectId, Seat } from '../state/ids.ts';
import type { DelayedTrigger, FloatingReplacement } from '../state/lasting.ts';
import { LazyMap } from '../state/lazy-map.ts';
import type { Scope } from '../state/scope.ts';
import type { Influence } from './influence.ts';

export interface ActiveRule<R extends Rule = Rule> {
  readonly rule: R;
  readonly scope: Scope;
  /** The keyword that it is the meaning of. */
  readonly keyword: KeywordName | null;
  /** The one player in whose untap step it holds, or `NONE`. */
  readonly during: Seat;
}

/** The rules of one kind that effects lay down: on fixed members, and on classes that are tested on demand. */
export interface RuleBook {
  readonly members: LazyMap<Entity, ActiveRule[]>;
  readonly classes: { readonly active: ActiveRule; readonly reach: Selection }[];
}

/** A triggered ability that is working where it is. */
export interface Listener {
  readonly ability: TriggeredAbility;
  readonly kinds: number;
  readonly source: ObjectId;
  readonly controller: Seat;
  readonly delayed: DelayedTrigger | null;
}

/** A replacement effect in force. */
export interface Replacer {
  readonly replacement: Replacement;
  readonly scope: Scope;
  /** Tells it from other effects of the same source. */
  readonly instance: number;
  readonly timestamp: number;
  readonly floating: FloatingReplacement | null;
}

/** Everything that follows from the state by CR 613. It is never saved, and never changed once it is built. */
export interface Board {
  /** These three hold only the permanents that some effect changes. */
  readonly characteristics: LazyMap<ObjectId, Characteristics>;
  readonly copiable: LazyMap<ObjectId, Characteristics>;
  readonly controllers: LazyMap<ObjectId, Seat>;
  /** Every continuous effect, applied or not. */
  readonly influences: Influence[];
  /** The objects outside the battlefield that effects give abilities. */
  readonly altered: ObjectId[];
  /** The cards that the command zone or an ability of their own may let a player play from where they are. */
  readonly playable: ObjectId[];
  /** The permanents with ascend. */
  readonly ascending: ObjectId[];
  /** Each seat's permanents. */
  readonly controlled: ObjectId[][];
  /** Each seat's objects, in any zone, that have an activated ability other than a mana ability. */
  readonly activators: ObjectId[][];
  /** Each seat's permanents that have a mana ability. */
  readonly producers: ObjectId[][];
  readonly listeners: Listener[];
  readonly stateListeners: Listener[];
  readonly replacers: Replacer[];
  readonly rules: LazyMap<RuleKind, RuleBook>;
  /** The permanents that a state-based action could apply to, the wounded among them. */
  readonly watched: ObjectId[];
  /** Some permanent's change of control had not been noted when this was built. */
  changesHands: boolean;
  /** Masks of the event kinds that anything listens for or replaces. */
  listenedFor: number;
  replaced: number;
  /** A mask of the steps whose beginning anything listens for or replaces. */
  heededSteps: number;
  /** Some static ability reads more than the permanents' characteristics, so any change makes this stale. */
  volatile: boolean;
  /** Some effect could give or take an ability that changes how a permanent enters. */
  altersEntering: boolean;
}

export function emptyBoard(seats: number): Board {
  const controlled: ObjectId[][] = [];
  const activators: ObjectId[][] = [];
  const producers: ObjectId[][] = [];
  for (let seat = 0; seat < seats; seat++) {
    controlled.push([]);
    activators.push([]);
    producers.push([]);
  }
  return {
    characteristics: new LazyMap(),
    copiable: new LazyMap(),
    controllers: new LazyMap(),
    influences: [],
    altered: [],
    playable: [],
    ascending: [],
    controlled,
    activators,
    producers,
    listeners: [],
    stateListeners: [],
    replacers: [],
    rules: new LazyMap(),
    watched: [],
    changesHands: false,
    listenedFor: 0,
    replaced: 0,
    heededSteps: 0,
    volatile: false,
    altersEntering: false,
  };
}
