// YAML laid out as a person would write a scenario: an entry to a line, where it fits.
import { isRecord } from '../../language/nodes.ts';

export type Fields = Readonly<Record<string, unknown>>;

const WIDTH = 120;
const PLAIN = /^(\d+ )?[A-Za-z][\w'-]*( [\w'-]+)*$/;
// Some readers take the last six for truth values.
const KEYWORD = /^(true|false|null|y|n|yes|no|on|off)$/i;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;

function scalar(text: string): string {
  if (PLAIN.test(text) && !KEYWORD.test(text)) return text;
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(UNSEEN, (found) => found.split('').map(escaped).join(''));
}

function entriesOf(fields: Fields): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return typeof value === 'string' ? scalar(value) : String(value);
  const members = entriesOf(value).map(([key, member]) => `${scalar(key)}: ${inline(member)}`);
  return members.length === 0 ? '{}' : `{ ${members.join(', ')} }`;
}

/** Prose of several lines that a literal block keeps exactly. */
function isProse(value: unknown): value is string {
  if (typeof value !== 'string' || !value.includes('\n') || value !== value.trim()) return false;
  return value.split('\n').every((line) => line === line.trimEnd() && line.search(UNSEEN) < 0);
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

function member(key: string, value: unknown, room: number, isOpen: boolean): string[] {
  const head = `${scalar(key)}:`;
  if (isProse(value)) return [`${head} |-`, ...indented(value.split('\n'))];
  const line = `${head} ${inline(value)}`;
  const size = Array.isArray(value) ? value.length : isRecord(value) ? entriesOf(value).length : 0;
  return size === 0 || (!isOpen && line.length <= room) ? [line] : [head, ...indented(block(value, room - 2, isOpen))];
}

function block(value: unknown, room: number, areMembersOpen = false): string[] {
  if (isRecord(value))
    return entriesOf(value).flatMap(([key, each]) => member(key, each, room, areMembersOpen && /^[A-H]$/.test(key)));
  if (!Array.isArray(value)) return [inline(value)];
  return value.flatMap((item) => {
    const line = inline(item);
    const [first, ...rest] = line.length + 2 <= room ? [line] : block(item, room - 2);
    return [`- ${first}`, ...indented(rest)];
  });
}

/** The values of the `open` keys, and the seats in them, take a line for each member however short they are. */
export function makeYaml(fields: Fields, open: readonly string[]): string {
  const lines = entriesOf(fields).flatMap(([key, value]) => member(key, value, WIDTH, open.includes(key)));
  return `${lines.join('\n')}\n`;
}

/** Without the fields that hold nothing: undefined, false, 0, or an empty list or map. */
export function pruned(fields: Fields): Fields {
  const isEmpty = (value: unknown): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

export function isSame(a: unknown, b: unknown): boolean {
  return inline(a) === inline(b);
}
