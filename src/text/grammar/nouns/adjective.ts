import type { Filter } from '../../../language/axes.ts';
import { isKnownSubtype } from '../../../language/subtypes.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../../language/vocabulary.ts';
import { convert, oneOf, spelled, vocabulary } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { color, supertype } from '../words/lexicon.ts';

const non = (word: string): string => `non${word}`;

const nonSubtype: Phrase<string> = convert<string, string>(spelled(/^[Nn]on-\p{Lu}/u), {
  read: (text) => (isKnownSubtype(text.slice('non-'.length)) ? text.slice('non-'.length) : undefined),
  print: (word) => (typeof word === 'string' && !word.includes(' ') ? `non-${word}` : undefined),
});

const ENCHANTED: Filter = { attachment: { type: 'permanent', subtype: 'Aura' } };
const EQUIPPED: Filter = { attachment: { type: 'permanent', subtype: 'Equipment' } };
/** CR 700.6 */
const HISTORIC: Filter = { any_of: [{ type: 'artifact' }, { supertype: 'legendary' }, { subtype: 'Saga' }] };
/** CR 700.9, of a permanent that you control. */
export const MODIFIED: Filter = {
  any_of: [{ counter: 'any' }, EQUIPPED, { attachment: { type: 'permanent', subtype: 'Aura', controller: 'you' } }],
};
/** CR 700.12 */
export const OUTLAWS: readonly Filter[] = ['Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock'].map((subtype) => ({
  subtype,
}));

export const adjective: Phrase<Filter> = oneOf<Filter>(
  words('tapped', { tapped: true }),
  words('untapped', { tapped: false }),
  words('attacking', { attacking: true }),
  words('nonattacking', { attacking: false }),
  words('blocking', { blocking: true }),
  words('nonblocking', { blocking: false }),
  words('blocked', { blocked: true }),
  words('unblocked', { blocked: false }),
  words('[face-down|face down]', { face_down: true }),
  words('[face-up|face up]', { face_down: false }),
  words('enchanted', ENCHANTED),
  words('equipped', EQUIPPED),
  words('historic', HISTORIC),
  words('nonhistoric', { not: HISTORIC }),
  words('non-outlaw', { not: { any_of: OUTLAWS } }),
  words('kicked', { paid: 'kicker' }),
  words('commander', { commander: true }),
  words('noncommander', { not: { commander: true } }),
  words('nontoken', { token: false }),
  words('token', { token: true }),
  words('colorless', { color: 'colorless' }),
  words('monocolored', { color: 'monocolored' }),
  words('multicolored', { color: 'multicolored' }),
  say`${supertype}`.is((supertype) => ({ supertype })),
  say`${color}`.is((color) => ({ color })),
  say`${vocabulary(CARD_TYPES, non)}`.is((type) => ({ not: { type } })),
  say`${vocabulary(SUPERTYPES, non)}`.is((supertype) => ({ not: { supertype } })),
  say`${vocabulary(COLORS, non)}`.is((color) => ({ not: { color } })),
  say`${nonSubtype}`.is((subtype) => ({ not: { subtype } })),
);
