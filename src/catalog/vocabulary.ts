// The words that the language has, read from its own lists and its schema, so that no second list can drift.
import { z } from 'zod';
import { COST_VERBS } from '../language/ability.ts';
import { EVENT_KINDS } from '../language/event.ts';
import { makeJsonSchema } from '../language/schema/card.ts';
import { CARD_TYPES, KEYWORDS } from '../language/vocabulary.ts';

export type WordList =
  | 'Card types'
  | 'Keywords'
  | 'Verbs'
  | 'Costs'
  | 'Amount sources'
  | 'Filter fields'
  | 'Payload fields'
  | 'Durations'
  | 'Rules'
  | 'Events';
export type Vocabulary = Readonly<Record<WordList, readonly string[]>>;

const fields = z.object({ properties: z.looseObject({}) }).transform(({ properties }) => Object.keys(properties));

const plainWords = z.object({ enum: z.array(z.string()) }).transform((form) => form.enum);

function alternatives(member: z.ZodType<string[]>): z.ZodType<string[]> {
  return z.object({ anyOf: z.array(member) }).transform(({ anyOf }) => anyOf.flat());
}

/** The values of the field that tells a union's members apart. */
function tags(field: string): z.ZodType<string[]> {
  const tag = z.object({ [field]: z.object({ const: z.string() }) });
  return alternatives(
    z.object({ properties: tag }).transform(({ properties }) => Object.values(properties).map((value) => value.const)),
  );
}

/** The name of the definition that a recursive one stands for. */
const reference = z
  .object({ allOf: z.tuple([z.object({ $ref: z.string() })]) })
  .transform(({ allOf: [{ $ref }] }) => $ref.replace('#/definitions/', ''));

const schemaWords = z.object({
  definitions: z.looseObject({
    Effect: tags('do'),
    Rule: tags('rule'),
    DerivedAmount: tags('of'),
    Duration: alternatives(z.union([plainWords, alternatives(fields)])),
    Cost: fields,
    Filter: reference,
    Modification: fields,
  }),
});

export function languageVocabulary(): Vocabulary {
  const { definitions } = schemaWords.parse(JSON.parse(makeJsonSchema()));
  return {
    'Card types': CARD_TYPES,
    Keywords: KEYWORDS,
    Verbs: definitions.Effect,
    Costs: [...new Set([...definitions.Cost.filter((field) => field !== 'actions'), ...COST_VERBS])],
    'Amount sources': definitions.DerivedAmount,
    'Filter fields': fields.parse(definitions[definitions.Filter]),
    'Payload fields': definitions.Modification,
    Durations: definitions.Duration,
    Rules: definitions.Rule,
    Events: EVENT_KINDS,
  };
}
