// What an object has, and what it has in common with others.
import type { Bound, Filter, Trait } from '../../../language/axes.ts';
import { yardstick } from '../../contrast.ts';
import { convert, oneOf, prefer, table, unprinted } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { statBound } from '../amounts/bound.ts';
import { article, embedded, fixed, itself, plural, singular } from '../words/agreement.ts';
import { group, noun, something } from '../words/forward.ts';
import { counterKind, keywordName, mana } from '../words/lexicon.ts';
import { mention } from '../words/mention.ts';

const STATS = { power: 'power', toughness: 'toughness', mana_value: '[mana value|converted mana cost]' };
export type Stat = keyof typeof STATS;

export const statName: Phrase<Stat> = table(STATS);
export const extreme = table({ greatest: '[greatest|highest]', least: '[least|lowest]' });

export const traitName: Phrase<Trait> = table<Trait>({
  name: 'name',
  color: 'color',
  card_type: 'card type',
  creature_type: 'creature type',
  controller: 'controller',
  owner: 'owner',
});

/** A kind of counter, where the words say one. */
export const someCounter: Phrase<string> = oneOf(
  words('', 'any'),
  prefer((kind) => kind !== 'any', counterKind),
);

/** CR 305.6 */
const BASIC_LAND_TYPES = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];
const limit = embedded(statBound);

const compared = convert<readonly [keyof Bound, Stat], Filter>(
  say`${table({ below: 'lesser', above: 'greater', max: 'equal or lesser', min: 'equal or greater' })} ${statName}`.is(
    (side, stat) => [side, stat],
  ),
  {
    read([side, of], context) {
      const subject = yardstick(context);
      return subject && { [of]: { [side]: { of, subject } } };
    },
    print: () => undefined,
  },
);

function superlative(of: Stat): Phrase<Filter> {
  return say`the ${extreme} ${fixed(STATS[of])} among ${embedded(group)}`.is((take, subject) => ({
    [of]: { equals: { of, subject, take } },
  }));
}

/** What follows "with" and "has". */
export const possession: Phrase<Filter> = oneOf<Filter>(
  say`${keywordName}`.is((keyword) => ({ keyword })),
  superlative('power'),
  superlative('toughness'),
  superlative('mana_value'),
  say`power ${limit}`.is((power) => ({ power })),
  say`toughness ${limit}`.is((toughness) => ({ toughness })),
  say`[mana value|converted mana cost] ${limit}`.is((mana_value) => ({ mana_value })),
  say`power or toughness ${limit}`.is((is) => ({ any_of: [{ power: is }, { toughness: is }] })),
  say`mana cost ${mana}`.is((cost) => ({ cost })),
  say`mana cost ${mana} or ${mana}`.is((first, second) => ({ any_of: [{ cost: first }, { cost: second }] })),
  words('a basic land type', { any_of: BASIC_LAND_TYPES.map((subtype) => ({ subtype })) }),
  compared,
  words('the chosen name', { name: 'chosen' }),
  say`the same name as ${embedded(something)}`.is((other) => ({ shares: { trait: 'name', with: other } })),
  unprinted(
    say`the same [mana value|converted mana cost] as ${embedded(mention('object'))}`.is((subject) => ({
      mana_value: { equals: { of: 'mana_value', subject } },
    })),
  ),
  words('a single target', { single_target: true }),
  say`${article} ${someCounter} counter(s) on ${itself}`.is((counter) => ({ counter })),
  unprinted(say`[a|one or more|] ${someCounter} [counter|counters] on ${itself}`.is((counter) => ({ counter }))),
  unprinted(say`no ${someCounter} counters on ${itself}`.is((counter) => ({ not: { counter } }))),
  say`a ${embedded(singular(noun))} attached to ${itself}`.is((attachment) => ({ attachment })),
  unprinted(say`[one or more|] ${embedded(plural(noun))} attached to ${itself}`.is((attachment) => ({ attachment }))),
);
