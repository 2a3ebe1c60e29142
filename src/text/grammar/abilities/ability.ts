import type { Ability, AbilityZone, ActivatedAbility, Effect, Instructions } from '../../../language/ability.ts';
import type { Quantity } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { fadeThis } from '../../discourse.ts';
import { convert, flag, oneOf, only, optional, table, unread } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { contains } from '../../kit/data.ts';
import { between, series } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { around, floating, henceforth, hinted, within } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { BULLET, SPACED_DASH } from '../../kit/words.ts';
import { count } from '../amounts/amount.ts';
import '../effects/control.ts';
import { settleZone } from '../../ability-zone.ts';
import { amended } from '../../kit/amend.ts';
import { readAs, unprinted } from '../../kit/choice.ts';
import { defining, OWN_ABILITIES } from '../amounts/variable.ts';
import { lessTo } from '../changes/rule.ts';
import { block, opening, paragraph } from '../effects/sequence.ts';
import { ability, keyword } from '../words/forward.ts';
import { cardinal, digits } from '../words/lexicon.ts';
import { castingCost } from './casting-cost.ts';
import { capital, cost } from './cost.ts';
import { dashedKeyword } from './keyword.ts';
import type { Limits } from './limit.ts';
import { limitingKeyword, limits } from './limit.ts';
import { replacement } from './replacement.ts';
import { shorthand } from './shorthand.ts';
import { staticAbility } from './static.ts';
import { triggeredAbility } from './trigger.ts';

/** "You draw two cards and you lose 2 life". */
function drawsAtAPrice(effects: readonly Effect[] | undefined): boolean {
  return effects?.some((said, index) => said.do === 'lose_life' && effects[index - 1]?.do === 'draw') ?? false;
}

/** What one ability or one mode does, with its full stop. */
export const sentences: Phrase<readonly Effect[]> = hinted(
  'you_draw',
  say`${oneOf(paragraph, block)} .`.same(),
  drawsAtAPrice,
);

const howManyModes: Phrase<Quantity | undefined> = defining(
  oneOf<Quantity | undefined>(
    words('one', undefined),
    words('any number', 'any'),
    say`up to ${count}`.is((up_to) => ({ up_to })),
    say`at least ${cardinal} and up to ${count}`.is((at_least, up_to) => ({ up_to, at_least })),
    count,
  ),
);
const unchosen = flag("that hasn't been chosen");

// Each mode has targets of its own, and none can refer to another's.
const mode = within(
  { link: 'stop' },
  around(sentences, fadeThis, (inner) => inner),
  'referents',
  'doer',
  'actor',
  'infinitive',
);
const modes = series(say`${between(BULLET)} ${mode}`.same());
const dash = silent({ print: (_, context) => ({ words: [SPACED_DASH], context }), read: between('—').read });

const instructions: Phrase<Instructions> = oneOf<Instructions>(
  say`${sentences}`.is((effects) => ({ effects })),
  say`choose one or both ${dash} ${between(BULLET)} ${mode} ${between(BULLET)} ${mode}`.is((a, b) => ({
    modes: [a, b],
    choose: { up_to: 2, at_least: 1 },
  })),
  convert<NonNullable<Instructions['modes']>, Instructions>(say`choose one or more ${dash} ${modes}`.same(), {
    read: (modes) => ({ modes, choose: { up_to: modes.length, at_least: 1 } }),
    print: ({ modes }) => modes,
  }),
  say`choose ${howManyModes} ${unchosen} ${dash} ${modes}`.is((choose, new_modes, modes) => ({
    modes,
    choose,
    new_modes,
  })),
);

type Written = Exclude<Ability, string>;

const paid = oneOf(say`${cost}: ${opening('stop')} ${henceforth({ actor: 'you' })}`.same());

const anyLimits = oneOf<Limits>(limits, words('', {}));
const discount = say`this ability costs ${defining(lessTo('activate'))} .`.same();

