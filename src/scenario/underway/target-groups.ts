// How the targets of what is on the stack fall into groups.
import { type PlacedObject, repertoireOf } from '../../engine/index.ts';
import type { Instructions } from '../../language/ability.ts';
import { type TargetDeclaration, targetsOf } from '../../language/targets.ts';
import { shownFace } from './faces.ts';

export function instructionsOf(object: PlacedObject): Instructions {
  return 'ability' in object.what ? object.what.ability : repertoireOf(shownFace(object), object.paid).spell;
}

/** `chosen` counts modes from 0. */
export function declarationsOf(
  { effects = [], modes }: Instructions,
  chosen: readonly number[] = [],
): TargetDeclaration[] {
  return (modes?.filter((_, index) => chosen.includes(index)) ?? [effects]).flatMap(targetsOf);
}

/** Such a declaration is one group for each player. */
export function hasGroupPerPlayer(declarations: readonly TargetDeclaration[]): boolean {
  return declarations.some(({ subject }) => subject.for_each !== undefined);
}

/** Null if a flat list does not say which group each target is in. */
export function grouped<T>(flat: readonly T[], declarations: readonly TargetDeclaration[]): (readonly T[])[] | null {
  if (flat.length === 0) return declarations.map(() => []);
  if (hasGroupPerPlayer(declarations) || flat.length === declarations.length) return flat.map((target) => [target]);
  return declarations.length === 1 ? [flat] : null;
}
