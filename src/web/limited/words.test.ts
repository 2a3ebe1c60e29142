import { expect, test } from 'vitest';
import { shortageText } from './words.ts';

test('a suggested deck is remarked on only if it has more lands than is usual', () => {
  expect(shortageText(23, 17)).toBeNull();
  expect(shortageText(19, 21)).toMatch(/too few playable cards.* only 19\..* 21 lands/);
});
