import type { CardDefinition } from '../card.ts';
import { type Finding, makePath } from '../violation.ts';
import { checkAbilities } from './abilities.ts';
import { checkFace, checkLayout } from './body.ts';
import { checkCost } from './cost.ts';
import { checkResolution } from './effects.ts';
import { members } from './members.ts';
import { checkPattern } from './pattern.ts';
import type { Inspection } from './scope.ts';

/** What is wrong with a card whose shape is right. */
export function findViolations(card: CardDefinition): Finding[] {
  const findings = new Map<string, Finding>();
  const inspection: Inspection = {
    newSubtypes: card.new_subtypes ?? [],
    report(violation, path, message, hint) {
      findings.set(`${violation} ${makePath(path)} ${message}`, { violation, path, message, hint });
    },
    checkAbilities: (abilities, path, bearer) => checkAbilities(abilities, path, bearer, inspection),
    checkPattern,
    checkResolution,
    checkCastingCost: (cost, path, scope) => checkCost(cost, 'casting', path, scope),
  };
  for (const [subtype, path] of members(card.new_subtypes, ['new_subtypes'])) {
    if (subtype === 'chosen')
      inspection.report('MalformedCard', path, '"chosen" is reserved.', 'Give the type another name.');
  }
  const { back, layout } = card;
  if (layout !== undefined && back === undefined)
    inspection.report('MalformedCard', ['layout'], 'There is no second face to lay out.', 'Add "back".');
  const canTransform = back !== undefined && (layout === undefined || layout === 'modal');
  checkFace(card, [], { canTransform, isCast: true }, inspection);
  if (back !== undefined) checkFace(back, ['back'], { canTransform, isCast: layout !== undefined }, inspection);
  checkLayout(card, inspection);
  return [...findings.values()];
}
