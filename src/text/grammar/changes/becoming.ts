// Changes of type, colour and base power and toughness.
import type { Ability, ListChange, Modification } from '../../../language/ability.ts';
import { type CardType, COLORS, type Color } from '../../../language/vocabulary.ts';
import { convert, oneOf, only, optional, prefer, provided, table, unprinted } from '../../kit/choice.ts';
import { without } from '../../kit/data.ts';
import { list, or } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { lands } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { numeral } from '../amounts/amount.ts';
import { defining } from '../amounts/variable.ts';
import { article, its, likeDoer, singular } from '../words/agreement.ts';
import { value } from '../words/forward.ts';
import { cardName, cardType, color, subtype, supertype } from '../words/lexicon.ts';
import { colors, grants, supertypes, type Traits, traits } from './body.ts';
import { statedDuration } from './duration.ts';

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
  unprinted(
    say`[base|] power and [base|] toughness each equal to ${value}`.is((both) => ({ power: both, toughness: both })),
  ),
  say`base power ${numeral}`.is((power) => ({ power })),
  say`base toughness ${numeral}`.is((toughness) => ({ toughness })),
);

export const granted = grants(({ doer }) => (doer.kind.includes(' ') ? 'permanent' : doer.kind), true);

/** What follows "becomes". */
interface Shape {
  readonly traits: Traits;
  readonly base?: Base;
  readonly gain?: readonly Ability[];
}

const description: Phrase<Traits> = oneOf<Traits>(
  likeDoer(say`${article} ${traits}`.same()),
  say`${supertypes} ${colors}`.is((supertypes, colors) => ({ supertypes, colors })),
  say`${list(supertype)}`.is((supertypes) => ({ supertypes })),
);

const abilities = optional(say`with ${grants(() => 'creature')}`.same());

const shape: Phrase<Shape> = oneOf<Shape>(
  say`${description} ${abilities}`.is((traits, gain) => ({ traits, gain })),
  say`${description} with ${base}`.is((traits, base) => ({ traits, base })),
  unprinted(
    say`${description} with ${base} [and|, and] ${grants(() => 'creature')}`.is((traits, base, gain) => ({
      traits,
      base,
      gain,
    })),
  ),
  unprinted(
    likeDoer(
      say`${article} ${numeral} / ${numeral} ${traits} ${abilities}`.is((power, toughness, traits, gain) => ({
        traits,
        base: { power, toughness },
        gain,
      })),
    ),
  ),
);

type Operation = 'set' | 'add';

/** A shape as the lists that it sets or adds to. "5/5" stands only before a card type. */
function shaping(how: Readonly<Record<(typeof LISTS)[number], Operation>>): Phrase<Modification> {
  const change = <T>(operation: Operation, members: readonly T[] | undefined): ListChange<T> | undefined =>
    members && { [operation]: members };
  return convert<Shape, Modification>(shape, {
    read({ traits: { supertypes, colors, subtypes, types, power, toughness }, base, gain }) {
      if (power === '*' || toughness === '*' || (base && power !== undefined)) return undefined;
      return without({
        supertypes: change(how.supertypes, supertypes),
        colors: change(how.colors, colors),
        subtypes: change(how.subtypes, subtypes),
        types: change(how.types, types),
        base: power === undefined ? base : { power, toughness },
        gain,
      });
    },
    print({ supertypes, colors, subtypes, types, base, gain }, { doer }) {
      const traits: Traits = {
        supertypes: supertypes?.[how.supertypes],
        colors: colors?.[how.colors]?.filter((each) => each !== 'chosen'),
        subtypes: subtypes?.[how.subtypes],
        types: types?.[how.types],
      };
      const { power, toughness } = base ?? {};
      const isPlainArtifact = `${traits.types}` === 'artifact,creature' && !subtypes && !colors && !gain;
      const isSpelledOut = isPlainArtifact || (doer.subject === 'attached' && types?.set !== undefined && !gain);
      const isSized = types && !isSpelledOut && typeof power === 'number' && typeof toughness === 'number';
      return isSized ? { traits: { ...traits, power, toughness }, gain } : { traits, base, gain };
    },
  });
}

const ADDING = { supertypes: 'add', colors: 'add', subtypes: 'add', types: 'add' } as const;
const added = shaping(ADDING);
const set = shaping({ supertypes: 'set', colors: 'set', subtypes: 'set', types: 'set' });
/** CR 205.1b: it keeps its types, which says nothing for its colours. */
const keepingTypes = shaping({ ...ADDING, colors: 'set' });

const hasType = ({ supertypes, subtypes, types }: Modification): boolean => Boolean(supertypes ?? subtypes ?? types);
const isArtifactCreature = (types: readonly CardType[] = []): boolean =>
  types.includes('artifact') && types.includes('creature');

const addition: Phrase<Modification> = oneOf<Modification>(
  say`${provided(hasType, keepingTypes)} in addition to ${its} other [|creature|land] types`.same(),
  prefer<Modification>((change) => !hasType(change), say`${added} in addition to ${its} other colors`.same()),
  say`${added} in addition to ${its} other colors and types`.same(),
);

