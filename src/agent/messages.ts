// The JSON Lines protocol of docs/agents.md. A change that would break an agent needs a new version.
import { z } from 'zod';
import type {
  Answer,
  Decision,
  EffectView,
  LogEntry,
  ObjectView,
  Outcome,
  PlayerView,
  StackView,
} from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { answerSchema } from '../protocol/wire/decision.ts';
import { USUAL_LIMIT } from './legal-answers.ts';

export const AGENT_VERSION = 1;
const MOST_LISTED = 10_000;

const whole = z.int().min(0);
const wholes = z.array(whole).readonly();
const words = z.array(z.string()).readonly();
const choice = { index: whole.optional(), answer: answerSchema.optional() };
const isOneChoice = ({ index, answer }: { index?: unknown; answer?: unknown }): boolean =>
  (index === undefined) !== (answer === undefined);
const ONE_CHOICE = 'Give either "index" or "answer"';

/** What an agent writes. */
export const fromAgentSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('ready'),
    version: z.literal(AGENT_VERSION, `This Manafold speaks version ${AGENT_VERSION}`),
    limit: z.int().min(1).max(MOST_LISTED).default(USUAL_LIMIT),
    mana: z.boolean().default(false),
    cancel: z.boolean().default(false),
    forced: z.boolean().default(false),
    log: z.boolean().default(false),
  }),
  z.strictObject({ type: z.literal('answer'), id: whole, ...choice }).refine(isOneChoice, ONE_CHOICE),
  z.strictObject({ type: z.literal('imagine'), seed: z.union([z.int(), z.string().max(200)]) }),
  z.strictObject({ type: z.literal('fork'), world: whole }),
  z.strictObject({ type: z.literal('step'), world: whole, ...choice }).refine(isOneChoice, ONE_CHOICE),
  z.strictObject({ type: z.literal('drop'), world: whole }),
]);
export type FromAgent = z.infer<typeof fromAgentSchema>;
export type Settings = Extract<FromAgent, { type: 'ready' }>;

/** Data whose shape the engine or the card language defines. */
function shaped<T>(): z.ZodCustom<T, T> {
  return z.custom<T>((value) => typeof value === 'object' && value !== null);
}

const faceSchema = z.strictObject({
  /** A place in the list of cards. */
  card: whole.nullable(),
  kind: z.string(),
  name: z.string(),
  cost: z.string().nullable(),
  manaValue: z.int(),
  colors: words,
  supertypes: words,
  types: words,
  subtypes: words,
  everyCreatureType: z.boolean(),
  keywords: words,
  abilities: shaped<ObjectView['abilities']>(),
  activated: shaped<ObjectView['activated']>(),
  printedPower: z.int().nullable(),
  printedToughness: z.int().nullable(),
  printedLoyalty: z.int().nullable(),
  text: words,
});
export type Face = z.infer<typeof faceSchema>;

const flag = z.literal(true).optional();
const objectSchema = z.strictObject({
  /** A place in the list of faces. */
  face: whole,
  zone: z.string(),
  controller: whole,
  owner: whole.optional(),
  power: z.int().optional(),
  toughness: z.int().optional(),
  departed: flag,
  isCommander: flag,
  tapped: flag,
  sick: flag,
  newlyControlled: flag,
  faceDown: flag,
  transformed: flag,
  isAttacking: flag,
  blocked: flag,
  damage: whole.optional(),
  regenerations: whole.optional(),
  attachedTo: whole.optional(),
  attacking: whole.optional(),
  blocking: wholes.optional(),
  paid: words.optional(),
  designations: words.optional(),
  chosen: words.optional(),
  counters: shaped<ObjectView['counters']>().optional(),
  effects: z.array(shaped<EffectView>()).readonly().optional(),
  stack: shaped<StackView>().optional(),
});
export type CompactObject = z.infer<typeof objectSchema>;

const viewSchema = z.strictObject({
  viewer: z.union([whole, z.enum(['spectator', 'referee'])]),
  turn: whole,
  active: whole,
  step: z.string(),
  players: z.array(shaped<PlayerView>()).readonly(),
  battlefield: wholes,
  stack: wholes,
  exile: wholes,
  command: wholes,
  objects: z.record(z.string(), objectSchema),
  waitingFor: whole.nullable(),
  decision: shaped<Decision>().nullable(),
  outcome: shaped<Outcome>().nullable(),
});
export type CompactView = z.infer<typeof viewSchema>;

/** Those not sent before, for the agent to add to the end of its two lists. */
const newsSchema = z.strictObject({
  cards: z.array(shaped<CardDefinition>()).optional(),
  faces: z.array(faceSchema).optional(),
});
export type News = z.infer<typeof newsSchema>;

const seen = { ...newsSchema.shape, view: viewSchema };
const listed = { answers: z.array(shaped<Answer>()).readonly(), complete: z.boolean() };
const log = z.array(shaped<LogEntry>()).optional();

/** What an agent reads. */
export const toAgentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), version: z.literal(AGENT_VERSION), seat: whole, seats: whole }),
  newsSchema.extend({ type: z.literal('start'), game: whole, deck: wholes, commanders: wholes, sideboard: wholes }),
  z.strictObject({ type: z.literal('decide'), id: whole, ...seen, ...listed, log }),
  z.strictObject({ type: z.literal('world'), world: whole, ...seen, ...listed }),
  z.strictObject({ type: z.literal('refused'), reason: z.string() }),
  z.strictObject({ type: z.literal('dropped'), world: whole }),
  z.strictObject({ type: z.literal('end'), game: whole, ...seen, log }),
]);
export type ToAgent = z.infer<typeof toAgentSchema>;
