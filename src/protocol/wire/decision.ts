// The engine's decisions with words put to them, and its answers.
import { z } from 'zod';
import { idSchema } from './view.ts';

const MOST_ITEMS = 10_000;
const ids = z.array(idSchema).max(MOST_ITEMS);
const attack = z.strictObject({ attacker: idSchema, defender: idSchema });
const block = z.strictObject({ blocker: idSchema, attacker: idSchema });

const ACTIONS = [
  z.strictObject({ kind: z.literal('pass') }),
  z.strictObject({ kind: z.enum(['play', 'cast']), card: idSchema }),
  z.strictObject({ kind: z.literal('activate'), source: idSchema, ability: idSchema }),
] as const;

export const answerSchema = z.discriminatedUnion('kind', [
  ...ACTIONS,
  z.strictObject({ kind: z.literal('select'), picks: z.array(ids).max(100) }),
  z.strictObject({ kind: z.literal('confirm'), yes: z.boolean() }),
  z.strictObject({ kind: z.literal('number'), value: z.int() }),
  z.strictObject({ kind: z.literal('option'), values: z.array(z.string().max(200)).max(100) }),
  z.strictObject({ kind: z.literal('order'), order: ids }),
  z.strictObject({ kind: z.literal('divide'), shares: z.array(ids).max(MOST_ITEMS) }),
  z.strictObject({ kind: z.literal('attack'), attacks: z.array(attack).max(MOST_ITEMS) }),
  z.strictObject({ kind: z.literal('block'), blocks: z.array(block).max(MOST_ITEMS) }),
  z.strictObject({ kind: z.literal('cancel') }),
]);
export type WireAnswer = z.infer<typeof answerSchema>;

const offerSchema = z.object({
  answer: z.discriminatedUnion('kind', ACTIONS),
  /** The card or permanent to click. */
  object: idSchema,
  label: z.string(),
  isManaAbility: z.boolean(),
  /** The permanents that would be tapped to pay for it. */
  taps: z.array(idSchema),
  /** Those of `taps` that would be sacrificed for their mana. */
  sacrifices: z.array(idSchema),
  /** It would sacrifice something, or be played in an unusual way with no question asked. Its label says how. */
  isUnusual: z.boolean(),
});
export type Offer = z.infer<typeof offerSchema>;

const question = z.object({
  prompt: z.string(),
  /** The rules text that is being followed, or empty. */
  detail: z.string(),
  source: idSchema.nullable(),
  cancellable: z.boolean(),
  /** The answer can be sent with `remember`. */
  rememberable: z.boolean(),
  /** Always legal. */
  suggested: answerSchema,
  /** By object id, for each of the seat's cards and permanents that cannot be used now: why not. */
  whyNot: z.record(z.string(), z.string()),
});

export const decisionSchema = z.discriminatedUnion('kind', [
  /** `passLabel` says what passing will do: "Pass to attackers", "Resolve Shock". */
  question.extend({ kind: z.literal('priority'), offers: z.array(offerSchema), passLabel: z.string() }),
  question.extend({
    kind: z.literal('select'),
    /**
     * targets, new_targets, cost, help, effect, next, search, scry, surveil, copy, enchant, defender, legend,
     * hand_size, stay_tapped, opening, mulligan.
     */
    reason: z.string(),
    groups: z.array(z.object({ prompt: z.string(), options: z.array(idSchema), min: z.int(), max: z.int() })),
    /** Picking nothing at all declines. */
    optional: z.boolean(),
    /** For crew and saddle: the picks must have this much power between them. */
    totalPower: z.int().nullable(),
  }),
  /** For the reason `mulligan`, yes takes one. */
  question.extend({
    kind: z.literal('confirm'),
    reason: z.string(),
    about: z.array(idSchema),
    yes: z.string(),
    no: z.string(),
  }),
  question.extend({ kind: z.literal('number'), options: z.array(z.int()) }),
  question.extend({
    kind: z.literal('option'),
    /** mode, method, color, mana, name, creature_type, replacement, counter. */
    reason: z.string(),
    options: z.array(z.object({ value: z.string(), label: z.string() })),
    min: z.int(),
    max: z.int(),
  }),
  /** triggers (the first resolves first), top or bottom (the first is the highest). */
  question.extend({
    kind: z.literal('order'),
    reason: z.string(),
    items: z.array(z.object({ object: idSchema, label: z.string() })),
  }),
  question.extend({
    kind: z.literal('divide'),
    divisions: z.array(
      z.object({
        prompt: z.string(),
        source: idSchema,
        amount: z.int(),
        recipients: z.array(z.object({ entity: idSchema, min: z.int(), lethal: z.int() })),
        /** The last recipient may get some only when each of the others has lethal damage. */
        trample: z.boolean(),
      }),
    ),
  }),
  question.extend({
    kind: z.literal('attack'),
    /** `barred` are the defenders that this one cannot attack. */
    attackers: z.array(z.object({ id: idSchema, required: z.boolean(), barred: z.array(idSchema) })),
    defenders: z.array(idSchema),
  }),
  question.extend({
    kind: z.literal('block'),
    attackers: z.array(z.object({ id: idSchema, min: z.int(), max: z.int() })),
    blockers: z.array(z.object({ id: idSchema, canBlock: z.array(idSchema), capacity: z.int() })),
  }),
]);
export type WireDecision = z.infer<typeof decisionSchema>;
