// The YAML of a scenario file: one document for each scenario.
import {
  Composer,
  type CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLError,
} from 'yaml';
import type { JsonPath } from '../language/violation.ts';
import { SCENARIO_LIMITS } from './limits.ts';

export interface ScenarioDocument {
  readonly data: unknown;
  /** Why the YAML cannot be read, if it cannot. */
  readonly mistake: { readonly line: number; readonly message: string } | null;
  /** The line of the value at that path, or of as much of the path as is there. */
  lineOf(path: JsonPath): number;
}

const HINTS: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds a colon in quotes.',
  DUPLICATE_KEY: 'For two objects of one name, use labels or a count: "2 Soldier".',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTILINE_IMPLICIT_KEY: 'Each key needs a colon and a plain space after it. Remove any Markdown fence.',
};

const TOO_DEEP = `The scenario is nested more than ${SCENARIO_LIMITS.depth} levels deep.`;
/** Besides the levels that count, the parser's stack holds the document, its root and a scalar. */
const DEEPEST_STACK = SCENARIO_LIMITS.depth + 3;

function offsetOf(root: unknown, path: JsonPath): number {
  let node = root;
  let offset = (isNode(node) && node.range?.[0]) || 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}

/** An alias inside its own anchor is nested without end. */
function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > SCENARIO_LIMITS.depth || Object.values(value).some((member) => isTooDeep(member, depth + 1));
}

function readDocument(document: Document.Parsed, lines: LineCounter): ScenarioDocument {
  const lineOf = (path: JsonPath): number => lines.linePos(offsetOf(document.contents, path)).line;
  const refused = (line: number, message: string): ScenarioDocument => ({
    data: null,
    mistake: { line, message: message.trim() },
    lineOf,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error !== undefined)
    return refused(lines.linePos(error.pos[0]).line, `Invalid YAML: ${error.message}. ${HINTS[error.code] ?? ''}`);
  try {
    const data: unknown = document.toJS({ maxAliasCount: SCENARIO_LIMITS.aliases });
    if (!isTooDeep(data, 0)) return { data, mistake: null, lineOf };
    return refused(lineOf([]), TOO_DEEP);
  } catch (thrown) {
    // The reader throws for aliases that are unknown or that expand too far.
    return refused(lineOf([]), `Invalid YAML: ${thrown instanceof Error ? thrown.message : thrown}.`);
  }
}

/** Stops where the nesting is too deep. The composer recurses, and V8 may abort on a full stack instead of throwing. */
function* tokensOf(text: string, parser: Parser): Generator<CST.Token> {
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_STACK) return;
  }
  yield* parser.end();
}

/** Documents that hold nothing, such as one after a closing `---`, are left out. */
export function readDocuments(text: string): ScenarioDocument[] {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const parser = new Parser(lines.addNewLine);
  const documents = [...new Composer({ stringKeys: true, logLevel: 'error' }).compose(tokensOf(text, parser))]
    .map((document) => readDocument(document, lines))
    .filter(({ data, mistake }) => data !== null || mistake !== null);
  if (parser.stack.length === 0) return documents;
  const { line } = lines.linePos(parser.offset);
  return [...documents, { data: null, mistake: { line, message: TOO_DEEP }, lineOf: () => line }];
}
