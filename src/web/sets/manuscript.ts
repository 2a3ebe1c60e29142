// From a card of a set, or of an import's report, to a draft in the studio.
import { BLANK_FACE } from '../../language/typed-face.ts';
import type { ImportOutcome } from '../../protocol/wire/sets.ts';
import type { TypedCard } from '../../protocol/wire/studio.ts';
import { BLANK, type Draft } from '../studio/draft.ts';

const LONGEST_LINE = 1000;
const LAYOUTS = new Map<unknown, TypedCard['layout']>([
  ['modal_dfc', 'modal'],
  ['adventure', 'adventure'],
  ['split', 'split'],
  ['aftermath', 'split'],
]);

/** `invented` are the creature types of the set, which the card's text may name. */
export function draftFor(manuscript: ImportOutcome['manuscript'], invented: readonly string[]): Draft {
  const newSubtypes = invented.join(', ').slice(0, LONGEST_LINE);
  const blank = { ...BLANK, typed: { ...BLANK.typed, newSubtypes } };
  if (manuscript === undefined) return blank;
  if (!('typed' in manuscript)) return { ...blank, source: 'json', json: JSON.stringify(manuscript.json, null, 2) };
  const faces = manuscript.typed.faces
    .slice(0, 2)
    .map((face) => ({ ...BLANK_FACE, ...face, colors: face.colors.join('') }));
  const layout = faces.length === 1 ? 'normal' : (LAYOUTS.get(manuscript.typed.layout) ?? 'transform');
  return { ...blank, typed: { layout, faces, newSubtypes } };
}
