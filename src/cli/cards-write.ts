import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { slugOf } from '../catalog/names.ts';
import { fileNameOf } from '../catalog/store/format.ts';
import { readTextFile } from '../catalog/text-file.ts';
import { describeProblem, InputError, type Place, quote } from '../input/input-error.ts';
import { counted } from '../input/wording.ts';
import type { CardDefinition } from '../language/card.ts';
import { BLANK_FACE } from '../language/typed-face.ts';
import { formOf } from '../sets/read.ts';
import { readSheet, SHEET_BYTES, type SheetCard } from '../studio/card-sheet.ts';
import { formatJson } from '../studio/format-json.ts';
import { isFault, type Remark } from '../studio/review.ts';
import { reviewTyped } from '../studio/review-typed.ts';
import { placeIn } from '../studio/sheet-face.ts';
import { reviewWithSuggestions } from '../studio/suggestions.ts';
import { facesOf, printedOf } from '../studio/typed-card.ts';
import { type Line, print, styled } from '../terminal/ink.ts';
import { printCard } from '../text/index.ts';
import type { Globals, Report } from './output.ts';

/** Looking for other phrasings takes a moment for each card. */
const MOST_SUGGESTED = 20;
const CARD_FLAGS = ['name', 'cost', 'type', 'text', 'pt', 'loyalty'] as const;
const OTHER_FORMS = {
  csv: 'This is a spreadsheet, which "manafold set import" reads.',
  cockatrice: 'This is XML. "manafold set import" reads a Cockatrice set.',
  json: 'This is JSON. "manafold set import" reads a set, and "manafold cards validate" a definition.',
};

export interface WriteFlags {
  readonly name?: string;
  readonly cost?: string;
  readonly type?: string;
  readonly text?: readonly string[];
  readonly pt?: string;
  readonly loyalty?: string;
  readonly newTypes?: string;
  readonly out?: string;
  readonly force?: boolean;
}

interface Source extends SheetCard {
  readonly file?: string;
}

interface Told extends Place, Pick<Remark, 'violation' | 'field' | 'message' | 'hint'> {
  readonly suggestions: readonly string[];
}

interface Written {
  readonly name: string;
  readonly definition: CardDefinition | null;
  /** Generated from the definition. */
  readonly text: string | null;
  readonly remarks: readonly Told[];
  readonly file?: string;
}

function cardOfFlags({ name = '', cost = '', type = '', text = [], pt = '/', loyalty = '' }: WriteFlags): Source {
  const [power = '', toughness, ...more] = pt.split('/');
  if (toughness === undefined || more.length > 0)
    throw new InputError({ message: `${quote(pt)} is not a power and toughness.`, hint: 'Write it like --pt 2/3.' });
  const face = { ...BLANK_FACE, name, cost, typeLine: type, text: text.join('\n'), power, toughness, loyalty };
  return { typed: { layout: 'normal', faces: [face], newSubtypes: '' }, lines: [] };
}

function cardsOfFile(file: string): Source[] {
  const text = readTextFile(file, SHEET_BYTES);
  const form = formOf(text) ?? (/\.[ct]sv$/i.test(file) ? 'csv' : 'text');
  if (form !== 'text') throw new InputError({ file, message: OTHER_FORMS[form] });
  return readSheet(text, file).map((card) => ({ ...card, file }));
}

function sourcesOf(files: readonly string[], flags: WriteFlags): Source[] {
  const given = CARD_FLAGS.find((flag) => flags[flag] !== undefined);
  if (files.length > 0 && given !== undefined) throw new InputError(`Give either files or --${given}, and not both.`);
  if (given !== undefined) return [cardOfFlags(flags)];
  if (files.length === 0)
    throw new InputError({ message: 'There is no card to read.', hint: 'Give a file, or --name, --type and --text.' });
  return files.flatMap(cardsOfFile);
}

