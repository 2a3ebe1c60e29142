// A set of our own invention, in the shape of a Scryfall file.
const COLORS = { W: 'Chalk', U: 'Brine', B: 'Soot', R: 'Kiln', G: 'Moss' };

/** Name, generic mana, type line, text, power and toughness, rarity. */
const CYCLES = [
  ['Mouse', 0, 'Creature — Mouse', 'Haste', '2/1', 'common'],
  ['Heron', 1, 'Creature — Bird', 'Flying\nWhen this creature enters, you gain 1 life.', '3/1', 'common'],
  ['Boar', 1, 'Creature — Boar', 'Trample\nWhen this creature dies, draw a card.', '4/2', 'common'],
  ['Dart', 0, 'Instant', '~ deals 2 damage to target creature an opponent controls. You gain 1 life.', '', 'common'],
  ['Cloak', 0, 'Enchantment — Aura', 'Enchant creature you control\nEnchanted creature gets +3/+1.', '', 'common'],
  ['Ox', 3, 'Creature — Ox', 'Vigilance, reach', '5/4', 'common'],
  [
    'Herder',
    1,
    'Creature — Elf',
    'When this creature enters, create a 2/1 green Goat creature token.',
    '1/1',
    'uncommon',
  ],
  [
    'Newt',
    0,
    'Creature — Salamander',
    'Whenever this creature attacks, put two +1/+1 counters on it.',
    '1/1',
    'uncommon',
  ],
  ['Horn', 1, 'Sorcery', 'Creatures you control get +3/+0 until end of turn. Scry 1.', '', 'uncommon'],
  ['Queen', 2, 'Legendary Creature — Insect', 'Other creatures you control get +2/+0.', '3/3', 'rare'],
] as const;

const PLAYABLE = Object.entries(COLORS).flatMap(([color, first]) =>
  CYCLES.map(([second, generic, type_line, text, size, rarity]) => {
    const name = `${first}wick ${second}`;
    const [power, toughness] = size === '' ? [] : size.split('/');
    const mana_cost = `${generic > 0 ? `{${generic}}` : ''}{${color}}`;
    return {
      name,
      mana_cost,
      type_line,
      oracle_text: text.replace('~', name),
      power,
      toughness,
      colors: [color],
      rarity,
    };
  }),
);

export const INVENTED_SET = 'wck';

export const INVENTED = PLAYABLE.map((card, index) => ({
  ...card,
  layout: 'normal',
  set: INVENTED_SET,
  set_name: 'The Five Wicks',
  collector_number: String(index + 1),
  released_at: '2020-01-01',
  legalities: { modern: card.rarity === 'rare' ? 'banned' : 'legal' },
}));

export const UNSUPPORTED = { ...INVENTED[0], name: 'Wick Juggler', set: 'eel', oracle_text: 'Juggle three eels.' };

/** Forty cards of one color. */
export function inventedDeck(first: string, land: string): string {
  const cards = INVENTED.filter(({ name }) => name.startsWith(first)).map(
    ({ name }, index) => `${index < 6 ? 3 : 2} ${name}`,
  );
  return [`// Name: ${first}wick`, `14 ${land}`, ...cards].join('\n');
}
