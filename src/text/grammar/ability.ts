import type {
  Ability,
  AbilityZone,
  ActivatedAbility,
  Effect,
  Instructions,
  StaticAbility,
  TriggeredAbility,
} from '../../language/ability.ts';
import type { Quantity } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import { listOf } from '../../language/vocabulary.ts';
import { fadeThis } from '../discourse.ts';
import { convert, flag, oneOf, only, optional, prefer, table, unread } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { contains, isFields, merge, singleFields } from '../kit/data.ts';
import { between, list, oneOrMore, series } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { around, floating, henceforth, hinted, within } from '../kit/scope.ts';
import { constant, say, silent, words } from '../kit/template.ts';
import { BULLET, SPACED_DASH } from '../kit/words.ts';
import { count } from './amount.ts';
import { condition } from './condition.ts';
import './control.ts';
import { cost, spokenCost } from './cost.ts';
import { event, stepEvent } from './event.ts';
import { ability, keyword, possessive, value } from './forward.ts';
import './keyword.ts';
import { cardinal } from './lexicon.ts';
import { changed } from './modification.ts';
import { replacement } from './replacement.ts';
import { block, opening, paragraph } from './sequence.ts';
import { defining, OWN_ABILITIES } from './variable.ts';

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
  say`choose ${howManyModes} ${dash} ${modes}`.is((choose, modes) => ({ modes, choose })),
);

type Written = Exclude<Ability, string>;
type Limits = Pick<ActivatedAbility, 'timing' | 'once_each_turn' | 'only_if'>;

const limit: Phrase<Limits> = oneOf<Limits>(
  words('only as a sorcery', { timing: 'sorcery' }),
  words('only once each turn', { once_each_turn: true }),
  words('only during your turn', { only_if: { turn: 'you' } }),
  say`only if ${defining(condition)}`.is((only_if) => ({ only_if })),
);
const limits: Phrase<Limits> = convert<readonly Limits[], Limits>(say`activate ${list(limit)} .`.same(), {
  read: (all) => merge(all),
  print: (all) => singleFields(all, ['timing', 'only_if']),
});

const paid = oneOf(say`${cost}: ${opening('stop')} ${henceforth({ actor: 'you' })}`.same());

const activated: Phrase<Written> = oneOf<Written>(
  say`${paid} ${instructions}`.is((cost, said) => ({ kind: 'activated', cost, ...said })),
  say`${paid} ${sentences} ${limits}`.is((cost, effects, more) => ({ kind: 'activated', cost, effects, ...more })),
  say`${paid} choose ${howManyModes} . ${limits} ${modes}`.is((cost, choose, more, modes) => ({
    kind: 'activated',
    cost,
    modes,
    choose,
    ...more,
  })),
);

/** "When" for what happens to an object once: it arrives or leaves, or the ability gets rid of it. */
function happensOnce({ when, effects }: TriggeredAbility): boolean {
  const first = 'state' in when ? undefined : listOf(when)[0];
  if (first === undefined) return true;
  if (first.subject !== 'this' && first.subject !== 'attached') return false;
  const [consequence] = effects ?? [];
  const removes = consequence?.do === 'sacrifice' || consequence?.do === 'destroy';
  const isOwnEnd = removes && (consequence.subject === first.subject || consequence.subject === 'event_subject');
  return isOwnEnd || ['move', 'discard', 'cast', 'sacrifice', 'mill'].includes(first.event);
}

const orElse = silent(say`or ${henceforth({ link: 'and' })}`.is(() => undefined));
const occurrence = prefer<EventPattern>((said) => said.event !== 'step', event);
const events = oneOrMore(list(occurrence, orElse));

function triggeredBy(when: Phrase<TriggeredAbility['when']>): Phrase<TriggeredAbility> {
  const intervening = oneOf(
    say`if ${defining(condition)}, ${opening('stop')}`.same(),
    say`${opening('trigger')}`.is(() => undefined),
  );
  return say`${defining(when)}, ${opening('stop')} ${intervening} ${instructions} ${flag('this ability triggers only once each turn.')}`.is(
    (when, condition, said, once_each_turn) => ({ kind: 'triggered', when, if: condition, ...said, once_each_turn }),
  );
}

