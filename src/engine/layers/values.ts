import type { Modification } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import { hasWord } from '../../language/nodes.ts';
import { amountOf, membersOf, objectsOf, signedAmountOf } from '../query/evaluate.ts';
import { choicesIn, copiableValuesOf } from '../query/objects.ts';
import type { Characteristics } from '../state/characteristics.ts';
import { isSeat, NONE } from '../state/ids.ts';
import type { Values } from '../state/lasting.ts';
import { memoised } from '../state/memo.ts';
import type { Scope } from '../state/scope.ts';
import type { World } from '../world.ts';

export function allValuesToCopy(world: World, originals: Subject, scope: Scope): Characteristics[] {
  if (originals !== 'chosen') return objectsOf(world, originals, scope).map((each) => copiableValuesOf(world, each));
  const { object } = choicesIn(world, scope);
  return object === undefined ? [] : [object.copiable];
}

export function valuesToCopy(world: World, original: Subject, scope: Scope): Characteristics | null {
  return allValuesToCopy(world, original, scope)[0] ?? null;
}

/** Once for a resolving effect (CR 608.2h); each time the board is projected for a static ability. */
export function readValues(
  world: World,
  { power, toughness, base, controller, copy }: Modification,
  scope: Scope,
): Values {
  return {
    power: power === undefined ? 0 : amountOf(world, power, scope),
    toughness: toughness === undefined ? 0 : amountOf(world, toughness, scope),
    basePower: base?.power === undefined ? null : signedAmountOf(world, base.power, scope),
    baseToughness: base?.toughness === undefined ? null : signedAmountOf(world, base.toughness, scope),
    controller: controller === undefined ? NONE : (membersOf(world, controller, scope).find(isSeat) ?? NONE),
    copy: copy === undefined ? null : valuesToCopy(world, copy, scope),
  };
}

/** Whether the values differ from one member of the subject to the next. */
export const variesByMember = memoised(({ power, toughness, base, controller, copy }: Modification): boolean =>
  hasWord([power, toughness, base, controller, copy], 'each', 'defending_player'),
);
