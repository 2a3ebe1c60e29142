// Cards in a plain text file, as people write them in a forum post or a notebook.
import { InputError, type Problem, quote } from '../input/input-error.ts';
import type { TypedFace } from '../language/typed-face.ts';
import { type FaceLines, faceLinesOf, type Line, rarityIn, startsCard, typedFace } from './sheet-face.ts';
import type { TypedCard } from './typed-card.ts';

export const SHEET_BYTES = 1024 * 1024;
const MOST_SHEET_CARDS = 1000;

export interface SheetCard {
  readonly typed: TypedCard;
  readonly lines: readonly FaceLines[];
  /** As written. */
  readonly rarity?: string;
}

const RULE = /^(?:-{3,}|={3,}|_{3,}|\*{3,})$/;
const JOINT = /^\/\/+\s*(\w*)$/;
const LAYOUTS: readonly TypedCard['layout'][] = ['transform', 'modal', 'adventure', 'split'];

function linesOf(text: string): Line[] {
  const all = text.split(/\r\n?|\n/).map((raw) => raw.replace(/[^\S\n]/g, ' '));
  return all
    .map((raw, index) => ({
      text: raw.trim(),
      line: index + 1,
      column: raw.search(/\S/) + 1,
      followsGap: /^ *(#|$)/.test(all[index - 1] ?? ''),
    }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
}

function layoutOf(said: string, [front, back]: readonly TypedFace[]): TypedCard['layout'] | undefined {
  if (front === undefined || back === undefined) return 'normal';
  if (said !== '') return LAYOUTS.find((layout) => layout === said.toLowerCase());
  if (/\b(adventure|omen)\b/i.test(back.typeLine)) return 'adventure';
  if ([front, back].every(({ typeLine }) => /instant|sorcery/i.test(typeLine))) return 'split';
  // A back face that is a land is of either kind.
  return back.cost !== '' ? 'modal' : /\bland\b/i.test(back.typeLine) ? undefined : 'transform';
}

function cardOf(lines: readonly Line[], problems: Problem[]): SheetCard {
  const at = lines.findIndex(({ text }) => JOINT.test(text));
  const faces = (at < 0 ? [lines] : [lines.slice(0, at), lines.slice(at + 1)]).map(faceLinesOf);
  for (const [field, [, again]] of faces.flatMap((face) => Object.entries(face))) {
    const hint = 'Put a line of --- between cards.';
    if (field !== 'text' && again)
      problems.push({ line: again.line, message: `One card has ${quote(field)} twice.`, hint });
  }
  const typed = faces.map(typedFace);
  const layout = layoutOf(JOINT.exec(lines[at]?.text ?? '')?.[1] ?? '', typed);
  if (layout === undefined) {
    const hint = `After the //, write one of: ${LAYOUTS.join(', ')}.`;
    problems.push({ line: lines[at]?.line, message: 'It is not clear how these faces are joined.', hint });
  }
  return {
    typed: { layout: layout ?? 'transform', faces: typed, newSubtypes: '' },
    lines: faces,
    rarity: rarityIn(lines),
  };
}

/** Whether something in it begins as a card does. */
export function isSheet(text: string): boolean {
  return linesOf(text.slice(0, SHEET_BYTES)).some((_, index, lines) => startsCard(lines, index));
}

/** A file whose cards cannot be told apart is an `InputError`. */
export function readSheet(text: string, file?: string): SheetCard[] {
  const lines = linesOf(text);
  const groups: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isBack = JOINT.test(lines[index - 1]?.text ?? '');
    const isRule = RULE.test(line.text);
    if (isRule || (!isBack && !JOINT.test(line.text) && line.followsGap && startsCard(lines, index))) groups.push([]);
    if (!isRule) groups.at(-1)?.push(line);
  }
  const filled = groups.filter((group) => group.length > 0);
  if (filled.length === 0) throw new InputError({ file, message: 'It holds no card.' });
  if (filled.length > MOST_SHEET_CARDS)
    throw new InputError({ file, message: `It holds ${filled.length} cards; the limit is ${MOST_SHEET_CARDS}.` });
  const problems: Problem[] = [];
  const cards = filled.map((group) => cardOf(group, problems));
  if (problems.length > 0) throw new InputError(problems.map((problem) => ({ file, ...problem })));
  return cards;
}