const plainActivated: Phrase<ActivatedAbility> = oneOf<ActivatedAbility>(
  say`${paid} ${instructions}`.is((cost, said) => ({ kind: 'activated', cost, ...said })),
  say`${paid} ${sentences} ${limits}`.is((cost, effects, more) => ({ kind: 'activated', cost, effects, ...more })),
  say`${paid} ${sentences} ${discount} ${anyLimits}`.is((cost, effects, discount, more) => ({
    kind: 'activated',
    cost,
    effects,
    discount,
    ...more,
  })),
  unprinted(
    say`${paid} ${sentences} ${limits} ${discount}`.is((cost, effects, more, discount) => ({
      kind: 'activated',
      cost,
      effects,
      discount,
      ...more,
    })),
  ),
  say`${paid} choose ${howManyModes} ${unchosen} . ${optional(discount)} ${anyLimits} ${modes}`.is(
    (cost, choose, new_modes, discount, more, modes) => ({
      discount,
      new_modes,
      kind: 'activated',
      cost,
      modes,
      choose,
      ...more,
    }),
  ),
);

/** Before it resolves there is no attacker to say which of several defending players is meant (CR 802.2a). */
const asksOfDefender = ({ only_if }: ActivatedAbility): boolean =>
  contains(only_if, (node) => node === 'defending_player');

const activated: Phrase<ActivatedAbility> = oneOf(
  amended(plainActivated, (said) => (asksOfDefender(said) ? undefined : said)),
  readAs(
    say`${limitingKeyword} — ${plainActivated}`.is((more, said) => ({ more, said })),
    ({ more, said }) => (Object.keys(more).some((field) => field in said) ? undefined : { ...said, ...more }),
  ),
);

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const chapterNumber = oneOf(...NUMERALS.map((numeral, index) => words(numeral, index + 1)), digits);

const chapter: Phrase<Ability> = say`${series(chapterNumber, between(','))} ${dash} ${capital} ${instructions}`.is(
  (chapters, said) => ({ kind: 'chapter', chapters, ...said }),
);

/** CR 716.2. The abilities of a level are the lines below its bar. */
const levelBar: Phrase<Ability> = say`${cost}: level ${oneOf<2 | 3>(words('2', 2), words('3', 3))}`.is(
  (cost, level) => ({
    kind: 'level',
    level,
    cost,
    abilities: [],
  }),
);

const whereItWorks = table<AbilityZone>({
  anywhere: 'in every zone',
  graveyard: 'only in your graveyard',
  hand: 'only in your hand',
  library: 'only in your library',
  exile: 'only in exile',
  stack: 'only on the stack',
});

/** For a zone that the ability's own words do not show. */
const zoneNote: Phrase<AbilityZone | undefined> = optional(say`this ability works ${whereItWorks} .`.same());

const standing = oneOf<Written>(
  say`${defining(staticAbility)} .`.same(),
  say`${replacement} .`.is((said) => ({ kind: 'replacement', ...said })),
);

const permanentAbility: Phrase<Ability> = amended<Written>(
  floating('zone', oneOf<Written>(activated, triggeredAbility(instructions), standing), zoneNote),
  settleZone,
);

const spell: Phrase<Ability> = say`${instructions}`.is((said) => ({ kind: 'spell', ...said }));
const isSpell = ({ voice }: Context): boolean => voice.kind === 'spell';

/** On an instant or sorcery, words are instructions unless they say that they work in some zone. */
const inSomeZone = convert<Ability, Ability>(permanentAbility, {
  read: (said) => (typeof said === 'object' && 'zone' in said ? said : undefined),
  print: (said) => said,
});

const anyAbility = oneOf<Ability>(
  castingCost,
  keyword,
  dashedKeyword,
  shorthand,
  chapter,
  only(({ voice }) => voice.subtypes.includes('Class'), levelBar),
  only(isSpell, oneOf(inSomeZone, spell, unread(permanentAbility))),
  only((context) => !isSpell(context), oneOf(permanentAbility, unread(spell))),
);

/** Whether a real X is read or paid, so that "where X is" needs another letter. */
export function hasX(said: unknown): boolean {
  const isX = (node: unknown): boolean =>
    (isRecord(node) && node.of === 'x') || (typeof node === 'string' && node.includes('{X}'));
  return contains(said, isX, OWN_ABILITIES);
}

ability.define({
  openers: anyAbility.openers,
  read: anyAbility.read,
  print: (said, context) => anyAbility.print(said, { ...context, hasX: hasX(said) }),
});
