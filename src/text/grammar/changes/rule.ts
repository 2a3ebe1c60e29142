// Rules, as verb phrases about their subject.
import type { Amount, CharacteristicFilter, Filter, Subject } from '../../../language/axes.ts';
import type { Rule } from '../../../language/rule.ts';
import { convert, flag, nothing, oneOf, only, optional, prefer, readAs, table, unprinted } from '../../kit/choice.ts';
import { sameValue } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { isNegative, type Measure, measured } from '../amounts/amount.ts';
import { scale } from '../amounts/variable.ts';
import { aside, its, plural, they } from '../words/agreement.ts';
import { group, noun } from '../words/forward.ts';
import { cardinal, color, subtype } from '../words/lexicon.ts';
import { self } from '../words/mention.ts';
import { thisTurn, thisTurnOr } from './duration.ts';

const creatures: Phrase<Filter> = plural(noun);
const exception: Phrase<Filter> = oneOf<Filter>(
  say`${plural(subtype)}`.is((subtype) => ({ subtype })),
  prefer(({ type }) => type !== undefined, creatures),
);

/** "Red sources", "artifacts". */
export const sources: Phrase<CharacteristicFilter> = within({ setting: 'sources' }, plural(noun));

/** "Creatures with flying", less the type that every attacker has. */
const having: Phrase<Filter> = convert<Filter, Filter>(creatures, {
  read: ({ type, ...rest }) => (type === 'creature' && Object.keys(rest).length > 0 ? rest : undefined),
  print: (filter) => ({ ...filter, type: 'creature' }),
});

const defenders: Phrase<Subject> = oneOf<Subject>(
  say`you or ${plural(noun)}`.is((filter) => ({ class: ['you', filter] })),
  aside(group),
);

const blockers: Phrase<number> = oneOf(words('one creature', 1), say`${cardinal} creatures`.same());
const additional = (what: string): Phrase<number> =>
  oneOf(words(`an additional ${what}`, 1), say`${cardinal} additional ${silent(words(`${what}s`, undefined))}`.same());

const eachCombat = thisTurnOr(words('each combat', undefined));

const combatRule: Phrase<Rule> = oneOf<Rule>(
  say`can't attack ${optional(defenders)}`.is((defenders) => ({ rule: 'cant_attack', defenders })),
  say`can block only ${having}`.is((not) => ({ rule: 'cant_block', attackers: { type: 'creature', not } })),
  say`can't block ${self}`.is(() => ({ rule: 'cant_block', attackers: { type: 'creature', is: 'this' } })),
  say`can't block ${optional(creatures)}`.is((attackers) => ({ rule: 'cant_block', attackers })),
  say`can't be blocked ${thisTurn} except by ${exception}`.is((not) => ({
    rule: 'cant_be_blocked',
    by: { type: 'creature', not },
  })),
  say`can't be blocked ${optional(say`by ${creatures}`.same())}`.is((by) => ({ rule: 'cant_be_blocked', by })),
  unprinted(say`can't be blocked ${thisTurn} by ${creatures}`.is((by) => ({ rule: 'cant_be_blocked', by }))),
  say`can't be blocked by more than ${blockers}`.is((max) => ({ rule: 'blocker_count', max })),
  say`can't be blocked ${thisTurn} except by ${cardinal} or more creatures`.is((min) => ({
    rule: 'blocker_count',
    min,
  })),
  say`can't be blocked by fewer than ${cardinal} or more than ${blockers}`.is((min, max) => ({
    rule: 'blocker_count',
    min,
    max,
  })),
  words('can be blocked by any number of creatures', { rule: 'blocker_count' }),
  words('can block any number of creatures', { rule: 'extra_blocks', count: 'any' }),
  say`can block ${additional('creature')} ${eachCombat}`.is((count) => ({ rule: 'extra_blocks', count })),
  say`attack<s> ${eachCombat} if able`.is(() => ({ rule: 'must_attack' })),
  say`block<s> ${eachCombat} if able`.is(() => ({ rule: 'must_block' })),
  say`must be blocked ${thisTurn} if able`.is(() => ({ rule: 'must_be_blocked', by: 'any' })),
  words('must be blocked by all creatures able to do so', { rule: 'must_be_blocked', by: 'all' }),
  say`assign<s> combat damage equal to ${its} toughness rather than ${its} power`.is(() => ({
    rule: 'assigns_toughness',
  })),
);

const controller = wording(["its controller's untap step", "their controllers' untap steps"], ({ doer }) =>
  Number(doer.plural),
);
const them = wording(['it', 'them'], ({ doer }) => Number(doer.plural));
const targets = wording(['target', 'targets'], ({ doer }) => Number(doer.plural && doer.subject !== 'you'));
const byOpponents = optional(words('your opponents control', 'opponent'));

// With no duration, "it can't be regenerated" belongs to the destruction before it.
const standing = oneOf(
  only(({ lasting }) => lasting, nothing),
  words('at all', undefined),
);

const hue = say`${color}`.is((color) => ({ type: 'any', color }));

