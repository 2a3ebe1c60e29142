import { type ReactNode, useId } from 'react';
import type { StudioField, TypedFace } from '../../protocol/wire/studio.ts';
import { COLOR_OF_LETTER } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';
import { MarkedText } from './MarkedText.tsx';
import { type Advice, hasFault, Remarks } from './Remarks.tsx';

const PLAIN_TYPING = { autoComplete: 'off', autoCorrect: 'off', spellCheck: false } as const;
const NUMBERS = ['power', 'toughness', 'loyalty'] as const;

interface FaceFieldsProps {
  readonly face: TypedFace;
  readonly judgedText: string;
  /** Of this face alone. */
  readonly advice: Advice;
  readonly isLocked: boolean;
  readonly onChange: (change: Partial<TypedFace>) => void;
}

export function ColorIndicator({
  label,
  letters,
  onChange,
}: {
  label: string;
  letters: string;
  onChange: (letters: string) => void;
}): ReactNode {
  const all = Object.keys(COLOR_OF_LETTER);
  const toggle = (letter: string): void =>
    onChange(all.filter((each) => letters.includes(each) !== (each === letter)).join(''));
  return (
    <fieldset className="indicator">
      <legend>{label}</legend>
      {all.map((letter) => (
        <button
          key={letter}
          type="button"
          className="button"
          aria-pressed={letters.includes(letter)}
          onClick={() => toggle(letter)}
        >
          <Pip symbol={letter} />
        </button>
      ))}
    </fieldset>
  );
}

export function FaceFields({ face, judgedText, advice, isLocked, onChange }: FaceFieldsProps): ReactNode {
  const id = useId();
  const about = (...fields: StudioField[]): Advice['remarks'] =>
    advice.remarks.filter(({ field }) => fields.includes(field));
  // A size is typed as "2/3", so the slash leads on to the toughness.
  const setSize = (size: string): void => {
    const slash = size.indexOf('/');
    onChange(slash < 0 ? { power: size } : { power: size.slice(0, slash), toughness: size.slice(slash + 1) });
    if (slash >= 0) document.getElementById(`${id}toughness`)?.focus();
  };
  const control = (field: keyof TypedFace, group: string) => ({
    ...PLAIN_TYPING,
    id: `${id}${field}`,
    name: field,
    value: face[field],
    readOnly: isLocked,
    'aria-invalid': hasFault(about(field)),
    'aria-describedby': `${id}${group}-remarks`,
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      field === 'power' ? setSize(value) : onChange({ [field]: value }),
  });
  const input = (field: keyof TypedFace, label: string, group: string, placeholder?: string): ReactNode => (
    <label className="field">
      <span>{label}</span>
      <input {...control(field, group)} placeholder={placeholder} maxLength={1000} />
    </label>
  );
  const remarks = (group: string, ...fields: StudioField[]): ReactNode => (
    <Remarks id={`${id}${group}-remarks`} {...advice} remarks={about(...fields)} />
  );
  return (
    <div className="face-fields">
      <div className="title-fields">
        {input('name', 'Name', 'title')}
        {input('cost', 'Mana cost', 'title', 'Like 2WW')}
      </div>
      {remarks('title', 'name', 'cost', 'colors')}
      {input('typeLine', 'Type line', 'type', 'Like Creature - Elf Druid')}
      {remarks('type', 'typeLine')}
      <div className="field">
        <span>
          <label htmlFor={`${id}text`}>Rules text</label>
        </span>
        <MarkedText
          {...control('text', 'text')}
          placeholder="One ability to a line. Write ~ for the card's name."
          maxLength={10_000}
          remarks={about('text')}
          judged={judgedText}
        />
      </div>
      {remarks('text', 'text')}
      <div className="number-fields">
        {input('power', 'Power', 'numbers')}
        {input('toughness', 'Toughness', 'numbers')}
        {input('loyalty', 'Loyalty', 'numbers')}
      </div>
      {remarks('numbers', ...NUMBERS)}
    </div>
  );
}
