// Words that are read as a combination of the language's parts must also play as they say. The cards are invented.
import { describe, expect, it } from 'vitest';
import { readCard } from '../src/catalog/import/read-card.ts';
import { seats, verdictOf } from './support/scenario-text.ts';

function card(name: string, typeLine: string, text: string, cost = '{0}'): object {
  const size = typeLine.includes('Creature') && { power: '2', toughness: '2' };
  const face = { name, typeLine, text, cost: typeLine.includes('Land') ? '' : cost, colors: [], ...size };
  const reading = readCard({ name, layout: 'normal', faces: [face] });
  if ('reason' in reading) throw new Error(reading.reason);
  return reading.definition;
}

const SUPPORT = [
  card('Spark', 'Instant', 'You gain 1 life.'),
  card('Doom', 'Instant', 'Destroy target creature.'),
  card('Cub', 'Creature — Bear', ''),
  card('Bear', 'Creature — Bear', '', '{1}'),
];

type Play = readonly [text: string, typeLine: string, players: readonly string[], ...steps: string[]];

const RESOLVE = 'resolve: all';
const cast = (what: string, more = ''): string => `by: A, cast: ${what}${more}`;
const refused = (step: string): string => `refuse: { ${step} }`;

const PLAYS: readonly Play[] = [
  [
    'The first creature spell you cast each turn costs {1} less to cast.',
    'Enchantment',
    ['battlefield: [Sample], hand: [Spark, 2 Bear]', ''],
    ...[cast('Spark'), RESOLVE, cast('Bear'), RESOLVE, refused(cast('Bear'))],
  ],
  [
    "Each player can't cast more than one spell each turn.",
    'Enchantment',
    ['battlefield: [Sample], hand: [2 Spark]', 'hand: [{ card: Spark, as: theirs }]'],
    ...[cast('Spark'), RESOLVE, refused(cast('Spark')), 'by: B, cast: theirs'],
  ],
  [
    'You may cast creature spells from the top of your library.',
    'Enchantment',
    [
      'battlefield: [Sample], library: [{ card: Cub, as: top }, Spark, { card: Cub, as: deep }]',
      'library: [{ card: Cub, as: theirs }]',
    ],
    ...[refused(cast('deep')), refused(cast('theirs')), cast('top'), RESOLVE, refused(cast('Spark'))],
  ],
  [
    'Cast this spell only during your upkeep.\nYou gain 1 life.',
    'Instant',
    ['hand: [Sample]', ''],
    ...[refused(cast('Sample')), 'advance: { step: upkeep, active: B }', refused(cast('Sample'))],
    ...['advance: { step: upkeep, active: A }', cast('Sample')],
  ],
  [
    'This spell costs {1} less to cast if it targets a tapped creature.\nDestroy target creature.',
    'Sorcery',
    ['hand: [Sample]', 'battlefield: [{ card: Cub, as: awake }, { card: Cub, as: asleep, tapped: true }]'],
    ...[refused(cast('Sample', ', targets: [awake]')), cast('Sample', ', targets: [asleep]')],
  ],
  [
    'As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {1} less to cast for each creature sacrificed this way.\nYou gain 3 life.',
    'Sorcery',
    ['battlefield: [Cub], hand: [Sample]', ''],
    ...[cast('Sample', ', pay: [Cub]'), RESOLVE, 'expect: { A: { life: 23 }, Cub: { zone: graveyard } }'],
  ],
  [
    "This creature can't attack unless defending player controls an Island.",
    'Creature — Fish',
    ['battlefield: [Sample, Cub]', '', 'battlefield: [Island]'],
    ...[refused('by: A, attack: { Sample: B }'), 'by: A, attack: { Sample: C }'],
  ],
  [
    'Whenever this creature or another Bear you control dies, you gain 1 life.',
    'Creature — Elf',
    ['battlefield: [Sample, Cub], hand: [2 Doom]', ''],
    ...[cast('Doom', ', targets: [Cub]'), RESOLVE, cast('Doom', ', targets: [Sample]'), RESOLVE],
    'expect: { A: { life: 22 } }',
  ],
  [
    'When this creature is put into your graveyard from the battlefield, return it to your hand.',
    'Creature — Elf',
    ['battlefield: [{ card: Sample, as: own }, { card: Sample, as: stolen, owner: B }], hand: [2 Doom]', ''],
    ...[cast('Doom', ', targets: [own]'), RESOLVE, cast('Doom', ', targets: [stolen]'), RESOLVE],
    'expect: { own: { zone: hand }, stolen: { zone: graveyard } }',
  ],
  [
    'Whenever you attack with two or more creatures, you gain 1 life.',
    'Creature — Elf',
    ['battlefield: [Sample, Cub, Bear]', ''],
    ...['by: A, attack: { Sample: B, Cub: B, Bear: B }', RESOLVE, 'expect: { A: { life: 21 } }'],
    ...['advance: { step: upkeep, active: A }', 'by: A, attack: { Cub: B }', RESOLVE, 'expect: { A: { life: 21 } }'],
  ],
  [
    'Whenever you cast your second spell each turn, you gain 5 life.',
    'Enchantment',
    ['battlefield: [Sample], hand: [3 Cub]', ''],
    ...[cast('Cub'), RESOLVE, 'expect: { A: { life: 20 } }', cast('Cub'), RESOLVE, cast('Cub'), RESOLVE],
    'expect: { A: { life: 25 } }',
  ],
  [
    "If a card or token would be put into an opponent's graveyard from anywhere, exile it instead.",
    'Enchantment',
    ['battlefield: [Sample], hand: [Doom]', 'battlefield: [Cub], hand: [Spark]'],
    ...[cast('Doom', ', targets: [Cub]'), 'by: B, cast: Spark', RESOLVE],
    'expect: { Cub: { zone: exile }, Spark: { zone: exile }, Doom: { zone: graveyard } }',
  ],
  [
    "Each opponent can't cast instant spells during that player's next turn.",
    'Instant',
    ['hand: [Sample, { card: Spark, as: own }]', 'hand: [{ card: Spark, as: early }, { card: Spark, as: late }]'],
    ...[cast('Sample'), RESOLVE, 'by: B, cast: early', RESOLVE, 'advance: { step: main1, active: B }'],
    ...[refused('by: B, cast: late'), cast('own'), RESOLVE, 'advance: { step: main1, active: A }', 'by: B, cast: late'],
  ],
  [
    'Skip your draw step.',
    'Enchantment',
    ['battlefield: [Sample]', ''],
    ...['advance: { step: upkeep, active: A }', 'advance: main1', 'expect: { A: { hand: [] }, B: { hand: [Plains] } }'],
  ],
  [
    'When you cast this spell and when this creature dies, you gain 1 life.',
    'Creature — Elf',
    ['battlefield: [Plains], hand: [Sample, Doom]', ''],
    ...[cast('Sample'), RESOLVE, cast('Doom', ', targets: [Sample]'), RESOLVE, 'expect: { A: { life: 22 } }'],
  ],
  [
    'Whenever a creature dies, if this card is in your graveyard, you gain 1 life.',
    'Creature — Elf',
    ['battlefield: [Sample, Cub], graveyard: [Sample], hand: [Doom]', ''],
    ...[cast('Doom', ', targets: [Cub]'), RESOLVE, 'expect: { A: { life: 21 } }'],
  ],
  [
    'Sacrifice a creature and a Bear: You gain 1 life.',
    'Enchantment',
    ['battlefield: [Sample, Cub]', ''],
    refused('by: A, activate: Sample'),
  ],
  [
    "When this land enters untapped, you gain 1 life.\nAs this land enters, you may pay 2 life. If you don't, it enters tapped.",
    'Land',
    ['hand: [{ card: Sample, as: first }, { card: Sample, as: second }]', ''],
    ...['by: A, play: first', 'by: A, answer: true', RESOLVE, 'expect: { A: { life: 19 }, first: { tapped: false } }'],
    ...['advance: { step: main1, active: A }', 'by: A, play: second', 'by: A, answer: false', RESOLVE],
    'expect: { A: { life: 19 }, second: { tapped: true } }',
  ],
];

describe('a card that was read plays as it says', () => {
  it.each(PLAYS)('%s', (text, typeLine, players, ...steps) => {
    const sample = card('Sample', typeLine, text, typeLine === 'Instant' ? '{0}' : '{1}');
    const position = `cards: ${JSON.stringify([...SUPPORT, sample])}\n${seats(...players)}`;
    expect(verdictOf(position, ...steps)).toBe('passed');
  });
});
