// Changes of type, colour and base power and toughness.
import type { ListChange, Modification } from '../../language/ability.ts';
import { convert, oneOf, only, optional, prefer, table } from '../kit/choice.ts';
import { without } from '../kit/data.ts';
import { list, or } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { say, silent, words } from '../kit/template.ts';
import { article, its, likeDoer } from './agreement.ts';
import { numeral } from './amount.ts';
import { colors, supertypes, type Traits, traits } from './body.ts';
import { cardType, color, subtype, supertype } from './lexicon.ts';

export const LISTS = ['supertypes', 'colors', 'subtypes', 'types'] as const;

function byAspect(standing: string, beginning: string): Wording {
  return silent(
    oneOf(
      only(({ lasting }) => lasting, words(standing, undefined)),
      only(({ lasting }) => !lasting, words(beginning, undefined)),
    ),
  );
}

export const becomes: Wording = byAspect('<is|are|be>', 'become<s>');
export const gains: Wording = byAspect('<has|have>', 'gain<s>');

type Base = NonNullable<Modification['base']>;

const base: Phrase<Base> = oneOf<Base>(
  say`base power and toughness ${numeral} / ${numeral}`.is((power, toughness) => ({ power, toughness })),
  say`base power ${numeral}`.is((power) => ({ power })),
  say`base toughness ${numeral}`.is((toughness) => ({ toughness })),
);
const withBase = optional(say`with ${base}`.same());

const description: Phrase<Traits> = oneOf<Traits>(
  likeDoer(say`${article} ${traits}`.same()),
  say`${supertypes} ${colors}`.is((supertypes, colors) => ({ supertypes, colors })),
  say`${list(supertype)}`.is((supertypes) => ({ supertypes })),
);

/** A description as the lists that it sets or adds to. "5/5" stands only before a card type. */
function listed(operation: 'set' | 'add'): Phrase<Modification> {
  const change = <T>(members: readonly T[] | undefined): ListChange<T> | undefined =>
    members && { [operation]: members };
  const fixed = (amount: unknown): number | undefined => (typeof amount === 'number' ? amount : undefined);
  return convert<Traits, Modification>(description, {
    read({ supertypes, colors, subtypes, types, power, toughness }) {
      if (power === '*' || toughness === '*') return undefined;
      const base = power === undefined ? undefined : { power, toughness };
      return without({
        supertypes: change(supertypes),
        colors: change(colors),
        subtypes: change(subtypes),
        types: change(types),
        base,
      });
    },
    print: ({ supertypes, colors, subtypes, types, base }) => ({
      supertypes: supertypes?.[operation],
      colors: colors?.[operation]?.filter((each) => each !== 'chosen'),
      subtypes: subtypes?.[operation],
      types: types?.[operation],
      power: types && fixed(base?.power),
      toughness: types && fixed(base?.toughness),
    }),
  });
}

function described(operation: 'set' | 'add'): Phrase<Modification> {
  const said = listed(operation);
  return oneOf<Modification>(
    said,
    say`${said} with ${base}`.is((change, base) => ({ ...change, base })),
  );
}

const [set, added] = [described('set'), described('add')];
const artifactCreature = silent(likeDoer(say`${article} artifact creature(s)`.is(() => undefined)));
const hasType = ({ supertypes, subtypes, types }: Modification): boolean => Boolean(supertypes ?? subtypes ?? types);
const isArtifactCreature = ({ types }: Modification): boolean =>
  types?.set?.includes('artifact') === true && types.set.includes('creature');

const addition: Phrase<Modification> = oneOf<Modification>(
  prefer<Modification>(({ colors }) => !colors, say`${added} in addition to ${its} other types`.same()),
  prefer<Modification>((change) => !hasType(change), say`${added} in addition to ${its} other colors`.same()),
  say`${added} in addition to ${its} other colors and types`.same(),
);

// CR 205.1b: what becomes an artifact creature keeps its other types, unless it is said to lose them.
const replacement: Phrase<Modification> = convert<Modification, Modification>(set, {
  read: (change) => (isArtifactCreature(change) || change.supertypes ? undefined : change),
  print: (change) => change,
});

const isNot: Wording = silent(words("<isn't|aren't|not be>", undefined));
const notA = <T>(word: Phrase<T>): Phrase<readonly T[]> => likeDoer(say`${isNot} ${article} ${list(word, or)}`.same());
export const subtypeFamily = table({ land: 'land', creature: 'creature' });

export const becoming: Phrase<Modification> = oneOf<Modification>(
  say`${becomes} ${artifactCreature} ${withBase}`.is((base) => ({ types: { add: ['artifact', 'creature'] }, base })),
  say`${becomes} ${addition}`.same(),
  say`${becomes} ${replacement}`.same(),
  say`${becomes} ${set} in place of ${its} other types`.same(),
  say`<has|have> ${base}`.is((base) => ({ base })),
  say`${isNot} ${list(supertype, or)}`.is((remove) => ({ supertypes: { remove } })),
  say`${isNot} ${list(color, or)}`.is((remove) => ({ colors: { remove } })),
  say`${notA(subtype)}`.is((remove) => ({ subtypes: { remove } })),
  say`${notA(cardType)}`.is((remove) => ({ types: { remove } })),
  say`lose<s> all ${subtypeFamily} types`.is((remove_all) => ({ subtypes: { remove_all } })),
  words('lose<s> all supertypes', { supertypes: { set: [] } }),
  words('lose<s> all subtypes', { subtypes: { set: [] } }),
  words('lose<s> all card types', { types: { set: [] } }),
);