const eventsOrState = oneOf<TriggeredAbility['when']>(
  events,
  say`${condition}`.is((state) => ({ state })),
);
const mixed = list(oneOf(stepEvent, say`whenever ${event}`.same()));

const triggered: Phrase<Written> = oneOf<Written>(
  prefer<Written>(
    (said) => said.kind === 'triggered' && happensOnce(said),
    triggeredBy(say`when ${eventsOrState}`.same()),
  ),
  triggeredBy(oneOf(say`whenever ${events}`.same(), oneOrMore(mixed))),
);

const own = constant(possessive, 'this');

const definedStats: Phrase<StaticAbility['change']['base']> = oneOf<StaticAbility['change']['base']>(
  say`${own} power and toughness are each equal to ${value}`.is((both) => ({ power: both, toughness: both })),
  say`${own} power is equal to ${value}`.is((power) => ({ power })),
  say`${own} toughness is equal to ${value}`.is((toughness) => ({ toughness })),
  say`${own} power is equal to ${value} and its toughness is equal to ${value}`.is((power, toughness) => ({
    power,
    toughness,
  })),
);

/** A condition follows a short change: a bonus, or a keyword that depends on the object itself. */
function endsWithCondition(said: Written): boolean {
  if (said.kind !== 'static') return false;
  const fields = Object.keys(said.change);
  const isAboutItself = contains(said.while, (node) => isFields(node) && node.subject === 'this');
  return (
    fields.every((field) => field === 'power' || field === 'toughness') || (isAboutItself && `${fields}` === 'gain')
  );
}

const everywhere = flag(', in every zone');

const staticAbility: Phrase<Written> = within(
  { lasting: true },
  oneOf<Written>(
    say`${definedStats}`.is((base) => ({ kind: 'static', subject: 'this', change: { base }, defining: true })),
    say`${changed} ${everywhere}`.is((said, defining) => ({ kind: 'static', ...said, defining })),
    prefer<Written>(
      endsWithCondition,
      say`${changed} as long as ${condition}`.is((said, condition) => ({ kind: 'static', ...said, while: condition })),
    ),
    say`as long as ${condition}, ${changed} ${everywhere}`.is((condition, said, defining) => ({
      kind: 'static',
      ...said,
      while: condition,
      defining,
    })),
  ),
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

const permanentAbility: Phrase<Ability> = floating('zone', oneOf(activated, triggered, standing), zoneNote);

const spell: Phrase<Ability> = say`${instructions}`.is((said) => ({ kind: 'spell', ...said }));
const isSpell = ({ voice }: Context): boolean => voice.kind === 'spell';

/** On an instant or sorcery, words are instructions unless they say that they work in some zone. */
const inSomeZone = convert<Ability, Ability>(permanentAbility, {
  read: (said) => (typeof said === 'object' && 'zone' in said ? said : undefined),
  print: (said) => said,
});

const anyAbility = oneOf<Ability>(
  say`as an additional cost to cast this spell, ${spokenCost} .`.is((cost) => ({ kind: 'additional_cost', cost })),
  keyword,
  only(isSpell, oneOf(inSomeZone, spell, unread(permanentAbility))),
  only((context) => !isSpell(context), oneOf(permanentAbility, unread(spell))),
);

/** Whether a real X is read or paid, so that "where X is" needs another letter. */
export function hasX(said: unknown): boolean {
  const isX = (node: unknown): boolean =>
    (isFields(node) && node.of === 'x') || (typeof node === 'string' && node.includes('{X}'));
  return contains(said, isX, OWN_ABILITIES);
}

ability.define({
  read: anyAbility.read,
  print: (said, context) => anyAbility.print(said, { ...context, hasX: hasX(said) }),
});
