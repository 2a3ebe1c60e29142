import type { Effect } from '../ability.ts';
import { type TargetDeclaration, targetsOf } from '../targets.ts';
import { type JsonPath, makePath } from '../violation.ts';
import { checkAmount, checkQuantity, checkSelection } from './axes.ts';
import { PLAYERS, type Referent } from './referent.ts';
import { bind, bindName, referentOf, type Scope } from './scope.ts';

export interface TargetGroup extends TargetDeclaration {
  readonly referent: Referent;
}

export interface Targeting {
  readonly groups: readonly TargetGroup[];
  readonly paths: ReadonlySet<string>;
}

/** Targets are chosen in order before anything is paid or done (CR 601.2c), so they see only earlier targets. */
export function checkTargets(effects: readonly Effect[], path: JsonPath, announcement: Scope): Targeting {
  const groups: TargetGroup[] = [];
  const paths = new Set<string>();
  let scope: Scope = { ...announcement, targets: new Set() };
  for (const declaration of targetsOf(effects)) {
    const { name, subject, divides } = declaration;
    const at = [...path, ...declaration.path];
    if (groups.some((group) => group.name === name)) {
      const hint = `For the same target, write { "ref": "${name}" }. For a second printed target, name it with "as".`;
      scope.report('DuplicateTargetGroup', at, `The target group "${name}" is already declared.`, hint);
    }
    const own = subject.for_each === undefined ? scope : bind(scope, 'each', PLAYERS);
    checkSelection(subject.target, [...at, 'target'], own);
    checkQuantity(subject.count, [...at, 'count'], own);
    const referent = referentOf(subject, scope);
    scope = bindName(scope, name, 'target', referent);
    if (divides !== null) checkAmount(divides, [...at.slice(0, -1), 'amount'], scope);
    if (referent.spelledOut && referent.zones.some((zone) => zone === 'hand' || zone === 'library')) {
      scope.report('MisplacedTarget', at, 'A card in a hidden zone cannot be a target.', 'Write "choose".');
    }
    groups.push({ ...declaration, referent });
    paths.add(makePath(at));
  }
  return { groups, paths };
}
