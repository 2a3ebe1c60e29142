import { expect, test } from 'vitest';
import { spliced } from './spliced.ts';

test.each(['"frames":[', '\\"frames":[]', '","frames":[', 'frames'])(
  'a name of %j is not taken for the place',
  (name) => {
    const json = spliced(JSON.stringify({ name, frames: [], end: 1 }), '"frames":[', ['{"a":"$&"}', '2']);
    expect(JSON.parse(json)).toEqual({ name, frames: [{ a: '$&' }, 2], end: 1 });
  },
);

test('items are never dropped for want of a place', () => {
  expect(() => spliced('{}', '"frames":[', ['1'])).toThrow('There is no "frames":[ to fill.');
});
