// The shape of a search: terms, `or`, negation and parentheses. What a term means is in terms.ts.
import { InputError, quote } from '../../input/input-error.ts';

const MOST_TERMS = 30;

export type Operator = ':' | '=' | '!=' | '<' | '<=' | '>' | '>=';

export type Query =
  | { readonly is: 'all' | 'any'; readonly parts: readonly Query[] }
  | { readonly is: 'not'; readonly part: Query }
  | { readonly is: 'words' | 'exact name'; readonly value: string }
  | Comparison;

export interface Comparison {
  readonly is: 'comparison';
  readonly key: string;
  readonly operator: Operator;
  readonly value: string;
}

type Token = '(' | ')' | '-' | 'or' | Query;

/** Longest first. */
const OPERATORS: readonly Operator[] = ['<=', '>=', '!=', ':', '=', '<', '>'];
const TOKEN = /[()]|-(?=[^\s)])|(?:"[^"]*"|[^\s()"])+|"/g;

function unquoted(text: string): string {
  return text.replaceAll('"', '');
}

function tokenOf(text: string): Token[] {
  if (text === '(' || text === ')') return [text];
  if (text === '"') throw new InputError('A quotation mark is not closed.');
  if (/^or$/i.test(text)) return ['or'];
  if (/^and$/i.test(text)) return [];
  if (/^!./.test(text)) return [{ is: 'exact name', value: unquoted(text.slice(1)) }];
  const key = /^[a-z]*/i.exec(text)?.[0] ?? '';
  const operator = OPERATORS.find((each) => text.startsWith(each, key.length));
  if (key === '' || operator === undefined) return [{ is: 'words', value: unquoted(text) }];
  return [
    { is: 'comparison', key: key.toLowerCase(), operator, value: unquoted(text.slice(key.length + operator.length)) },
  ];
}

function tokensOf(text: string): Token[] {
  const plain = text.replace(/[“”]/g, '"');
  const tokens = [...plain.matchAll(TOKEN)].flatMap(({ 0: piece, index }): Token[] =>
    // A dash that stands alone, as in a type line, negates nothing.
    piece === '-' ? (/[^\s)]/.test(plain.charAt(index + 1)) ? ['-'] : []) : tokenOf(piece),
  );
  if (tokens.filter((token) => typeof token === 'object').length > MOST_TERMS)
    throw new InputError(`A search has at most ${MOST_TERMS} terms.`);
  return tokens;
}

function takeOne(tokens: Token[]): Query {
  const token = tokens.shift();
  if (typeof token === 'object') return token;
  if (token === '-') return { is: 'not', part: takeOne(tokens) };
  if (token !== '(') throw new InputError(`A term must follow ${quote('-')}.`);
  if (tokens[0] === ')') throw new InputError('There is nothing between these parentheses.');
  const inside = takeAlternatives(tokens);
  if (tokens.shift() !== ')') throw new InputError('A parenthesis is not closed.');
  return inside;
}

function takeAlternatives(tokens: Token[]): Query {
  const alternatives: Query[][] = [[]];
  while (tokens.length > 0 && tokens[0] !== ')') {
    if (tokens[0] === 'or') {
      tokens.shift();
      alternatives.push([]);
    } else alternatives.at(-1)?.push(takeOne(tokens));
  }
  if (alternatives.length > 1 && alternatives.some((parts) => parts.length === 0))
    throw new InputError(`${quote('or')} needs a term on each side.`);
  return { is: 'any', parts: alternatives.map((parts) => ({ is: 'all', parts })) };
}

/** Terms side by side must all hold, and bind tighter than `or`. A mistake is an `InputError`. */
export function parseQuery(text: string): Query {
  const tokens = tokensOf(text);
  const query = takeAlternatives(tokens);
  if (tokens.length > 0) throw new InputError('A parenthesis is closed that was not opened.');
  return query;
}
