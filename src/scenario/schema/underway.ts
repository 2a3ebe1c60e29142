// What a position holds besides objects, once a turn is under way.
import { z } from 'zod';
import { MANA_LETTERS } from '../../language/mana.ts';
import { modification } from '../../language/schema/ability.ts';
import { filter, selection } from '../../language/schema/axes.ts';
import { isRecord } from '../../language/schema/mistakes.ts';
import { COLORS, STEPS } from '../../language/vocabulary.ts';
import { delayedAbility, original, replacement } from './embedded.ts';
import { contextFields, oneOrMore, ordinal } from './entry.ts';
import { byForm, list } from './forms.ts';
import { natural, repeated, seat, text } from './words.ts';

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
});
export type Turn = z.output<typeof turn>;

const MANA_WORDS = [...COLORS, 'colorless'] as const;
const manaType = z.literal(MANA_WORDS).transform((word) => MANA_LETTERS[MANA_WORDS.indexOf(word)] ?? 'C');
const mana = z.strictObject({ mana: manaType, only_for: filter.optional(), source: text.optional() });
export type Mana = z.output<typeof mana>;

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

const lasting = z
  .strictObject({
    by: seat,
    until: z.literal(['end_of_turn', 'end_of_combat', 'your_next_turn', 'next_untap', 'source_leaves', 'indefinitely']),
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
