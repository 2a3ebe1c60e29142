import { CARD_FORMAT_VERSION, type CardDefinition } from './card.ts';
import { upgradedCard } from './card-steps.ts';
import { CARD_LIMITS, findExcess } from './limits.ts';
import { isRecord } from './nodes.ts';
import { cardSchema } from './schema/card.ts';
import { findMistakes } from './schema/mistakes.ts';
import { findStraySigns } from './validate/doubling.ts';
import { findViolations } from './validate/meaning.ts';
import { Unreadable } from './versioned.ts';
import { type Finding, type Violation, violationOf } from './violation.ts';

export type { Violation } from './violation.ts';

export interface Examination {
  readonly definition: CardDefinition | null;
  readonly findings: Finding[];
}

export interface Validation {
  /** The data itself if there is no violation, unchanged unless it is of an earlier version. */
  readonly definition: CardDefinition | null;
  readonly violations: Violation[];
}

/** Another version has another shape, so nothing else about it is worth saying. */
function findOtherVersion(data: unknown): Finding | null {
  if (!isRecord(data) || typeof data.version !== 'number' || data.version === CARD_FORMAT_VERSION) return null;
  return {
    violation: 'UnsupportedVersion',
    path: ['version'],
    message: `This card is in format version ${data.version}.`,
    hint: `This program reads version ${CARD_FORMAT_VERSION}.`,
  };
}

function hasCardShape(data: unknown, findings: Finding[]): data is CardDefinition {
  const refusal = findOtherVersion(data) ?? findExcess(data);
  findings.push(...(refusal === null ? findMistakes(cardSchema, data) : [refusal]));
  return findings.length === 0;
}

/** `validateCard`, for a caller that follows the paths into a file. */
export function examineCard(written: unknown): Examination {
  const data = upgradedCard(written);
  const findings: Finding[] = [];
  if (hasCardShape(data, findings)) {
    findings.push(...findViolations(data), ...findStraySigns(data));
    if (findings.length === 0) return { definition: data, findings };
  }
  return { definition: null, findings: findings.slice(0, CARD_LIMITS.violations) };
}

/** A card is right or it is refused. Its meaning is checked only once its shape is right. */
export function validateCard(data: unknown): Validation {
  const { definition, findings } = examineCard(data);
  return { definition, violations: findings.map(violationOf) };
}

/** A definition that was valid when it was stored, in today's language. */
export function currentCard(stored: CardDefinition): CardDefinition {
  const card = stored.version === CARD_FORMAT_VERSION ? stored : examineCard(stored).definition;
  if (card === null) throw new Unreadable('card', stored.version > CARD_FORMAT_VERSION ? 'newer' : 'damaged');
  return card;
}
