// The card being written. One of its two forms is the source, and the other follows from it.
import type { CardDefinition } from '../../language/card.ts';
import { BLANK_FACE } from '../../language/typed-face.ts';
import type { StudioFix, TypedCard, TypedFace } from '../../protocol/wire/studio.ts';

export type Mode = 'text' | 'json';

export interface Draft {
  /** The form that was last edited. */
  readonly source: Mode;
  /** It keeps a second face even while the layout has none. */
  readonly typed: TypedCard;
  readonly json: string;
  /** Whether the source holds any of the designer's own work. */
  readonly isEdited: boolean;
  /** Whether the other form has caught up with the source. */
  readonly isFollowed?: boolean;
}

function typedDraft(face: TypedFace): Draft {
  return { source: 'text', typed: { layout: 'normal', faces: [face], newSubtypes: '' }, json: '', isEdited: false };
}

export const BLANK: Draft = typedDraft(BLANK_FACE);

export const EXAMPLE: Draft = typedDraft({
  ...BLANK_FACE,
  name: 'Lantern Shepherd',
  cost: '2WW',
  typeLine: 'Creature - Spirit Cleric',
  power: '2',
  toughness: '3',
  text: [
    'Flying',
    'When ~ enters, you gain 1 life for each creature you control.',
    '1W, T: Create a 1/1 white Spirit creature token with flying.',
  ].join('\n'),
});

export function draftOf(card: CardDefinition): Draft {
  const { $schema: _, ...definition } = card;
  return { ...BLANK, source: 'json', json: JSON.stringify(definition, null, 2) };
}

export function facesOf({ layout, faces: [front = BLANK_FACE, back = BLANK_FACE] }: TypedCard): TypedFace[] {
  return layout === 'normal' ? [front] : [front, back];
}

/** Whether anything is written below a type line. */
export function hasBody(typed: TypedCard | null): boolean {
  return typed?.faces.some(({ text, power, toughness, loyalty }) => text + power + toughness + loyalty !== '') ?? false;
}

/** What the server is asked about. */
export function cardOf({ source, typed, json }: Draft): TypedCard | string {
  return source === 'json' ? json : { ...typed, faces: facesOf(typed) };
}

export function withFace(typed: TypedCard, index: number, change: Partial<TypedFace>): TypedCard {
  const faces = [...typed.faces];
  faces[index] = { ...(faces[index] ?? BLANK_FACE), ...change };
  return { ...typed, faces };
}

export function spliced(text: string, { from, to, insert }: StudioFix): string {
  return text.slice(0, from) + insert + text.slice(to);
}

export function fixed(typed: TypedCard, face: number, fix: StudioFix): TypedCard {
  const { field } = fix;
  if (field === 'json' || field === 'layout') return typed;
  if (field === 'newSubtypes') return { ...typed, newSubtypes: spliced(typed.newSubtypes, fix) };
  return withFace(typed, face, { [field]: spliced(typed.faces[face]?.[field] ?? '', fix) });
}

/** Storage can be edited. */
export function isDraft(stored: unknown): stored is Draft {
  const { source, json, typed }: Partial<Draft> = Object(stored);
  const isFace = (face: unknown): boolean =>
    Object.keys(BLANK_FACE).every((key) => typeof Object(face)[key] === 'string');
  return (
    (source === 'text' || source === 'json') &&
    typeof json === 'string' &&
    typeof typed?.layout === 'string' &&
    typeof typed.newSubtypes === 'string' &&
    Array.isArray(typed.faces) &&
    typed.faces.every(isFace)
  );
}
