import { z } from 'zod';
import { quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { isRecord } from '../../language/nodes.ts';
import { KEYWORDS, type KeywordName } from '../../language/vocabulary.ts';
import { expectations } from './expectation.ts';
import { byForm, list, mistake, type Pairs, pairs, unexpected } from './forms.ts';
import { integer, references, repeated, seat, shares, stepName, text } from './words.ts';

export type AnswerValue =
  | { readonly form: 'truth'; readonly yes: boolean }
  /** A lone word or number is a list of one. */
  | { readonly form: 'list'; readonly words: readonly string[] }
  | { readonly form: 'shares'; readonly shares: Pairs<number> };

const word = byForm<string>((value) => (typeof value === 'number' ? integer.transform(String) : text));

const answerValue = byForm<AnswerValue>((value) => {
  if (typeof value === 'boolean') return z.boolean().transform((yes) => ({ form: 'truth', yes }));
  if (isRecord(value)) return shares.transform((each) => ({ form: 'shares', shares: each }));
  if (Array.isArray(value)) return list(word).transform((each) => ({ form: 'list', words: each.flatMap(repeated) }));
  if (value === null) return unexpected(value, 'an answer', 'Write [] to pick nothing, or false to decline.');
  return word.transform((only) => ({ form: 'list', words: [only] }));
});

/** `2 Soldier: B` stands for two pairs, since a map cannot have one key twice. */
function declaration<T>(schema: z.ZodType<T>): z.ZodType<Pairs<T>> {
  return pairs(() => schema).transform((each) =>
    each.flatMap(([key, value]) => repeated(key).map((reference): [string, T] => [reference, value])),
  );
}

const blocked = byForm((value) => (Array.isArray(value) ? references : text.transform((only) => [only])));

const method = byForm((value) => (Array.isArray(value) ? list(text) : text.transform((only) => [only])));

/** Its number, or the keyword that stands for it. */
const whichAbility = byForm<number | KeywordName>((value) =>
  typeof value === 'string' ? z.literal(KEYWORDS) : integer.min(1),
);

const choices = z
  .object({ method, targets: references, x: integer, modes: list(integer), pay: references, divide: shares })
  .partial();
export type Choices = z.output<typeof choices> & { readonly free?: boolean };

function tagged<const K extends string, S extends z.ZodRawShape>(kind: K, shape: S) {
  return z.strictObject(shape).transform((fields) => ({ ...fields, kind }));
}

const PLAYS = {
  play: tagged('play', { by: seat, play: text, method: method.optional() }),
  cast: tagged('cast', { by: seat, cast: text, free: z.boolean().optional(), ...choices.shape }),
  activate: tagged('activate', { by: seat, activate: text, ability: whichAbility.default(1), ...choices.shape }),
  turn_up: tagged('turn_up', { by: seat, turn_up: text, ability: whichAbility.default(1), ...choices.shape }),
  attack: tagged('attack', { by: seat, attack: declaration(text) }),
  block: tagged('block', { by: seat, block: declaration(blocked) }),
  answer: tagged('answer', { by: seat, answer: answerValue }),
  order: tagged('order', { by: seat, order: references }),
  assign: tagged('assign', { by: seat, assign: pairs(() => shares) }),
  concede: tagged('concede', { by: seat, concede: z.literal(true) }),
};

/** What a player does, and so what `refuse` can stand before. */
export type Play = z.output<(typeof PLAYS)[keyof typeof PLAYS]>;

function byVerb<T>(schemas: Readonly<Record<string, z.ZodType<T>>>, what: string): z.ZodType<T> {
  const verbs = Object.keys(schemas);
  const hint = `It needs one of: ${verbs.join(', ')}.`;
  return byForm((value) => {
    if (!isRecord(value)) return unexpected(value, what, hint);
    const keys = Object.keys(value);
    const [verb, other] = keys.filter((key) => verbs.includes(key));
    if (other !== undefined) return mistake(`One step cannot both ${verb} and ${other}.`, 'Start each step with "- ".');
    const schema = schemas[verb ?? ''];
    if (schema !== undefined) return schema;
    const stray = keys.find((key) => key !== 'by' && !(key in choices.shape) && suggest(key, verbs) !== undefined);
    if (stray === undefined) return mistake(`This is not ${what}.`, hint);
    return mistake(`Unknown key ${quote(stray)}.`, didYouMean(suggest(stray, verbs)));
  });
}

const fullDestination = z.strictObject({ step: stepName, active: seat.optional() });
export type Destination = z.output<typeof fullDestination>;

const destination = byForm<Destination>((value) =>
  isRecord(value) ? fullDestination : stepName.transform((step) => ({ step })),
);

const STEP_FORMS = {
  ...PLAYS,
  resolve: tagged('resolve', { resolve: z.literal(['top', 'all']) }),
  advance: tagged('advance', { advance: destination }),
  refuse: tagged('refuse', { refuse: byVerb<Play>(PLAYS, 'a play or an answer') }),
  expect: tagged('expect', { expect: expectations }),
};

export type ScenarioStep = z.output<(typeof STEP_FORMS)[keyof typeof STEP_FORMS]>;
export type StepOf<K extends ScenarioStep['kind']> = Extract<ScenarioStep, { readonly kind: K }>;

export const scenarioStep: z.ZodType<ScenarioStep> = byVerb<ScenarioStep>(STEP_FORMS, 'a step');
