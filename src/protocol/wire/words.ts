// Word lists that the server's labels and the browser share.
import { CASTING_KEYWORDS, type KeywordName, type Title } from '../../language/vocabulary.ts';
import type { FaceRole } from './card.ts';

/** The keywords that say nothing of a permanent that its type line does not, or that did their work as it was cast. */
export const UNREMARKABLE: ReadonlySet<string> = new Set<KeywordName>([
  ...CASTING_KEYWORDS,
  ...(['affinity', 'bargain', 'cascade', 'changeling', 'convoke', 'cycling', 'delve', 'devoid', 'disguise'] as const),
  ...([
    'enchant',
    'equip',
    'flash',
    'improvise',
    'madness',
    'megamorph',
    'morph',
    'ninjutsu',
    'partner',
    'plot',
    'transmute',
  ] as const),
]);

/** What stands before a second face. */
export const ROLE_NAMES: Readonly<Record<FaceRole, string>> = {
  transform: 'Transforms into',
  modal: 'Or play it as',
  adventure: 'Or cast it as',
  split: 'Or cast it as',
  face_down: 'Face up, it is',
};

export const TITLE_NAMES: Readonly<Record<Title, string>> = { monarch: 'monarch', blessed: "city's blessing" };