// CR 205.1b: what becomes an artifact creature keeps its other types, but for creature types.
const artifactCreature = provided(
  ({ types }) => isArtifactCreature(types?.add),
  shaping({ ...ADDING, colors: 'set', subtypes: 'set' }),
);
// CR 205.4b: a supertype is gained without losing others.
const replacement = provided(
  ({ types }) => !isArtifactCreature(types?.set),
  shaping({ supertypes: 'add', colors: 'set', subtypes: 'set', types: 'set' }),
);

const byNumber = (...variants: string[]): Wording => wording(variants, ({ doer }) => Number(doer.plural));
const still = byNumber(". it's still a", ". they're still", "that's still a", 'that are still', ". he's still a");
const kept = byNumber('land', 'lands', 'artifact', 'enchantment', 'planeswalker');

const andEveryType = oneOf(
  say`${provided(({ gain }) => gain !== undefined, keepingTypes)} and all creature types`.same(),
  say`${keepingTypes} with all creature types`.same(),
);

const awakened: Phrase<Modification> = oneOf<Modification>(
  keepingTypes,
  convert<Modification, Modification>(andEveryType, {
    read: (change) => ({ ...change, subtypes: { ...change.subtypes, add_all: 'creature' } }),
    print: (change) => ({ ...change, subtypes: change.subtypes?.add && { add: change.subtypes.add } }),
  }),
  unprinted(say`${keepingTypes} and gain<s> ${granted}`.is((change, gain) => ({ ...change, gain }))),
);
const awakening: Phrase<Modification> =
  say`${becomes} ${defining(say`${awakened} ${statedDuration}`.same())} ${still} ${kept}`.same();

/** The whole of a change that makes a creature, in one description. */
export const animation: Phrase<Modification> = prefer<Modification>(
  ({ types, base }) => base !== undefined && (types?.add ?? types?.set ?? []).includes('creature'),
  oneOf(
    prefer((_, { doer }) => doer.kind === 'land', awakening),
    say`${becomes} ${oneOf(artifactCreature, addition, replacement)}`.same(),
  ),
);

const tint = oneOf<Color | 'chosen'>(
  color,
  say`the color of your choice ${lands('choice', 'color')}`.is(() => 'chosen'),
  words('[the chosen|that] color', 'chosen'),
);
const chosenColors = provided((all) => all.includes('chosen'), list(tint));
const chosenTypes = provided(
  (all) => all.includes('chosen'),
  list(
    oneOf<string>(
      say`the creature type of your choice ${lands('choice', 'creature_type')}`.is(() => 'chosen'),
      words('[the chosen|that] type', 'chosen'),
      likeDoer(say`${article} ${subtype}`.same()),
    ),
  ),
);

const chosen: Phrase<Modification> = oneOf<Modification>(
  say`${chosenColors} in addition to ${its} other colors`.is((add) => ({ colors: { add } })),
  say`${chosenColors}`.is((set) => ({ colors: { set } })),
  say`${chosenTypes} in addition to ${its} other [|creature] types`.is((add) => ({ subtypes: { add } })),
  say`${chosenTypes}`.is((set) => ({ subtypes: { set } })),
);

const isNot: Wording = silent(words("<isn't|aren't|not be>", undefined));
const notA = <T>(word: Phrase<T>): Phrase<readonly T[]> => likeDoer(say`${isNot} ${article} ${list(word, or)}`.same());
export const subtypeFamily = table({ land: 'land', creature: 'creature' });

export const becoming: Phrase<Modification> = oneOf<Modification>(
  unprinted(awakening),
  say`${becomes} ${artifactCreature}`.same(),
  say`${becomes} ${chosen}`.same(),
  say`${becomes} all colors`.is(() => ({ colors: { set: COLORS } })),
  say`${becomes} every basic land type in addition to ${its} other types`.is(() => ({
    subtypes: { add: ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'] },
  })),
  unprinted(say`${becomes} also a ${singular(list(subtype))}`.is((add) => ({ subtypes: { add } }))),
  say`${becomes} every creature type`.is(() => ({ subtypes: { add_all: 'creature' } })),
  unprinted(say`${gains} all creature types`.is(() => ({ subtypes: { add_all: 'creature' } }))),
  say`${becomes} ${addition}`.same(),
  say`${becomes} ${replacement}`.same(),
  unprinted(say`${becomes} ${replacement} named ${cardName}`.is((change, name) => ({ ...change, name }))),
  unprinted(
    say`${becomes} ${set} [and|, and it] lose<s> all other [card types and abilities|abilities and card types]`.is(
      (change) => ({
        ...change,
        lose: 'all_abilities',
      }),
    ),
  ),
  say`${becomes} ${set} in place of ${its} other types`.same(),
  say`<has|have> ${base}`.is((base) => ({ base })),
  say`${isNot} ${list(supertype, or)}`.is((remove) => ({ supertypes: { remove } })),
  say`${isNot} ${list(tint, or)}`.is((remove) => ({ colors: { remove } })),
  say`${isNot} ${chosenTypes}`.is((remove) => ({ subtypes: { remove } })),
  say`${notA(subtype)}`.is((remove) => ({ subtypes: { remove } })),
  say`${notA(cardType)}`.is((remove) => ({ types: { remove } })),
  say`lose<s> all ${subtypeFamily} types`.is((remove_all) => ({ subtypes: { remove_all } })),
  words('lose<s> all supertypes', { supertypes: { set: [] } }),
  words('lose<s> all subtypes', { subtypes: { set: [] } }),
  words('lose<s> all card types', { types: { set: [] } }),
);