/** A creature type that one card invents may be named by any other. */
function withInventions(sources: readonly Source[], declared = ''): Source[] {
  const isShort = ({ typed }: Source): boolean => JSON.stringify(typed).length < SHEET_BYTES / 100;
  const invented = sources.filter(isShort).flatMap(({ typed }) => printedOf(typed).newSubtypes ?? []);
  const newSubtypes = [declared, ...new Set(invented)].join(' ');
  return sources.map((source) => ({ ...source, typed: { ...source.typed, newSubtypes } }));
}

function judged(sources: readonly Source[]): Written[] {
  const names = new Set<string>();
  let refused = 0;
  return sources.map(({ typed, lines, file }) => {
    const review = (refused < MOST_SUGGESTED ? reviewWithSuggestions : reviewTyped)(typed);
    const name = review.definition?.name ?? typed.faces[0]?.name ?? '';
    const twice: Remark = {
      violation: 'DuplicateCard',
      face: 0,
      field: 'name',
      message: 'An earlier card has this name.',
      fixes: [],
    };
    const remarks = [...review.remarks, ...(name !== '' && names.has(slugOf(name)) ? [twice] : [])];
    names.add(slugOf(name));
    const isRefused = remarks.some(isFault);
    if (isRefused) refused++;
    return {
      name,
      definition: isRefused ? null : review.definition,
      text: review.definition && facesOf(review.definition).map(printCard).join('\n//\n'),
      remarks: remarks.map(({ violation, face, field, span, message, hint, fixes }) => ({
        violation,
        field,
        file,
        ...placeIn(lines[face] ?? {}, field, span?.from),
        message,
        hint,
        suggestions: fixes.map((fix) =>
          fix.field === 'newSubtypes' ? `--new-types ${fix.insert.trim()}` : fix.shown.join(''),
        ),
      })),
    };
  });
}

function saved(cards: readonly Written[], folder: string, isForced = false): Written[] {
  const fileOf = ({ name }: CardDefinition): string => join(folder, fileNameOf(slugOf(name)));
  const definitions = cards.flatMap(({ definition }) => definition ?? []);
  try {
    const clashes = definitions.filter(
      (each) => existsSync(fileOf(each)) && readFileSync(fileOf(each), 'utf8') !== formatJson(each),
    );
    if (clashes.length > 0 && !isForced) {
      const hint = 'Add --force to replace it. Nothing was written.';
      throw new InputError(clashes.map((each) => ({ file: fileOf(each), message: 'It holds something else.', hint })));
    }
    mkdirSync(folder, { recursive: true });
    for (const each of definitions) writeFileSync(fileOf(each), formatJson(each));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new InputError({ file: folder, message: `Cards cannot be written there (${error.code}).` });
  }
  return cards.map((card) => (card.definition === null ? card : { ...card, file: fileOf(card.definition) }));
}

function linesOn({ name, remarks }: Written): Line[] {
  return remarks.flatMap(({ violation, field, message, suggestions, ...rest }): Line[] => [
    [
      violation === null ? styled('yellow', 'note: ') : styled('red', 'error: '),
      describeProblem({
        ...rest,
        message: `${quote(name)}, ${field === 'typeLine' ? 'type' : field}: ${violation === null ? '' : `${violation}: `}${message}`,
      }),
    ],
    ...suggestions.map((suggestion) => `    Or write: ${suggestion.replaceAll('\n', ' ')}`),
  ]);
}

/** Definitions go to stdout and remarks to stderr, so that one card can be redirected to its file. */
export function cardsWrite(files: readonly string[], flags: WriteFlags, { json }: Globals): Report {
  const read = judged(withInventions(sourcesOf(files, flags), flags.newTypes));
  const cards = flags.out === undefined ? read : saved(read, flags.out, flags.force);
  const accepted = cards.flatMap(({ definition }) => definition ?? []);
  const refused = cards.length - accepted.length;
  if (!json) print(process.stderr, cards.flatMap(linesOn));
  const summary = `Wrote ${counted(accepted.length, 'card')} to ${flags.out}${refused > 0 ? `, and refused ${refused}` : ''}.`;
  return {
    json: { accepted: accepted.length, refused, cards },
    lines: flags.out === undefined ? accepted.flatMap((each) => formatJson(each).trimEnd().split('\n')) : [summary],
    isWrong: refused > 0,
  };
}
