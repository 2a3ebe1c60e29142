/** An error without its data. A database's may quote a whole row, a parser's its input, and the rules' a hidden card. */
interface Fault {
  readonly type: string;
  readonly code?: string;
  readonly message: string;
  readonly stack: readonly string[];
}

const LONGEST_MESSAGE = 200;
/** Messages put their data in quotation marks or brackets, after a colon, or on further lines. */
const START_OF_DATA = /["`“‘«„([{<\r\n]|(?<!\w)'|:\s/;
const CODE = /^[\dA-Z_]{1,40}$/;
/** Raised by a trigger or a procedure, in words of its own. */
const RAISED_IN_SQL = /^P0\d{3}$/;

function withoutData(message: string): string {
  const [words = ''] = message.slice(0, LONGEST_MESSAGE).split(START_OF_DATA, 1);
  return words === message ? message : `${words.trimEnd()} ...`.trimStart();
}

function framesOf({ stack = '', message }: Error): string[] {
  const lines = stack.replace(message, '').split('\n');
  return lines.flatMap((line) => /^ {4}at (.*:\d+:\d+\)?)$/.exec(line)?.[1] ?? []);
}

export function faultOf(error: unknown): Fault {
  // A name with several addresses fails once for each.
  if (error instanceof AggregateError && error.errors.length > 0) return faultOf(error.errors[0]);
  if (!(error instanceof Error)) return { type: typeof error, message: '', stack: [] };
  const code = 'code' in error && typeof error.code === 'string' && CODE.test(error.code) ? error.code : undefined;
  const message = RAISED_IN_SQL.test(code ?? '') ? '...' : withoutData(error.message);
  return { type: error.constructor.name, code, message, stack: framesOf(error) };
}