const objectRule: Phrase<Rule> = oneOf<Rule>(
  only(
    ({ lasting, doer }) => lasting && doer.subject === 'this',
    words("<doesn't|don't|not> untap during your untap step", { rule: 'doesnt_untap' }),
  ),
  say`can stay tapped during ${controller}`.is(() => ({ rule: 'may_stay_tapped' })),
  say`can't be regenerated ${thisTurnOr(standing)}`.is(() => ({ rule: 'cant_be_regenerated' })),
  say`<doesn't|don't|not> untap during ${controller}`.is(() => ({ rule: 'doesnt_untap' })),
  say`can have ${its} loyalty abilities activated any time you could cast an instant`.is(() => ({
    rule: 'instant_loyalty',
  })),
  words("can't be destroyed", { rule: 'cant_be_destroyed' }),
  say`can't have ${its} activated abilities activated ${flag("unless they're mana abilities")}`.is((except_mana) => ({
    rule: 'cant_be_activated',
    except_mana,
  })),
  words("can't be countered", { rule: 'cant_be_countered' }),
  say`can't have ${its} damage prevented`.is(() => ({ rule: 'damage_cant_be_prevented' })),
  prefer((_, { doer }) => doer.kind === 'player', words("can't get counters", { rule: 'cant_get_counters' })),
  say`can't have counters put on ${them}`.is(() => ({ rule: 'cant_get_counters' })),
  say`can't be the ${targets} of spells or abilities ${byOpponents} ${optional(say`from ${sources}`.same())}`.is(
    (by, from) => ({ rule: 'cant_be_targeted', by, from }),
  ),
  readAs(
    say`can't be the ${targets} of ${hue} spells or abilities from ${hue} sources`.is((spells, sources) => [
      spells,
      sources,
    ]),
    ([from, again]): Rule | undefined => (sameValue(from, again) ? { rule: 'cant_be_targeted', from } : undefined),
  ),
  say`can't be enchanted or equipped by ${sources}`.is((by) => ({ rule: 'cant_be_attached', by })),
  say`can attack ${thisTurn} as though ${they} didn't have defender`.is(() => ({
    rule: 'ignore_keyword',
    keyword: 'defender',
  })),
  say`can be the ${targets} of spells and abilities you control as though ${they} didn't have hexproof`.is(() => ({
    rule: 'ignore_keyword',
    keyword: 'hexproof',
  })),
);

const manaCost = wording(['its mana cost', 'their mana costs'], ({ topic }) => Number(topic.plural));

/** After what is cast. */
export const free: Phrase<true | undefined> = optional(say`without paying ${manaCost}`.is(() => true));

const GENERIC: Measure = { figures: 'mana', forEach: true };
const costsBy = (text: string): Phrase<Amount> =>
  convert<{ readonly by: Amount }, Amount>(
    measured(GENERIC, words(text, {}), (by, said) => ({ ...said, by })),
    { read: ({ by }) => by, print: (by) => ({ by }) },
  );

/** "{1} less to activate for each creature you control". */
export const lessTo = (verb: string): Phrase<Amount> => costsBy(`less to ${verb}`);

const discount: Phrase<Amount> = convert<Amount, Amount>(lessTo('cast'), {
  read: (by) => scale(by, -1),
  print: (generic) => (isNegative(generic) ? scale(generic, -1) : undefined),
});

export const costChange: Phrase<Rule> = say`cost<s> ${oneOf(discount, costsBy('more to cast'))}`.is((generic) => ({
  rule: 'cost_change',
  generic,
}));

const timing = optional(table({ sorcery: 'as a sorcery' }));
const howOften = optional(
  table({ once_each_turn: 'once each turn', once_each_turn_per_type: 'once each turn for each permanent type' }),
);

const castingRule: Phrase<Rule> = oneOf<Rule>(
  say`can be ${table({ may_cast: 'cast', may_play: 'played' })} by you ${free} ${timing} ${flag('on a later turn')} ${howOften} ${flag('other than as an Adventure')}`.is(
    (rule, free, timing, later, limit, except_adventure) => ({ rule, free, timing, later, limit, except_adventure }),
  ),
  words('can be cast with mana of any type', { rule: 'any_mana' }),
  words('can begin the game on the battlefield', { rule: 'may_begin_on_battlefield' }),
  words('can be in a deck any number of times', { rule: 'any_number_in_deck' }),
  say`can be cast as though ${they} had flash`.is(() => ({ rule: 'instant_timing' })),
  words("can't be cast", { rule: 'cant_be_cast' }),
  costChange,
);

const eachTurn = thisTurnOr(say`on each of ${its} turns`.is(() => undefined));

const playerRule: Phrase<Rule> = oneOf<Rule>(
  words('<has|have> no maximum hand size', { rule: 'no_maximum_hand_size' }),
  say`may play [|up to] ${additional('land')} ${eachTurn}`.is((count) => ({ rule: 'extra_lands', count })),
  words("can't gain life", { rule: 'cant_gain_life' }),
  words("can't lose the game", { rule: 'cant_lose' }),
  words("can't win the game", { rule: 'cant_win' }),
  say`may look at the top card of ${its} library any time`.is(() => ({ rule: 'sees_top' })),
  say`play<s> with the top card of ${its} [library|libraries] revealed`.is(() => ({
    rule: 'sees_top',
    revealed: true,
  })),
);

export const rule: Phrase<Rule> = oneOf(combatRule, objectRule, castingRule, playerRule);
