// The report of what can and cannot be played, and the check that it tells the truth.
import { quote } from '../input/input-error.ts';
import { MANA_TEXT } from '../language/mana.ts';
import {
  EXCLUSION_KINDS,
  type Exclusion,
  type ExclusionKind,
  type Exclusions,
  readExclusions,
  type WrittenOut,
} from './exclusions.ts';
import { bundledCatalog, type Catalog } from './lookup.ts';
import { slugOf } from './names.ts';
import { bundledSets, type CardSet } from './printings.ts';
import { languageVocabulary, type Vocabulary, type WordList } from './vocabulary.ts';

/** What is supported, and what is not. */
export interface Boundary extends Exclusions {
  readonly catalog: Catalog;
  readonly sets: readonly CardSet[];
  readonly vocabulary: Vocabulary;
}

export function bundledBoundary(): Boundary {
  return { ...readExclusions(), catalog: bundledCatalog(), sets: bundledSets(), vocabulary: languageVocabulary() };
}

/** Where a mechanic's word would be. One word can be a verb and still be missing as an event. */
const WORD_LISTS: Readonly<Record<ExclusionKind, readonly WordList[]>> = {
  'keyword ability': ['Keywords', 'Verbs'],
  'keyword action': ['Keywords', 'Verbs'],
  'card type': ['Card types'],
  layout: [],
  'mana symbol': [],
  cost: ['Costs'],
  duration: ['Durations'],
  'rule change': ['Rules'],
  'trigger event': ['Events'],
  amount: ['Amount sources'],
  filter: ['Filter fields'],
  effect: ['Verbs', 'Payload fields'],
};

export function isSayable({ mechanic, kind }: Pick<Exclusion, 'mechanic' | 'kind'>, vocabulary: Vocabulary): boolean {
  if (kind === 'mana symbol') return MANA_TEXT.test(mechanic);
  return WORD_LISTS[kind].flatMap((list) => vocabulary[list]).some((word) => slugOf(word) === slugOf(mechanic));
}

function findOverlaps({ exclusions, catalog, vocabulary }: Boundary): string[] {
  const overlaps: string[] = [];
  for (const exclusion of exclusions) {
    const { mechanic, kind, example } = exclusion;
    const excluded = `The ${kind} ${quote(mechanic)} is excluded`;
    if (isSayable(exclusion, vocabulary))
      overlaps.push(`${excluded}, but the language has it. Take it out of cards/exclusions.json.`);
    if (example !== null && catalog.find(example) !== undefined) {
      overlaps.push(`${excluded}, but its example ${quote(example)} is in the catalog.`);
    }
  }
  return overlaps;
}

/** Everything that is untrue of the boundary or of the `written` report, which is null if there is none. */
export function checkCompatibility(boundary: Boundary, written: string | null): string[] {
  const isCurrent = written?.replaceAll('\r\n', '\n') === makeReport(boundary);
  return [...findOverlaps(boundary), ...(isCurrent ? [] : ['docs/compatibility.md is stale. Run `make compat`.'])];
}

function setSection({ set, name, cards }: CardSet, catalog: Catalog): string {
  const printed = [...new Set(cards.map((card) => card.name))].sort();
  const supported = printed.filter((card) => catalog.find(card) !== undefined);
  const missing = printed.filter((card) => catalog.find(card) === undefined);
  return [
    `### ${name} (${set.toUpperCase()}): ${supported.length} of ${printed.length}`,
    `${supported.join('; ')}.`,
    ...(missing.length === 0 ? [] : [`**Not bundled:** ${missing.join('; ')}.`]),
  ].join('\n\n');
}

function vocabularyTable(vocabulary: Vocabulary): string {
  const rows = Object.entries(vocabulary).map(
    ([list, words]) => `| ${list} | ${words.length} | ${words.map((word) => `\`${word}\``).join(', ')} |`,
  );
  return ['| List | Size | Words |', '| --- | --- | --- |', ...rows].join('\n');
}

function writtenOutTable(keywords: readonly WrittenOut[]): string {
  const rows = keywords.map(({ mechanic, rule, as, example }) => `| ${mechanic} | ${rule} | ${as} | *${example}* |`);
  return ['| Keyword | Rule | Written as | Example |', '| --- | --- | --- | --- |', ...rows].join('\n');
}

function describeExclusion({ mechanic, rule, example }: Exclusion): string {
  return `${mechanic} (${rule}${example === null ? '' : `, *${example}*`})`;
}

function blockerSection(phrase: string, blocked: readonly Exclusion[]): string {
  const lines = EXCLUSION_KINDS.flatMap((kind) => {
    const entries = blocked.filter((exclusion) => exclusion.kind === kind).map(describeExclusion);
    return entries.length === 0 ? [] : [`- **${kind}:** ${entries.join('; ')}`];
  });
  return `### ${phrase} (${blocked.length})\n\n${lines.join('\n')}`;
}

/** The text of `docs/compatibility.md`. */
export function makeReport({ catalog, sets, vocabulary, written_out, blockers, exclusions }: Boundary): string {
  const groups = Object.entries(blockers)
    .map(([key, phrase]) => ({ phrase, blocked: exclusions.filter(({ blocker }) => blocker === key) }))
    .sort((a, b) => b.blocked.length - a.blocked.length);
  const blocks = [
    '# Compatibility',
    '`make compat` generates this page from the catalog, the language and `cards/exclusions.json`.',
    [
      '| Bundled cards | Sets | Excluded mechanics | Blockers |',
      '| --- | --- | --- | --- |',
      `| ${catalog.all().length} | ${sets.length} | ${exclusions.length} | ${groups.length} |`,
    ].join('\n'),
    '## Bundled cards',
    'Many more real cards can be [imported](importing.md).',
    ...sets.map((set) => setSection(set, catalog)),
    '## Vocabulary',
    '[The card language](card-schema.md) explains these words.',
    vocabularyTable(vocabulary),
    'These keywords are supported, but have no word of their name. Every other keyword ability (CR 702) and keyword ' +
      'action (CR 701) is either in the vocabulary or excluded.',
    writtenOutTable(written_out),
    '## Exclusions',
    'Each heading is one thing that the language or the engine lacks. Under it are the mechanics that wait for it, ' +
      'each with its number in the Comprehensive Rules and, where one has been checked, a card that needs it. ' +
      'A card with none of them may still be refused on import, because [the grammar](rules-text.md) lacks its wording.',
    ...groups.map(({ phrase, blocked }) => blockerSection(phrase, blocked)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
