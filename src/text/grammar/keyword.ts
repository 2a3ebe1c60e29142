import type { Ability } from '../../language/ability.ts';
import type { CharacteristicFilter } from '../../language/axes.ts';
import { PLAIN_KEYWORDS } from '../../language/vocabulary.ts';
import { defaulting, oneOf, table, vocabulary } from '../kit/choice.ts';
import type { Phrase } from '../kit/phrase.ts';
import { within } from '../kit/scope.ts';
import { say, words } from '../kit/template.ts';
import { singular } from './agreement.ts';
import { keywordCost } from './cost.ts';
import { keyword } from './forward.ts';
import { color } from './lexicon.ts';
import { sources } from './rule.ts';
import { selection } from './selection.ts';

const quality: Phrase<CharacteristicFilter> = defaulting<CharacteristicFilter>(
  oneOf<CharacteristicFilter>(
    say`${color}`.is((color) => ({ type: 'any', color })),
    say`${table({ colorless: 'colorless', multicolored: 'multicolored', chosen: 'the chosen color' })}`.is((color) => ({
      type: 'any',
      color,
    })),
    words('everything', { type: 'any' }),
    sources,
  ),
  () => ({ type: 'any' }),
);

keyword.define(
  within(
    { lasting: false },
    oneOf<Ability>(
      vocabulary(PLAIN_KEYWORDS),
      say`enchant ${singular(selection)}`.is((what) => ({ kind: 'enchant', what })),
      say`equip ${keywordCost}`.is((cost) => ({ kind: 'equip', cost })),
      say`ward ${keywordCost}`.is((cost) => ({ kind: 'ward', cost })),
      say`protection from ${quality}`.is((from) => ({ kind: 'protection', from })),
    ),
    'referents',
    'topic',
    'doer',
    'link',
    'infinitive',
    'mood',
  ),
);
