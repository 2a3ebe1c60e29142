// Turns zod's issues into findings that name one cause each.

import { z } from 'zod';
import { quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { CARD_LIMITS } from '../limits.ts';
import { isRecord } from '../nodes.ts';
import { type Finding, type JsonPath, makePath } from '../violation.ts';

type Issue = z.core.$ZodRawIssue;

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'an object' : String(value);
}

export function choices(values: readonly unknown[]): string {
  const shown = values.map(describeValue);
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}` : shown.join('');
}

interface WordPlace {
  readonly noun?: string;
  readonly orNumber?: boolean;
}

export function unknownWord(path: JsonPath, found: unknown, known: readonly unknown[], place: WordPlace = {}): Finding {
  const hint = `Write ${place.orNumber ? 'a number or ' : ''}${choices(known)}${found === false ? ', or leave the field out' : ''}.`;
  if (typeof found !== 'string') {
    return { violation: 'InvalidValue', path, message: `Unexpected value: ${describeValue(found)}.`, hint };
  }
  const words = known.filter((value) => typeof value === 'string');
  const message = `Unknown value ${quote(found)}${place.noun === undefined ? '' : ` for ${place.noun}`}.`;
  return { violation: 'UnknownValue', path, message, hint: didYouMean(suggest(found, words), hint) };
}

/** Carries a finding through zod, which lengthens its path on the way out. */
export function issueOf(finding: Finding, input: unknown): Issue {
  return { code: 'custom', input, path: [...finding.path], params: { finding } };
}

const EXPECTED: ReadonlyMap<string, string> = new Map([
  ['int', 'a whole number'],
  ['number', 'a number'],
  ['string', 'text in quotes'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'an object'],
]);

function wrongType(path: JsonPath, expected: string, found: unknown): Finding {
  const noun = EXPECTED.get(expected) ?? expected;
  let hint = `Write ${noun}.`;
  if (expected === 'array') hint = 'Put it in square brackets, even when there is only one.';
  else if (found === null) hint = `Write ${noun}, or leave an optional field out.`;
  else if (typeof found === 'string' && /^([+-]?\d+|true|false)$/.test(found)) hint = 'Write it without quotes.';
  return { violation: 'InvalidValue', path, message: `Expected ${noun}, found ${describeValue(found)}.`, hint };
}

function unknownFields(path: JsonPath, keys: readonly string[], issue: Issue): Finding[] {
  const fields = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
  const { input } = issue;
  const unused = fields.filter((field) => !(isRecord(input) && field in input));
  return keys.slice(0, CARD_LIMITS.violations).map((key) => ({
    violation: 'UnknownField',
    path: [...path, key],
    message: `Unknown field ${quote(key)}.`,
    hint: didYouMean(suggest(key, unused), `The fields here are: ${fields.join(', ')}.`),
  }));
}

function tooSmall(path: JsonPath, minimum: number | bigint, found: unknown): Finding {
  if (Array.isArray(found)) {
    const message = found.length === 0 ? 'This list is empty.' : 'This list is too short.';
    return { violation: 'InvalidValue', path, message, hint: `Give it at least ${minimum}, or leave it out.` };
  }
  const violation = minimum < 0 ? 'LimitExceeded' : 'InvalidValue';
  return { violation, path, message: `${describeValue(found)} is too small.`, hint: `The least is ${minimum}.` };
}

function explain(issue: Issue, path: JsonPath): Finding | Finding[] {
  const found = issue.input;
  if (found === undefined) {
    const field = String(path.at(-1) ?? 'name');
    return { violation: 'MissingField', path, message: `The field "${field}" is missing.`, hint: 'It is required.' };
  }
  switch (issue.code) {
    case 'custom':
      return { ...issue.params?.finding, path };
    case 'unrecognized_keys':
      return unknownFields(path, issue.keys, issue);
    case 'invalid_value':
      return unknownWord(path, found, issue.values);
    case 'invalid_type':
      return wrongType(path, issue.expected, found);
    case 'too_small':
      return tooSmall(path, issue.minimum, found);
    case 'too_big': {
      const message = `${describeValue(found)} is too ${typeof found === 'number' ? 'large' : 'long'}.`;
      return { violation: 'LimitExceeded', path, message, hint: `The limit is ${issue.maximum}.` };
    }
    default: {
      const hint = z.core.util.finalizeIssue(issue, undefined, z.config()).message;
      return { violation: 'InvalidValue', path, message: `Cannot read ${describeValue(found)}.`, hint };
    }
  }
}

/** A required field that was misspelt is reported where it was misspelt, and not again as missing. */
function isExplained(missing: Finding, findings: readonly Finding[]): boolean {
  const parent = makePath(missing.path.slice(0, -1));
  const hint = didYouMean(String(missing.path.at(-1)));
  return findings.some((other) => other.hint === hint && makePath(other.path.slice(0, -1)) === parent);
}

/** What keeps the data from fitting the schema: at most one finding for each place. */
export function findMistakes(schema: z.ZodType, data: unknown): Finding[] {
  // Raw issues still know the schema that raised them, and so the fields that it has.
  const result = schema._zod.run({ value: data, issues: [] }, { async: false });
  if (result instanceof Promise) throw new Error('The card schema must be synchronous.');
  const findings = result.issues.slice(0, CARD_LIMITS.violations).flatMap((issue) =>
    explain(
      issue,
      (issue.path ?? []).filter((step) => typeof step !== 'symbol'),
    ),
  );
  const byPlace = new Map(findings.map((finding) => [makePath(finding.path), finding]));
  return [...byPlace.values()].filter(
    (finding) => finding.violation !== 'MissingField' || !isExplained(finding, findings),
  );
}
