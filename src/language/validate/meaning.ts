import type { CardDefinition } from '../card.ts';
import { type Finding, makePath } from '../violation.ts';
import { checkAbilities } from './abilities.ts';
import { checkFace } from './body.ts';
import { members } from './members.ts';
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
  };
  for (const [subtype, path] of members(card.new_subtypes, ['new_subtypes'])) {
    if (subtype === 'chosen')
      inspection.report('MalformedCard', path, '"chosen" is reserved.', 'Give the type another name.');
  }
  checkFace(card, card.back === undefined ? 'only' : 'front', inspection);
  if (card.back !== undefined) checkFace(card.back, 'back', inspection);
  return [...findings.values()];
}
