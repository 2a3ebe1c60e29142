// What a position holds besides objects, once a turn is under way.
import { z } from 'zod';
import { MANNERS } from '../../engine/index.ts';
import { EVENT_KINDS, FORGOTTEN_EVENTS } from '../../language/event.ts';
import { MANA_LETTERS } from '../../language/mana.ts';
import { isRecord } from '../../language/nodes.ts';
import { manaTerms, modification } from '../../language/schema/ability.ts';
import { selection } from '../../language/schema/axes.ts';
import { COLORS, STEPS, ZONES } from '../../language/vocabulary.ts';
import { delayedAbility, original, replacement } from './embedded.ts';
import { contextFields, oneOrMore, ordinal } from './entry.ts';
import { byForm, list } from './forms.ts';
import { integer, natural, repeated, seat, text } from './words.ts';

export const turn = z.strictObject({
  active: seat.default(0),
  // A trigger can give players priority in cleanup (CR 514.3a).
  step: z.literal(STEPS.filter((step) => step !== 'untap')).default('main1'),
  number: ordinal.optional(),
  priority: seat.optional(),
  passes: natural.optional(),
  declaring: seat.optional(),
  extra_turns: list(seat).optional(),
  extra_after: seat.optional(),
  phases_ahead: list(z.literal(STEPS)).optional(),
});
export type Turn = z.output<typeof turn>;

const MANA_WORDS = [...COLORS, 'colorless'] as const;
const manaType = z.literal(MANA_WORDS).transform((word) => MANA_LETTERS[MANA_WORDS.indexOf(word)] ?? 'C');
const mana = z.strictObject({ mana: manaType, ...z.object(manaTerms).partial().shape, source: text.optional() });
type Mana = z.output<typeof mana>;

function plainMana(word: string): z.ZodType<Mana[]> {
  const [name] = repeated(word);
  return z.preprocess(() => name, manaType).transform((type) => repeated(word).map(() => ({ mana: type })));
}

export const pool = list(
  byForm<Mana[]>((value) =>
    typeof value === 'string' ? plainMana(value) : mana.transform((restricted) => [restricted]),
  ),
).transform((each) => each.flat());

export const tallies = z
  .strictObject({
    lands_played: natural,
    spells_cast: natural,
    cards_drawn: natural,
    life_gained: natural,
    life_lost: natural,
  })
  .partial();

export const lastTurn = tallies.pick({ spells_cast: true, life_lost: true });

/** Besides events: an ability of `source` resolved, or a permission of `source` was used. */
const PAST_KINDS = [...EVENT_KINDS.filter((kind) => !FORGOTTEN_EVENTS.includes(kind)), 'resolve', 'permit'] as const;

export const earlierEvent = z.strictObject({
  event: z.literal(PAST_KINDS),
  ...z
    .object({
      subject: text,
      player: seat,
      source: text,
      amount: integer,
      from: z.literal([...ZONES, 'nowhere']),
      to: z.literal([...ZONES, 'nowhere']),
      detail: z.string().max(300),
      manner: z.literal(MANNERS),
      token: original,
      was: z.strictObject({ controller: seat, copy_of: original }),
    })
    .partial().shape,
});
export type EarlierEvent = z.output<typeof earlierEvent>;

/** The durations that wait for a player, and those that wait for a permanent. */
export const UNTIL_A_TURN = ['your_next_turn', 'end_of_your_next_turn', 'next_turn'] as const;
const UNTIL_ITS_SOURCE = ['source_leaves', 'source_changes_control', 'source_untaps'] as const;

export function isTiedToSource(until: string | undefined): boolean {
  return UNTIL_ITS_SOURCE.some((word) => word === until);
}

const lasting = z
  .strictObject({
    by: seat,
    until: z.literal([
      ...UNTIL_A_TURN,
      ...UNTIL_ITS_SOURCE,
      'end_of_turn',
      'end_of_combat',
      'next_untap',
      'indefinitely',
    ]),
    until_of: text,
    timestamp: natural,
    ...contextFields,
  })
  .partial();

const EFFECT_FORMS = {
  change: lasting.extend({
    change: modification,
    affects: oneOrMore.optional(),
    class: selection.optional(),
    controller: seat.optional(),
    copy_of: original.optional(),
  }),
  replace: lasting.extend({ replace: replacement, once: z.boolean().optional(), shield: ordinal.optional() }),
  delay: lasting.extend({ delay: delayedAbility, repeats: z.boolean().optional() }),
  exiled: lasting.extend({
    exiled: text,
    returns_to: z.literal(['battlefield', 'hand', 'graveyard', 'library', 'exile']).default('battlefield'),
  }),
};
export type LastingEffect = z.output<(typeof EFFECT_FORMS)[keyof typeof EFFECT_FORMS]>;

export const lastingEffect = byForm<LastingEffect>(
  (value) => Object.entries(EFFECT_FORMS).find(([key]) => isRecord(value) && key in value)?.[1] ?? EFFECT_FORMS.change,
);

const seatRun = z
  .string()
  .regex(/^[A-H\s]*$/, 'Write one seat letter for each object, such as ABBA.')
  .transform((letters) => letters.replace(/\s/g, ''));

/** For each zone that seats share, whose object came next. */
export const arrivals = z.strictObject({ battlefield: seatRun, exile: seatRun, command: seatRun }).partial();
export type Arrivals = z.output<typeof arrivals>;
