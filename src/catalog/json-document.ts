import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { quote } from '../input/input-error.ts';
import { CARD_LIMITS } from '../language/limits.ts';
import type { Finding, JsonPath } from '../language/violation.ts';

export interface Position {
  readonly line: number;
  readonly column: number;
}

interface JsonDocument {
  /** What is wrong with it as JSON. If anything is, there is no data. */
  readonly mistakes: readonly (Finding & Position)[];
  readonly data: unknown;
  /** Where a path's field stands, or the nearest thing around it that exists. */
  positionOf(path: JsonPath): Position;
}

const SYNTAX_CAUSES: Readonly<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Only numbers, true, false and null stand outside straight double quotes.',
  InvalidNumberFormat: 'This is not a number.',
  PropertyNameExpected: 'Expected a field name. JSON allows no comma after the last field.',
  ValueExpected: 'Expected a value. JSON allows no comma after the last one.',
  ColonExpected: 'Expected a colon.',
  CommaExpected: 'Expected a comma before this.',
  CloseBraceExpected: 'Expected a closing "}".',
  CloseBracketExpected: 'Expected a closing "]".',
  EndOfFileExpected: 'Expected the end of the file. A file holds one card.',
  InvalidCommentToken: 'JSON has no comments.',
  UnexpectedEndOfComment: 'JSON has no comments.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  UnexpectedEndOfNumber: 'This number is cut short.',
  InvalidUnicode: 'Expected four hexadecimal digits after \\u.',
  InvalidEscapeCharacter: 'This backslash escapes nothing.',
  InvalidCharacter: 'Text cannot hold a tab or a control character.',
  '<unknown ParseErrorCode>': 'This cannot be read.',
};

function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** The parser recurses, so depth is measured first. Only its own bracket closes a level, as in the parser. */
function offsetOfExcessDepth(text: string): number | null {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.charAt(scanner.getTokenOffset());
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token === closers.at(-1)) closers.pop();
    if (closers.length > CARD_LIMITS.depth) return scanner.getTokenOffset();
  }
  return null;
}

function* repeatedKeys(node: Node, path: JsonPath): Generator<{ key: string; path: JsonPath; offset: number }> {
  const seen = new Set<string>();
  for (const [index, child] of (node.children ?? []).entries()) {
    if (node.type === 'array') {
      yield* repeatedKeys(child, [...path, index]);
      continue;
    }
    const [name, value] = child.children ?? [];
    const key = String(name?.value);
    if (seen.has(key)) yield { key, path: [...path, key], offset: child.offset };
    seen.add(key);
    if (value?.children) yield* repeatedKeys(value, [...path, key]);
  }
}

function offsetOf(root: Node, path: JsonPath): number {
  const node = findNodeAtLocation(root, [...path]);
  if (node === undefined) return offsetOf(root, path.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}

function syntaxHint(text: string, error: ParseError | undefined): string {
  if (error === undefined || text.trim() === '') return 'It is empty.';
  if (text.startsWith('```', error.offset)) return 'Remove the ``` lines around it.';
  return SYNTAX_CAUSES[printParseErrorCode(error.error)];
}

function refused(text: string, offset: number, finding: Finding): JsonDocument {
  const position = positionAt(text, offset);
  return { mistakes: [{ ...finding, ...position }], data: undefined, positionOf: () => position };
}

/** Reads strict JSON, and keeps its positions. Only the first mistake is told, since later ones follow from it. */
export function parseJson(text: string): JsonDocument {
  const tooDeep = offsetOfExcessDepth(text);
  if (tooDeep !== null) {
    const message = `The file is nested more than ${CARD_LIMITS.depth} levels deep.`;
    return refused(text, tooDeep, { violation: 'LimitExceeded', path: [], message, hint: 'No card needs so much.' });
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  const [error] = errors;
  if (root === undefined || error !== undefined) {
    const hint = syntaxHint(text, error);
    return refused(text, error?.offset ?? 0, {
      violation: 'InvalidJson',
      path: [],
      message: 'This is not JSON.',
      hint,
    });
  }
  const [repeated] = repeatedKeys(root, []);
  if (repeated !== undefined) {
    const message = `The field ${quote(repeated.key)} appears twice.`;
    return refused(text, repeated.offset, {
      violation: 'DuplicateKey',
      path: repeated.path,
      message,
      hint: 'Keep one.',
    });
  }
  return { mistakes: [], data: JSON.parse(text), positionOf: (path) => positionAt(text, offsetOf(root, path)) };
}
