import { describe, expect, it } from 'vitest';
import { bear } from '../../../tests/support/text-fixtures.ts';
import { voiceOf } from '../voice.ts';
import { convert, optional, vocabulary } from './choice.ts';
import { startContext } from './context.ts';
import { inputOf } from './phrase.ts';
import { say } from './template.ts';

const context = startContext(voiceOf(bear()));
const size = vocabulary(['small', 'large']);
const box = say`a ${optional(size)} [box|crate]`.is((size) => ({ kind: 'box', size }));

describe('a rule', () => {
  it('prints the first variant of its words and reads any', () => {
    expect(box.print({ kind: 'box', size: 'small' }, context)?.words).toEqual(['a', 'small', 'box']);
    expect(box.read(inputOf('A large crate'), 0, context)).toMatchObject([
      { value: { kind: 'box', size: 'large' }, end: 3 },
    ]);
  });

  it('refuses a value with a field that it does not say', () => {
    expect(box.print({ kind: 'box', size: 'small', color: 'red' }, context)).toBeNull();
  });

  it('cannot be declared with a slot that its value does not use', () => {
    expect(() => say`a ${size} box`.is(() => 'box')).toThrow('must use each of its slots');
  });

  it('refuses a conversion that would lose a field', () => {
    const lossy = convert<string, { size: string; color?: string }>(size, {
      read: (size) => ({ size }),
      print: ({ size }) => size,
    });
    expect(lossy.print({ size: 'small' }, context)?.words).toEqual(['small']);
    expect(lossy.print({ size: 'small', color: 'red' }, context)).toBeNull();
  });
});
