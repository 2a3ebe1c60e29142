import { z } from 'zod';
import { quote } from '../../input/input-error.ts';
import { TITLES } from '../../language/vocabulary.ts';
import { departedEntry, emblemEntry, zoneEntry } from './entry.ts';
import { byForm, list, mistake, pairs } from './forms.ts';
import { lastTurn, pool, tallies } from './underway.ts';
import { counters, integer, natural, SEAT_LETTERS } from './words.ts';

export const SEAT_ZONES = ['battlefield', 'hand', 'graveyard', 'exile', 'library'] as const;
export type SeatZone = (typeof SEAT_ZONES)[number];

const zone = list(zoneEntry).optional();

const seatFields = z.strictObject({
  life: integer.optional(),
  counters: counters.optional(),
  command: zone,
  emblems: list(emblemEntry).optional(),
  battlefield: zone,
  hand: zone,
  graveyard: zone,
  exile: zone,
  library: zone,
  departed: list(departedEntry).optional(),
  pool: pool.optional(),
  this_turn: tallies.optional(),
  last_turn: lastTurn.optional(),
  starting_life: integer.optional(),
  titles: list(z.literal(TITLES)).optional(),
  mulligans: natural.optional(),
  lost: z.boolean().optional(),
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
