// One face of a card as a designer types it: every field is text, and may be wrong.

export const FACE_FIELDS = ['name', 'cost', 'typeLine', 'power', 'toughness', 'loyalty', 'colors', 'text'] as const;
export type FaceField = (typeof FACE_FIELDS)[number];

/** `colors` holds the letters of a colour indicator. */
export type TypedFace = Readonly<Record<FaceField, string>>;

export const BLANK_FACE: TypedFace = {
  name: '',
  cost: '',
  typeLine: '',
  power: '',
  toughness: '',
  loyalty: '',
  colors: '',
  text: '',
};
