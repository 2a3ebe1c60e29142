import { z } from 'zod';
import { quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { isRecord } from '../../language/nodes.ts';
import { COLORS, DESIGNATIONS, KEYWORDS, PAYMENTS, TITLES, ZONES } from '../../language/vocabulary.ts';
import { byForm, list, mistake, pairs, unexpected } from './forms.ts';
import { counters, integer, natural, references, SEAT_LETTERS, seat, stepName, text } from './words.ts';

const contents = byForm<number | readonly string[]>((value) => (typeof value === 'number' ? natural : references));

const player = z
  .strictObject({
    life: integer,
    lost: z.boolean(),
    counters,
    hand: contents,
    graveyard: contents,
    exile: contents,
    library: contents,
    battlefield: contents,
    controls: pairs(() => natural),
    pool: contents,
    titles: list(z.literal(TITLES)),
  })
  .partial();
export type PlayerExpectation = z.output<typeof player>;

const keyword = z.literal([...KEYWORDS, ...COLORS.map((color) => `protection from ${color}`)]);
const numberOrNone = byForm<number | 'none'>((value) => (value === 'none' ? z.literal('none') : integer));

const object = z
  .strictObject({
    zone: z.literal([...ZONES, 'none']),
    name: z.string(),
    controller: seat,
    owner: seat,
    tapped: z.boolean(),
    power: numberOrNone,
    toughness: numberOrNone,
    damage: natural,
    counters,
    attached_to: byForm((value) => (value === null ? z.null().transform(() => 'none') : text)),
    supertypes: list(text),
    types: list(text),
    subtypes: list(text),
    colors: list(z.literal(COLORS)),
    has: list(keyword),
    lacks: list(keyword),
    attacking: byForm<boolean | string>((value) => (typeof value === 'boolean' ? z.boolean() : text)),
    blocking: references,
    token: z.boolean(),
    transformed: z.boolean(),
    face_down: z.boolean(),
    mana_value: natural,
    every_creature_type: z.boolean(),
    paid: list(z.literal(PAYMENTS)),
    designations: list(z.literal(DESIGNATIONS)),
  })
  .partial();
export type ObjectExpectation = z.output<typeof object>;

const offered = byForm<string>((value) => (typeof value === 'number' ? integer.transform(String) : text));
const asked = z.strictObject({ by: seat, slots: natural, options: list(offered) }).partial();
export type QuestionExpectation = 'none' | z.output<typeof asked>;

const turn = z.strictObject({ active: seat, step: z.literal([...stepName.values, 'cleanup']) }).partial();
export type TurnExpectation = z.output<typeof turn>;

export type Expectation =
  | { readonly on: 'player'; readonly wanted: PlayerExpectation }
  | { readonly on: 'object'; readonly wanted: ObjectExpectation }
  | { readonly on: 'stack'; readonly wanted: number }
  | { readonly on: 'question'; readonly wanted: QuestionExpectation }
  | { readonly on: 'turn'; readonly wanted: TurnExpectation }
  | { readonly on: 'winner'; readonly wanted: string };

function on<const O extends string, T>(subject: O, schema: z.ZodType<T>): z.ZodType<{ on: O; wanted: T }> {
  return schema.transform((wanted) => ({ on: subject, wanted }));
}

const question = byForm<QuestionExpectation>((value) => (isRecord(value) ? asked : z.literal('none')));

const ON_THE_GAME = new Map<string, z.ZodType<Expectation>>([
  ['stack', on('stack', natural)],
  ['question', on('question', question)],
  ['turn', on('turn', turn)],
  ['winner', on('winner', z.literal([...SEAT_LETTERS, 'draw', 'none', 'exhausted']))],
]);
const GAME_KEYS: readonly string[] = [...ON_THE_GAME.keys()];

const onPlayer = on('player', player);
const onObject = on('object', object);

export const expectations = pairs<Expectation>((key) => {
  const known = ON_THE_GAME.get(key) ?? (SEAT_LETTERS.includes(key) ? onPlayer : undefined);
  // An object takes a map, so anything else is a misspelling of one of the game's own keys.
  return known ?? byForm((value) => (isRecord(value) ? onObject : misspelt(key, value)));
});

function misspelt(key: string, value: unknown): z.ZodType<never> {
  const meant = suggest(key, GAME_KEYS);
  if (meant === undefined) return unexpected(value, 'a map of fields', 'Write { zone: battlefield }.');
  return mistake(`Unknown key ${quote(key)}.`, didYouMean(meant));
}
