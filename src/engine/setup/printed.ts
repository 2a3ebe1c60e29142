// What the engine makes of a printed face, for those who read and write positions.
import type { ActivatedAbility, Instructions, TriggeredAbility } from '../../language/ability.ts';
import type { Face } from '../../language/card.ts';
import type { Payment } from '../../language/vocabulary.ts';
import { instructionsOfSpell } from '../stack/modes.ts';
import { printedOn } from '../state/characteristics.ts';
import { faceOf } from './describe.ts';

/** What a face can put on the stack, with its keywords and basic land types spelt out. */
export interface Repertoire {
  readonly spell: Instructions;
  readonly activated: readonly ActivatedAbility[];
  readonly triggered: readonly TriggeredAbility[];
}

export function repertoireOf(face: Face, paid?: readonly Payment[]): Repertoire {
  const { abilities } = printedOn(face);
  return {
    spell: instructionsOfSpell(abilities, paid),
    activated: abilities.activated,
    triggered: abilities.triggered,
  };
}

/** The face as `positionFor` would write it, so that two can be compared field by field. */
export function normalFace(face: Face): Face {
  return faceOf(printedOn(face));
}
