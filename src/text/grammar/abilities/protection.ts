// Protection and hexproof from a quality, and their shorthands for several.
import type { Ability } from '../../../language/ability.ts';
import type { CharacteristicFilter } from '../../../language/axes.ts';
import { COLORS } from '../../../language/vocabulary.ts';
import { convert, defaulting, oneOf, table, unprinted, unread } from '../../kit/choice.ts';
import { and, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { lands, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { statBound } from '../amounts/bound.ts';
import { sources } from '../changes/rule.ts';
import { color } from '../words/lexicon.ts';

const hue = table({
  colorless: 'colorless',
  monocolored: 'monocolored',
  multicolored: 'multicolored',
  chosen: '[the chosen|that] color',
});

/** CR 702.16a: "Humans" are any objects of that type here, and not only permanents. */
const kindred = convert<CharacteristicFilter, CharacteristicFilter>(sources, {
  read: (said) => (said.type === 'permanent' && said.subtype !== undefined ? { ...said, type: 'any' } : said),
  print: (from) => (from.type === 'any' && from.subtype !== undefined ? { ...from, type: 'permanent' } : from),
});

const quality: Phrase<CharacteristicFilter> = within(
  { lasting: false },
  defaulting<CharacteristicFilter>(
    oneOf<CharacteristicFilter>(
      say`the color of your choice ${lands('choice', 'color')}`.is(() => ({ type: 'any', color: 'chosen' })),
      say`${color}`.is((color) => ({ type: 'any', color })),
      say`${hue}`.is((color) => ({ type: 'any', color })),
      words('everything', { type: 'any' }),
      unprinted(say`mana value ${statBound}`.is((mana_value) => ({ type: 'any', mana_value }))),
      kindred,
      unread(say`permanents that are ${sources}`.same()),
    ),
    () => ({ type: 'any' }),
  ),
);

const shield = table({ protection: 'protection', hexproof: 'hexproof' });

export const protection: Phrase<Ability> = say`${shield} from ${quality}`.is((kind, from) => ({ kind, from }));

type Shield = Extract<Ability, { readonly kind: 'protection' | 'hexproof' }>;

function isShield(said: Ability | undefined): said is Shield {
  return typeof said === 'object' && (said.kind === 'protection' || said.kind === 'hexproof');
}

interface Shields {
  readonly kind: Shield['kind'];
  readonly qualities: readonly CharacteristicFilter[];
}

const qualities = oneOf<readonly CharacteristicFilter[]>(
  words(
    'from [each color|all colors]',
    COLORS.map((color) => ({ type: 'any', color })),
  ),
  several(say`from ${quality}`.same(), and),
);

/** CR 702.16g-h and 702.11f: "protection from black and from red" is two abilities. */
export const protections: Phrase<readonly Ability[]> = convert<Shields, readonly Ability[]>(
  say`${shield} ${qualities}`.is((kind, qualities) => ({ kind, qualities })),
  {
    read: ({ kind, qualities }) => qualities.map((from) => ({ kind, from })),
    print(abilities) {
      const shields = abilities.filter(isShield);
      return shields[0] && { kind: shields[0].kind, qualities: shields.map(({ from }) => from) };
    },
  },
);

/** Each ability alone, but for those of one kind in a row that one shorthand covers. */
export function inRuns(abilities: readonly Ability[]): Ability[][] {
  const runs: Ability[][] = [];
  for (const said of abilities) {
    const last = runs.at(-1) ?? [];
    const [first] = last;
    if (isShield(said) && isShield(first) && said.kind === first.kind) last.push(said);
    else runs.push([said]);
  }
  return runs;
}
