// Invented cards, in the shapes of Scryfall and MTGJSON.

export const HERON = {
  name: 'Fën Heron',
  layout: 'normal',
  mana_cost: '{1}{U}',
  type_line: 'Creature — Bird',
  oracle_text: 'Flying\nWhen this creature enters, you gain 7 life.',
  power: '1',
  toughness: '2',
  colors: ['U'],
  set: 'bog',
  set_name: 'Bogland',
  collector_number: '12',
  rarity: 'common',
  released_at: '2020-01-01',
  legalities: { modern: 'legal', standard: 'not_legal' },
};

export const JUGGLER = {
  ...HERON,
  name: 'Mire Juggler',
  oracle_text: 'Flying\nJuggle three eels.',
  collector_number: '3',
  rarity: 'rare',
  legalities: { modern: 'banned', vintage: 'restricted' },
};

export const HERON_SIDE = {
  name: HERON.name,
  layout: 'normal',
  manaCost: HERON.mana_cost,
  type: HERON.type_line,
  text: HERON.oracle_text,
  power: '1',
  toughness: '2',
  colors: ['U'],
  number: '12',
  rarity: 'common',
  legalities: { modern: 'Legal' },
  rulings: [{ text: 'It wades.' }],
};

export function jsonLines(entries: readonly object[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
