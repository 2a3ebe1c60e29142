import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BLANK, type Deck, listOf, withMoved, withReplaced } from './deck.ts';
import { dealt, withBottomed, withDrawn } from './sample-hand.ts';
import { makeFragment, parseFragment } from './share.ts';
import { makeStored, parseStored } from './stored-form.ts';

const cards = {
  commander: [{ name: 'Zéd', count: 1 }],
  main: [
    { name: 'Wick', count: 6 },
    { name: 'Urn', count: 3 },
  ],
  sideboard: [{ name: 'Wick', count: 1 }],
};
const deck: Deck = { ...BLANK, name: '<b>灯心</b> 🕯', cards };

test('a replacement joins the copies that are there, in every section', () => {
  expect(listOf('Mine', withReplaced(cards, 'Wick', 'Urn'))).toBe(
    '// Name: Mine\n\nCommander\n1 Zéd\n\nDeck\n9 Urn\n\nSideboard\n1 Urn\n',
  );
  expect(listOf(null, withReplaced(cards, 'Wick', null))).toBe('Commander\n1 Zéd\n\nDeck\n3 Urn\n');
});

test('a card that another tab has taken out is not moved', () => {
  expect(withMoved(cards, 'Urn', 'sideboard', 'main')).toBe(cards);
});

test('the stored form tells a newer deck from a damaged one', () => {
  const text = makeStored(deck, 5);
  expect(parseStored(text)).toEqual({ deck, changedAt: 5 });
  expect(parseStored('{"version":2}')).toEqual({ fault: 'newer' });
  for (const damaged of [
    text.slice(0, -1),
    'null',
    text.replace(':6', ':-6'),
    text.replace(':6', ':1e9'),
    text.replace('Urn', 'U\\nrn'),
  ])
    expect(parseStored(damaged)).toEqual({ fault: 'damaged' });
});

test('a link holds the deck, and one that is cut short or unpacks without end is damaged', async () => {
  const fragment = await makeFragment(deck);
  expect(fragment).toMatch(/^[\w-]+$/);
  expect(await parseFragment(fragment)).toMatchObject({ deck });
  const endless = deflateSync(makeStored(deck, 0) + ' '.repeat(5_000_000)).toString('base64url');
  for (const damaged of ['', '%', fragment.slice(0, 60), endless])
    expect(await parseFragment(damaged)).toEqual({ fault: 'damaged' });
});

test('after a mulligan, cards go to the bottom before any is drawn', () => {
  const sample = dealt(cards.main, 1);
  expect([sample.hand.length, sample.library.length, sample.owed]).toEqual([7, 2, 1]);
  expect(withDrawn(sample)).toBe(sample);
  const [first] = sample.hand;
  const { hand, library } = withDrawn(withDrawn(withDrawn(withDrawn(withBottomed(sample, first)))));
  expect([hand.length, hand.at(-1), library]).toEqual([9, first, []]);
});
