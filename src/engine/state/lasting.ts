import type { Duration, Modification, Replacement, TriggeredAbility } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { Rule } from '../../language/rule.ts';
import type { Characteristics } from './characteristics.ts';
import type { Entity, ObjectId, Seat } from './ids.ts';
import { NONE } from './ids.ts';
import type { Scope } from './scope.ts';

/** The numbers and references of a modification, once they have been read. */
export interface Values {
  readonly power: number;
  readonly toughness: number;
  readonly basePower: number | null;
  readonly baseToughness: number | null;
  readonly controller: Seat;
  readonly copy: Characteristics | null;
}

export interface Expiry {
  /** Until its `next_turn` begins, an effect does nothing. */
  readonly at: Extract<Duration, string> | 'next_untap' | 'next_turn';
  /** Whose turn or untap step; or the permanent whose leaving, or whose controller's untap step, ends it. */
  readonly of: Entity;
}

interface Timed {
  readonly timestamp: number;
  readonly scope: Scope;
  readonly expiry: Expiry;
}

export interface ContinuousEffect extends Timed {
  readonly kind: 'continuous';
  readonly change: Modification;
  readonly values: Values;
  readonly rules: readonly Rule[];
  readonly members: readonly Entity[];
  /** The class that its rules go on applying to, later arrivals included (CR 611.2c). */
  readonly reach: Selection | null;
}

export interface FloatingReplacement extends Timed {
  readonly kind: 'replacement';
  readonly replacement: Replacement;
  readonly once: boolean;
  readonly shield: number | null;
}

export interface DelayedTrigger extends Timed {
  readonly kind: 'delayed';
  readonly ability: TriggeredAbility;
  readonly repeats: boolean;
}

/** A card that returns when the effect ends (CR 610.3). */
export interface Absence extends Timed {
  readonly kind: 'absence';
  readonly object: ObjectId;
  readonly returnsTo: 'battlefield' | 'hand' | 'graveyard' | 'library' | 'exile';
}

/** What a resolved spell or ability leaves behind. */
export type Lasting = ContinuousEffect | FloatingReplacement | DelayedTrigger | Absence;

/** For a change that has no numbers or references. */
export const NO_VALUES: Values = {
  power: 0,
  toughness: 0,
  basePower: null,
  baseToughness: null,
  controller: NONE,
  copy: null,
};
