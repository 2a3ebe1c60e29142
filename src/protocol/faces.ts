// What a card is besides what it shows now.
import type { ObjectView } from '../engine/index.ts';
import type { Ability } from '../language/ability.ts';
import type { CardDefinition, Face } from '../language/card.ts';
import { meaningsOf } from '../language/keywords.ts';
import type { Rule } from '../language/rule.ts';
import type { FaceRole } from './wire/card.ts';

export interface OtherFace {
  readonly role: FaceRole;
  readonly face: Face;
}

export function backOf({ back, layout }: CardDefinition): OtherFace | null {
  return back === undefined ? null : { role: layout ?? 'transform', face: back };
}

/** A split card is both its halves, except on the stack (CR 709.4). */
export function isWholeSplit({ definition, zone, faceDown }: ObjectView): boolean {
  return definition?.layout === 'split' && zone !== 'stack' && !faceDown;
}

/** Null if it has none, if the viewer may not know it, or once a spell has been cast as one of its faces. */
export function otherFaceOf(object: ObjectView): OtherFace | null {
  const { definition, faceDown, transformed, zone } = object;
  if (definition === null) return null;
  if (faceDown) return object.name === '' ? { role: 'face_down', face: definition } : null;
  const back = backOf(definition);
  if (back === null || (zone === 'stack' && back.role !== 'transform')) return null;
  return transformed ? { role: back.role, face: definition } : back;
}

function isPermission({ rule }: Rule): boolean {
  return rule === 'may_cast' || rule === 'may_play';
}

function permitsCasting(ability: Ability, zone: ObjectView['zone']): boolean {
  return meaningsOf(ability).some((meaning) =>
    meaning.kind === 'static'
      ? meaning.subject === 'this' && meaning.zone === zone && meaning.change.rules?.some(isPermission)
      : meaning.kind === 'alternative_cost' && meaning.from === zone,
  );
}

/** It is in a graveyard, in exile or in a library, and its own text or an effect lets it be played from there. */
export function isInReach({ zone, departed, abilities, effects }: ObjectView): boolean {
  if (departed || (zone !== 'graveyard' && zone !== 'exile' && zone !== 'library')) return false;
  return (
    effects.some(({ change }) => change.rules?.some(isPermission)) ||
    abilities.some((each) => permitsCasting(each, zone))
  );
}
