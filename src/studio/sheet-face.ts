// Which of a plain text's lines are a face's name, cost, type line, text and numbers.
import { bracedMana } from '../catalog/import/tidy-text.ts';
import { MANA_TEXT } from '../language/mana.ts';
import { BLANK_FACE, type FaceField, type TypedFace } from '../language/typed-face.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../language/vocabulary.ts';

export interface Line {
  readonly text: string;
  readonly line: number;
  /** Of its first character. */
  readonly column: number;
  readonly followsGap: boolean;
}

/** For each field, the lines that it was read from. */
export type FaceLines = Partial<Record<FaceField, Line[]>>;

const TYPE_WORD = `(?:${[...SUPERTYPES, ...CARD_TYPES, 'tribal'].join('|')})`;
const TYPE_LINE = new RegExp(`^(?:${TYPE_WORD} )*${TYPE_WORD}(?: ?[—–-]+ ?\\p{L}[^.:]*)?$`, 'iu');
const UNDASHED_TYPE_LINE =
  /^(?:Legendary |Snow |Artifact |Enchantment )*(?:Creature|Artifact|Enchantment|Land)(?: \p{Lu}[\p{L}'-]*)+$/u;
const SIZE = /(?:^|(?<=\s))[[(]?([−-]?\d+|\*) ?\/ ?([−-]?\d+|\*)[\])]?$/;
const LABEL = /^([a-z/ ]{2,20}):\s*/i;
const LABELS: ReadonlyMap<string, FaceField | 'size' | 'rarity' | 'ignored'> = new Map([
  ...(['name', 'cost', 'power', 'toughness', 'loyalty', 'text'] as const).map((field) => [field, field] as const),
  ...['card name', 'card'].map((label) => [label, 'name'] as const),
  ...['mana cost', 'mana'].map((label) => [label, 'cost'] as const),
  ...['type', 'types', 'type line'].map((label) => [label, 'typeLine'] as const),
  ...['rules', 'rules text'].map((label) => [label, 'text'] as const),
  ...['p/t', 'pt', 'pow/tgh', 'power/toughness'].map((label) => [label, 'size'] as const),
  ...['color indicator', 'colors'].map((label) => [label, 'colors'] as const),
  ...['starting loyalty'].map((label) => [label, 'loyalty'] as const),
  ...['rarity'].map((label) => [label, 'rarity'] as const),
  ...['flavor', 'flavour', 'flavor text', 'artist'].map((label) => [label, 'ignored'] as const),
]);
const COLOR_WORD = new RegExp(COLORS.join('|'), 'gi');

function labelOf(line: Line | undefined): ReturnType<typeof LABELS.get> {
  return LABELS.get(LABEL.exec(line?.text ?? '')?.[1]?.toLowerCase() ?? '');
}

function part(line: Line, from: number, to?: number): Line {
  return { ...line, text: line.text.slice(from, to).trim(), column: line.column + from };
}

/** Bare letters count only in capitals, so that the last word of a name is not taken for mana. */
function isCost(text: string): boolean {
  return /^(?:[\d{([].*|[XWUBRGCP/]+)$/.test(text) && MANA_TEXT.test(bracedMana(text));
}

function isTypeLine(line: Line | undefined): boolean {
  const text = line?.text.replace(SIZE, '').replace(/ +/g, ' ').trim() ?? '';
  return text.length < 200 && (TYPE_LINE.test(text) || UNDASHED_TYPE_LINE.test(text));
}

/** A card's text may have blank lines, so the next card is known by its name, cost and type line. */
export function startsCard(lines: readonly Line[], index: number): boolean {
  const [line, second, third] = lines.slice(index, index + 3);
  if (labelOf(line) !== undefined) return labelOf(line) === 'name';
  if (line === undefined || isCost(line.text) || SIZE.exec(line.text)?.index === 0) return false;
  return isTypeLine(second) || (isCost(second?.text ?? '') && isTypeLine(third));
}

export function rarityIn(lines: readonly Line[]): string | undefined {
  return lines.find((line) => labelOf(line) === 'rarity')?.text.replace(LABEL, '');
}

export function faceLinesOf(lines: readonly Line[]): FaceLines {
  const face: FaceLines = {};
  const add = (field: FaceField, line: Line): void => {
    face[field] ??= [];
    face[field].push(line);
  };
  const addSize = (line: Line): Line => {
    const size = SIZE.exec(line.text);
    if (size === null) return line;
    add('power', { ...part(line, size.index), text: size[1] ?? '' });
    add('toughness', { ...part(line, size.index), text: size[2] ?? '' });
    return part(line, 0, size.index);
  };
  const hasCostLine = isCost(lines[1]?.text ?? '') || lines.some((line) => labelOf(line) === 'cost');
  for (const line of lines) {
    const label = labelOf(line);
    const value = part(line, LABEL.exec(line.text)?.[0].length ?? 0);
    if (label === 'size') {
      if (addSize(value) === value) add('power', value);
    } else if (label === 'colors') {
      add(label, {
        ...value,
        text: value.text.replace(COLOR_WORD, (word) => (/^blue$/i.test(word) ? 'U' : word.charAt(0))),
      });
    } else if (label !== undefined) {
      if (label !== 'ignored' && label !== 'rarity') add(label, value);
    } else if (face.name === undefined) {
      const cost = [...line.text.slice(0, 400).matchAll(/ [-–—|] | +/g)].find(({ 0: gap, index }) => {
        const rest = line.text.slice(index + gap.length);
        return !hasCostLine && isCost(rest) && (rest.startsWith('{') || !rest.includes(' '));
      });
      add('name', part(line, 0, cost?.index));
      if (cost) add('cost', part(line, cost.index + cost[0].length));
    } else if (face.typeLine === undefined) {
      if (isCost(line.text)) add('cost', line);
      else add('typeLine', addSize(line));
    } else if (SIZE.exec(line.text)?.index === 0) addSize(line);
    else if (/^[[(]?\d+[\])]?$/.test(line.text)) add('loyalty', { ...line, text: line.text.replace(/\D/g, '') });
    else add('text', line);
  }
  return face;
}

export function typedFace(lines: FaceLines): TypedFace {
  const fields = Object.entries(lines).map(([field, each]) => [field, each.map(({ text }) => text).join('\n')]);
  return { ...BLANK_FACE, ...Object.fromEntries(fields) };
}

/** Where a character of a field stands in the file. A field that is absent is placed at the card's name. */
export function placeIn(face: FaceLines, field: string, offset = 0): { line?: number; column?: number } {
  const [, lines = face.name ?? []] = Object.entries(face).find(([each]) => each === field) ?? [];
  let left = offset;
  for (const { text, line, column } of lines) {
    if (left <= text.length) return { line, column: column + left };
    left -= text.length + 1;
  }
  return {};
}
