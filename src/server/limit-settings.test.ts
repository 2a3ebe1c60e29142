import { expect, test } from 'vitest';
import { parseLimits } from './limit-settings.ts';
import { LIMITS } from './limits.ts';

test('a limit is set by name, with a unit if it has one, and the last setting stands', () => {
  const settings = [
    'onlookers=5',
    'onlookers=7',
    'gameTurns=50',
    'chatsPerSecond=0.2',
    'idleMs=1.5min',
    'viewBytes=2MiB',
  ];
  expect(parseLimits(settings)).toEqual({
    ...LIMITS,
    gameTurns: 50,
    onlookers: 7,
    chatsPerSecond: 0.2,
    idleMs: 90_000,
    viewBytes: 2 * 2 ** 20,
  });
});

test('every default is a value that could be set', () => {
  expect(parseLimits(Object.entries(LIMITS).map((pair) => pair.join('=')))).toEqual(LIMITS);
});

test.each([
  ['onlookers', /sets no limit/],
  ['lookers=5', /no limit "lookers".* onlookers,/],
  ['game=5', /no limit "game".*gameTurns/],
  ['__proto__=5', /no limit/],
  ['onlookers=', /whole number from 1 up; the default is 200/],
  ['onlookers=0', /cannot be "0"/],
  ['onlookers=1.5', /whole number/],
  ['onlookers=5MiB', /cannot be/],
  ['pingMs=30d', /to 2147483647.*may end in ms, s, min, h, d/],
  ['labNiceness=20', /from 0 to 19/],
  ['beatMs=5s', /leaseMs must be at least twice beatMs/],
])('%s is refused', (setting, message) => {
  expect(() => parseLimits([setting])).toThrow(message);
});
