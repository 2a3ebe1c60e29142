import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError, quote } from '../input/input-error.ts';
import { makePath } from '../language/violation.ts';
import { parseJson } from './json-document.ts';
import { packagePath } from './package-files.ts';

export const EXCLUSION_KINDS = [
  'keyword ability',
  'keyword action',
  'card type',
  'layout',
  'mana symbol',
  'cost',
  'duration',
  'rule change',
  'trigger event',
  'amount',
  'filter',
  'effect',
] as const;
export type ExclusionKind = (typeof EXCLUSION_KINDS)[number];

/** A mechanic that cannot be said yet. */
export interface Exclusion {
  /** Where the language would have a word for it, that word. */
  readonly mechanic: string;
  readonly kind: ExclusionKind;
  /** Its number in the Comprehensive Rules. */
  readonly rule: string;
  /** A key of `blockers`. */
  readonly blocker: string;
  /** A card that needs it. Null where none has been checked. */
  readonly example: string | null;
}

/** A keyword that is supported, though the language has no word of its name. */
export interface WrittenOut {
  readonly mechanic: string;
  readonly rule: string;
  /** How it is said, in Markdown. */
  readonly as: string;
  /** A card that has it, and that is read. */
  readonly example: string;
}

export interface Exclusions {
  readonly written_out: readonly WrittenOut[];
  /** What the language or the engine lacks. */
  readonly blockers: Readonly<Record<string, string>>;
  readonly exclusions: readonly Exclusion[];
}

const phrase = z.string().min(1);
const rule = z.string().regex(/^\d{3}(\.\d+[a-z]?)?$/, 'Write a rule number, such as "702.33a".');

const exclusionsSchema: z.ZodType<Exclusions> = z
  .strictObject({
    version: z.literal(1),
    written_out: z.array(z.strictObject({ mechanic: phrase, rule, as: phrase, example: phrase })),
    blockers: z.record(z.string(), phrase),
    exclusions: z.array(
      z.strictObject({
        mechanic: phrase,
        kind: z.enum(EXCLUSION_KINDS),
        rule,
        blocker: phrase,
        example: phrase.nullable(),
      }),
    ),
  })
  .superRefine(({ written_out, blockers, exclusions }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    for (const [index, { mechanic, kind, blocker }] of exclusions.entries()) {
      if (!Object.hasOwn(blockers, blocker)) refuse(['exclusions', index], `There is no blocker ${quote(blocker)}.`);
      const first = exclusions.findIndex((other) => other.mechanic === mechanic && other.kind === kind);
      if (first < index) refuse(['exclusions', index], `${quote(mechanic)} is listed twice.`);
      if (kind.startsWith('keyword') && written_out.some((other) => other.mechanic === mechanic))
        refuse(['exclusions', index], `${quote(mechanic)} is also listed as written out.`);
    }
    for (const key of Object.keys(blockers)) {
      if (!exclusions.some(({ blocker }) => blocker === key)) refuse(['blockers', key], 'It blocks nothing.');
    }
  });

/** A malformed file is an `InputError`. */
export function readExclusions(file: string = packagePath('cards/exclusions.json')): Exclusions {
  const { data, mistakes, positionOf } = parseJson(readFileSync(file, 'utf8'));
  if (mistakes.length > 0) throw new InputError(mistakes.map((mistake) => ({ ...mistake, file })));
  const result = exclusionsSchema.safeParse(data);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.map((issue) => {
      const path = issue.path.filter((step) => typeof step !== 'symbol');
      return { file, ...positionOf(path), message: `${makePath(path)}: ${issue.message}` };
    }),
  );
}
