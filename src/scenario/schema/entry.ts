// One object of a position: in a seat's zone, on the stack, or departed.
import { z } from 'zod';
import type { ActivatedAbility, TriggeredAbility } from '../../language/ability.ts';
import { HISTORIES } from '../../language/axes.ts';
import { isRecord } from '../../language/nodes.ts';
import { ability, effects } from '../../language/schema/ability.ts';
import { CARD_TYPES, COLORS, DESIGNATIONS, PAYMENTS, ZONES } from '../../language/vocabulary.ts';
import { characteristics, original, stackedAbility } from './embedded.ts';
import { byForm, list, type Pairs, pairs } from './forms.ts';
import { counters, integer, natural, parseCounted, references, seat, text } from './words.ts';

export const ordinal = natural.min(1);
const flag = z.boolean();

export const oneOrMore = byForm((value) =>
  typeof value === 'string' ? z.preprocess(() => [value], references) : references,
);

function holdsLists(value: unknown): boolean {
  return Array.isArray(value) && value.some(Array.isArray);
}

const binding = byForm<{ readonly members: readonly string[]; readonly amount?: number }>((value) =>
  isRecord(value)
    ? z.strictObject({ members: references.default([]), amount: integer.optional() })
    : oneOrMore.transform((members) => ({ members })),
);

/** What the words of a spell, an ability or a lasting effect refer to. */
export const contextFields = {
  source: text,
  x: natural,
  each: text,
  event: z.strictObject({ subject: oneOrMore, player: seat, source: text, amount: integer }).partial(),
  names: pairs(() => binding),
  follows: oneOrMore,
};

const identityFields = {
  card: text,
  token: z.unknown(),
  as: text,
  count: natural,
  owner: seat,
  counters,
  transformed: flag,
  face_down: flag,
  chosen: z
    .strictObject({
      color: z.literal(COLORS),
      name: text,
      subtype: text,
      card_type: z.literal(CARD_TYPES),
      object: text,
      copy: original,
      modes: list(ordinal),
    })
    .partial(),
  copy_of: original,
  back: original,
  layout: z.literal('modal'),
  characteristics,
  timestamp: natural,
  history: list(z.literal(HISTORIES)),
  designations: list(z.literal(DESIGNATIONS)),
  paid: list(z.literal(PAYMENTS)),
  mana_spent: natural,
  colors_spent: natural,
  used: list(ordinal),
};

const zoneFields = {
  commander: byForm<{ readonly casts?: number; readonly damage?: Pairs<number>; readonly left?: boolean }>((value) =>
    isRecord(value)
      ? z.strictObject({ casts: natural, damage: pairs(() => natural), left: flag }).partial()
      : z.literal(true).transform(() => ({})),
  ),
  tapped: flag,
  sick: flag,
  attached_to: text,
  damage: natural,
  exiled_by: text,
  counter_timestamps: counters,
  revealed: flag,
  known_to: list(seat),
  x: natural,
  used_loyalty: flag,
  attacking: byForm<string | false>((value) => (value === false ? z.literal(false) : text)),
  defending_player: seat,
  blocked: flag,
  blocking: oneOrMore,
  struck_first: flag,
};

type Targets = { readonly flat: readonly string[] } | { readonly groups: readonly (readonly string[])[] };
type Division = { readonly each: Pairs<number> } | { readonly groups: readonly (readonly number[])[] };

const stackFields = {
  ability: byForm<number | ActivatedAbility | TriggeredAbility>((value) =>
    isRecord(value) ? stackedAbility : ordinal,
  ),
  trigger: ordinal,
  keyword: ability,
  second: flag,
  effects,
  modes: list(ordinal),
  targets: byForm<Targets>((value) =>
    holdsLists(value)
      ? list(oneOrMore).transform((groups) => ({ groups }))
      : references.transform((flat) => ({ flat })),
  ),
  divide: byForm<Division>((value) =>
    holdsLists(value)
      ? list(list(natural)).transform((groups) => ({ groups }))
      : pairs(() => natural).transform((each) => ({ each })),
  ),
  ...contextFields,
};

const emblemFields = { emblem: z.unknown(), as: text, timestamp: natural, used: list(ordinal) };

export const departedEntry = z
  .strictObject({
    ...identityFields,
    from: z.literal(ZONES),
    became: text,
    ...zoneFields,
    ...stackFields,
    ...emblemFields,
  })
  .partial();

export type Entry = z.output<typeof departedEntry> & { readonly by?: number };

function entryOf(writtenOut: z.ZodType<Entry>): z.ZodType<Entry> {
  const named = text.transform(parseCounted).transform(({ count, name }): Entry => ({ card: name, count }));
  return byForm((value) => (isRecord(value) ? writtenOut : named));
}

export const zoneEntry = entryOf(z.strictObject({ ...identityFields, ...zoneFields }).partial());
export const stackEntry = entryOf(z.strictObject({ by: seat, ...identityFields, ...stackFields }).partial());

export const emblemEntry = byForm<Entry>((value) =>
  isRecord(value) && 'emblem' in value
    ? z.strictObject(emblemFields).partial()
    : z.unknown().transform((emblem) => ({ emblem })),
);
