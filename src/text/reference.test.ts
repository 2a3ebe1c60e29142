// Who, which and how much: what the reader ties each word to, and where it refuses to guess.
import { describe, expect, it } from 'vitest';
import { bear, sorcery } from '../../tests/support/text-fixtures.ts';
import type { CardDefinition } from '../language/card.ts';
import { isRecord } from '../language/nodes.ts';
import { contains, sameValue } from './kit/data.ts';
import { readText } from './read.ts';

const enchantment: CardDefinition = { version: 1, name: 'Test Charm', cost: '{G}', types: ['enchantment'] };
const aura: CardDefinition = { ...enchantment, subtypes: ['Aura'] };

const READINGS: readonly (readonly [text: string, part: object, bearer?: CardDefinition])[] = [
  ['{T}: Target Elf fights another target creature.', { target: { type: 'creature' }, other: true }],
  [
    '{T}: Each player chooses two lands they control. Tap all other lands.',
    { class: { type: 'land', not: { among: 'result' } } },
  ],
  ['Protection from Elves', { from: { type: 'any', subtype: 'Elf' } }],
  [
    '{T}: Look at the top two cards of your library. You may reveal a land card from among them and put that card into your hand. Put the rest into your graveyard.',
    { subject: { rest: 'result' } },
  ],
  [
    '{T}: Reveal cards from the top of your library until you reveal a land card, put it into your hand, then put the rest into your graveyard.',
    { subject: { class: { type: 'land', among: 'result' } }, to: 'hand' },
  ],
  ["{T}: Exile three target cards from an opponent's graveyard.", { count: 3, alike: 'owner' }],
  ['Whenever a face-down creature is turned face up, scry 1.', { subject: { class: { type: 'creature' } } }],
  ['Whenever a source deals damage to you, scry 1.', { source: { class: { type: 'any' } }, subject: 'you' }],
  [
    '{T}: This creature deals 1 damage to each Elf creature. Untap those creatures.',
    { do: 'untap', subject: { class: { type: 'creature', subtype: 'Elf' } } },
  ],
  ['When enchanted land is put into a graveyard, scry 1.', { from: 'battlefield', to: 'graveyard' }, aura],
];

/** Each beside a text that is read, so that it is refused for the words in which they differ. */
const REFUSALS: readonly (readonly [text: string, refused: string, read: string, bearer?: CardDefinition])[] = [
  [
    "Whenever a creature enters, if its power is greater than this creature's power_, scry 1.",
    " or its toughness is greater than this creature's toughness",
    '',
  ],
  [
    'Whenever another permanent enters, look at the top card of your library. If it shares a card type with _, scry 1.',
    'that permanent',
    'this creature',
  ],
  ['{T}: Choose target land. Each land you control becomes a copy of _.', 'that land', 'this creature'],
  [
    '{T}: Look at the top two cards of your library. Reveal a land card from among them_, then put the rest into your graveyard.',
    '',
    ' and put that card into your hand',
  ],
  ['{T}: _ gains control of all lands.', 'Each player', 'Target player'],
  ['{T}: _ cards equal to the number of cards in their hand.', 'Two target players each mill', 'Target player mills'],
  ['{T}: Exile a creature with the least power among creatures_.', ' you control', ''],
  ['{T}: Tap target land with the same name as _ land you control.', 'another', 'a'],
  ['Target creature deals 1 damage to any other target._', ' Then sacrifice it.', '', sorcery()],
  [
    "Return target creature to its owner's hand. _ deals 1 damage to another target creature.",
    'It',
    'Test Spell',
    sorcery(),
  ],
  [
    'Whenever a creature dies, exile it. Return _ creature card from your graveyard to your hand.',
    'another target',
    'target',
    enchantment,
  ],
  ['{T}: Choose two cards in _ graveyard.', 'each', 'your'],
  ['{T}: Exile target card from a graveyard_.', ' with a time counter on it', ''],
  ['{T}: Sacrifice _. You gain that much life.', 'this creature', 'any number of lands'],
  ['{T}: _ and you gain that much life.', 'This creature deals 2 damage to any target', 'Each opponent loses 2 life'],
  ['{T}: _ a card for each Elf you control, then discard that many cards.', 'Draw', 'Mill'],
  ['{T}: Draw a card for each creature you _ that dealt combat damage to a player this turn.', 'controlled', 'control'],
  ['{T}: You and target opponent each _.', 'draw a card', 'gain 2 life'],
  ['{T}: Tap target creature. Each Elf you control deals _ to target player.', 'damage equal to its power', '1 damage'],
  [
    '{T}: Each player mills two cards. For each player, _. Put those cards onto the battlefield.',
    "choose a card in that player's graveyard",
    'scry 1',
  ],
  ['{T}: Each other Elf you control deals _ to target player.', 'damage equal to its power', '1 damage'],
  ['Whenever this creature deals damage, discard _, then draw that many cards.', 'your hand', 'a card'],
  [
    '{T}: Discard any number of cards. Put that many +1/+1 counters on this creature and draw _.',
    'that many cards',
    'a card',
  ],
  ["Creatures you control can't be blocked as long as _ a Forest.", 'defending player controls', 'you control'],
  ['{T}: _ target creature card from your graveyard to the battlefield. It gains haste.', 'You may return', 'Return'],
  ['At the beginning of your _ main phase, scry 1.', 'second', 'postcombat'],
  ['Whenever a land an opponent controls enters, _ mills a card.', 'that player', 'its controller'],
];

describe('references', () => {
  it.each(READINGS)('reads %s', (text, part, bearer = bear()) => {
    const reading = readText(text, bearer);
    const isPart = (node: unknown): boolean =>
      isRecord(node) && Object.entries(part).every(([field, value]) => sameValue(node[field], value));
    expect(contains(reading, isPart), JSON.stringify(reading)).toBe(true);
  });

  it.each(REFUSALS)('refuses %s with "%s"', (text, refused, read, bearer = bear()) => {
    expect(readText(text.replace('_', read), bearer)).toMatchObject({ ok: true });
    expect(readText(text.replace('_', refused), bearer)).toMatchObject({ ok: false });
  });
});
