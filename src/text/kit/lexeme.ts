// Each key has one record, so that reading finds what a word can start without hashing it again.

export interface Lexeme {
  readonly key: string;
  /** For each choice, by its number, the rules that can start at this word. Filled as they are asked for. */
  readonly rules: unknown[];
}

/** Well above the words of all printed cards. It bounds what users' text can add. */
const MOST_LEXEMES = 20_000;
const LEXEMES = new Map<string, Lexeme>();

export function lexemeOf(key: string): Lexeme {
  const known = LEXEMES.get(key);
  if (known) return known;
  const lexeme = { key, rules: [] };
  if (LEXEMES.size < MOST_LEXEMES) LEXEMES.set(key, lexeme);
  return lexeme;
}

export function keysSoFar(): string[] {
  return [...LEXEMES.keys()];
}
