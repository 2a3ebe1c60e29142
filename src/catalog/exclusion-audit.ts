// Holds the list of exclusions against what is not bundled: the real cards, and the Comprehensive Rules.
import { quote } from '../input/input-error.ts';
import { isSayable } from './compatibility.ts';
import type { Exclusions } from './exclusions.ts';
import { readCard } from './import/read-card.ts';
import { slugOf } from './names.ts';
import type { PrintedCard } from './printed/card.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Each example must be a real card: refused if its mechanic is excluded, and read if it is written out. */
export function auditExamples({ exclusions, written_out }: Exclusions, cards: readonly PrintedCard[]): string[] {
  const byName = new Map(cards.map((card) => [card.name, card]));

  function faultsOf(mechanic: string, example: string | null, isExcluded: boolean): string[] {
    if (example === null) return [];
    const subject = `The example of ${quote(mechanic)}, ${quote(example)},`;
    const card = byName.get(example);
    if (card === undefined) return [`${subject} is no real card.`];
    const reading = readCard(card);
    if ('reason' in reading) return isExcluded ? [] : [`${subject} is refused. ${reading.reason}`];
    return isExcluded ? [`${subject} is accepted. Remove the exclusion, or narrow it.`] : [];
  }

  return [
    ...exclusions.flatMap(({ mechanic, example }) => faultsOf(mechanic, example, true)),
    ...written_out.flatMap(({ mechanic, example }) => faultsOf(mechanic, example, false)),
  ];
}

const NUMBERED_RULE = /^(\d{3}(?:\.\d+[a-z]?)?)\.? (.*\S)/gm;

/** 701.1 and 702.1 are introductions. */
const KEYWORD_HEADING = /^70[12]\.(?!1$)\d+$/;

/** Each rule number must exist, and each keyword of CR 701 and 702 must be a word, written out or excluded. */
export function auditRules({ exclusions, written_out }: Exclusions, vocabulary: Vocabulary, text: string): string[] {
  const rules = new Map([...text.matchAll(NUMBERED_RULE)].map(([, rule = '', words = '']) => [rule, words]));
  const keywords = [...rules].filter(([rule]) => KEYWORD_HEADING.test(rule));
  if (keywords.length === 0) return ['The rules have no keywords under 701 or 702.'];
  const listed = [...written_out, ...exclusions];
  const covering = [...written_out, ...exclusions.filter(({ kind }) => kind.startsWith('keyword'))];
  const isCovered = (number: string, name: string): boolean =>
    isSayable({ mechanic: name, kind: 'keyword ability' }, vocabulary) ||
    covering.some(({ rule, mechanic }) => rule === number && slugOf(mechanic) === slugOf(name));
  return [
    ...listed
      .filter(({ rule }) => !rules.has(rule))
      .map(({ mechanic, rule }) => `The rule of ${quote(mechanic)}, ${rule}, does not exist.`),
    ...keywords
      .filter(([rule, name]) => !isCovered(rule, name))
      .map(([rule, name]) => `${quote(name)} (${rule}) is neither supported nor excluded.`),
  ];
}
