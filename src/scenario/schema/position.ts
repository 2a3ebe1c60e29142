import { z } from 'zod';
import { quote } from '../../language/input-error.ts';
import { isRecord } from '../../language/schema/mistakes.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { byForm, list, mistake, pairs } from './forms.ts';
import { counters, integer, natural, parseCounted, SEAT_LETTERS, seat, text } from './words.ts';

export const SEAT_ZONES = ['battlefield', 'hand', 'graveyard', 'exile', 'library'] as const;
export type SeatZone = (typeof SEAT_ZONES)[number];

const writtenOut = z.strictObject({
  card: text.optional(),
  token: z.unknown().optional(),
  as: text.optional(),
  count: natural.optional(),
  tapped: z.boolean().optional(),
  sick: z.boolean().optional(),
  counters: counters.optional(),
  attached_to: text.optional(),
  damage: natural.optional(),
  owner: seat.optional(),
  transformed: z.boolean().optional(),
  chosen: z
    .strictObject({ color: z.literal(COLORS).optional(), name: text.optional(), subtype: text.optional() })
    .optional(),
});
export type Entry = z.output<typeof writtenOut>;

const named = text.transform(parseCounted).transform(({ count, name }): Entry => ({ card: name, count }));
const zone = list(byForm((value) => (isRecord(value) ? writtenOut : named))).optional();

const seatFields = z.strictObject({
  life: integer.optional(),
  counters: counters.optional(),
  emblems: list(z.unknown()).optional(),
  battlefield: zone,
  hand: zone,
  graveyard: zone,
  exile: zone,
  library: zone,
});

/** `keys` are in file order, which timestamps follow. */
export type SeatDescription = z.output<typeof seatFields> & { readonly keys: readonly string[] };

const seatDescription = byForm<SeatDescription>((value) =>
  value === null
    ? z.null().transform(() => ({ keys: [] }))
    : seatFields.transform((fields) => ({ ...fields, keys: Object.keys(value ?? {}) })),
);

export const players = pairs((key) =>
  SEAT_LETTERS.includes(key)
    ? seatDescription
    : mistake(`${quote(key)} is not a seat.`, 'Seats are A, B, C and so on up to H, in turn order.'),
);
