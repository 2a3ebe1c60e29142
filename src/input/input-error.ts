/** Where in a user's input something stands. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Problem extends Place {
  readonly message: string;
  readonly hint?: string;
}

const MAX_PROBLEMS_SHOWN = 50;

/** `file:line:column: cause hint`, which editors and terminals can follow. */
export function describeProblem({ file, line, column, message, hint }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return `${place === '' ? '' : `${place}: `}${message}${hint ? ` ${hint}` : ''}`;
}

function describeProblems(problems: readonly Problem[]): string {
  const lines = problems.slice(0, MAX_PROBLEMS_SHOWN).map(describeProblem);
  if (problems.length > lines.length) lines.push(`...and ${problems.length - lines.length} more.`);
  return lines.join('\n');
}

/** A user's mistake. Its message is the whole story, one problem to a line, and needs no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(cause: string | Problem | readonly Problem[]) {
    const problems = typeof cause === 'string' ? [{ message: cause }] : [cause].flat();
    super(describeProblems(problems));
    this.problems = problems;
  }
}

/** A user's value as a message shows it: quoted, escaped and short. */
export function quote(value: string): string {
  const quoted = JSON.stringify(value.length > 80 ? `${value.slice(0, 77)}...` : value);
  // An odd space would otherwise look like a plain one.
  return quoted.replace(/[^\S ]|\u200b/g, (space) => `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
