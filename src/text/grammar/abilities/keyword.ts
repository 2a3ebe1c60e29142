import type { Ability, Cost } from '../../../language/ability.ts';
import type { CharacteristicFilter, Filter } from '../../../language/axes.ts';
import { isKnownSubtype } from '../../../language/subtypes.ts';
import { CASTING_KEYWORDS, COST_KEYWORDS, NUMBER_KEYWORDS, PLAIN_KEYWORDS } from '../../../language/vocabulary.ts';
import { convert, defaulting, oneOf, spelled, vocabulary } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { selection } from '../nouns/selection.ts';
import { plural, singular } from '../words/agreement.ts';
import { keyword, noun } from '../words/forward.ts';
import { digits, mana, supertype } from '../words/lexicon.ts';
import { cost } from './cost.ts';
import { protection } from './protection.ts';

/** A subtype as the first half of a word: "islandwalk", "Wizardcycling". */
function subtypeBefore(suffix: string): Phrase<string> {
  return convert<string, string>(spelled(new RegExp(`^\\p{L}+${suffix}$`, 'u')), {
    read(word) {
      const stem = word.charAt(0).toUpperCase() + word.slice(1, -suffix.length);
      return isKnownSubtype(stem) ? stem : undefined;
    },
    print: (stem) => (typeof stem === 'string' && /^\p{L}+$/u.test(stem) ? stem.toLowerCase() + suffix : undefined),
  });
}

/** CR 702.14a */
const walked: Phrase<Filter> = oneOf<Filter>(
  say`${subtypeBefore('walk')}`.is((subtype) => ({ type: 'land', subtype })),
  say`${supertype} ${subtypeBefore('walk')}`.is((supertype, subtype) => ({ type: 'land', supertype, subtype })),
  say`${supertype} landwalk`.is((supertype) => ({ type: 'land', supertype })),
  words('nonbasic landwalk', { type: 'land', not: { supertype: 'basic' } }),
  words('artifact landwalk', { type: ['artifact', 'land'] }),
  say`landwalk for ${plural(noun)}`.same(),
);

/** CR 702.29e */
const sought: Phrase<CharacteristicFilter> = defaulting<CharacteristicFilter>(
  oneOf<CharacteristicFilter>(
    say`${subtypeBefore('cycling')}`.is((subtype) => ({ type: 'any', subtype })),
    words('landcycling', { type: 'land' }),
    say`${supertype} landcycling`.is((supertype) => ({ type: 'land', supertype })),
    words('artifact landcycling', { type: ['artifact', 'land'] }),
    say`cycling for a ${within({ setting: 'cards' }, singular(noun))}`.same(),
  ),
  () => ({ type: 'any' }),
);

const costedName = vocabulary([...CASTING_KEYWORDS, ...COST_KEYWORDS]);

function costing(price: Phrase<Cost>): Phrase<Ability> {
  return oneOf<Ability>(
    say`${costedName} ${price}`.is((kind, cost) => ({ kind, cost })),
    say`flashback ${price}`.is((cost) => ({ kind: 'flashback', cost })),
    say`cycling ${price}`.is((cost) => ({ kind: 'cycling', cost })),
    say`${sought} ${price}`.is((filter, cost) => ({ kind: 'cycling', cost, for: filter })),
  );
}

function apart(phrase: Phrase<Ability>): Phrase<Ability> {
  return within({ lasting: false }, phrase, 'referents', 'topic', 'doer', 'link', 'infinitive', 'mood');
}

/** "Ward—Pay 2 life." It ends in a full stop, so within a sentence it is quoted. */
export const dashedKeyword: Phrase<Ability> = apart(costing(say`— ${cost} .`.same()));

keyword.define(
  apart(
    oneOf<Ability>(
      protection,
      vocabulary(PLAIN_KEYWORDS),
      say`enchant ${singular(selection)}`.is((what) => ({ kind: 'enchant', what })),
      costing(say`${mana}`.is((mana) => ({ mana }))),
      words('flashback', { kind: 'flashback' }),
      say`${vocabulary(NUMBER_KEYWORDS)} ${digits}`.is((kind, amount) => ({ kind, amount })),
      say`affinity for ${plural(noun)}`.is((filter) => ({ kind: 'affinity', for: filter })),
      say`${walked}`.is((filter) => ({ kind: 'landwalk', for: filter })),
    ),
  ),
);
