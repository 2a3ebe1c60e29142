// What can be counted.

import type { CountedAmount, DerivedAmount, Distinction, Filter, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { describe, isClass, isTarget, knownIn, referentOf } from '../../discourse.ts';
import { convert, oneOf, only, optional, prefer, table, unprinted, unread } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { sameValue } from '../../kit/data.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { hinted, within } from '../../kit/scope.ts';
import { say, wording, words } from '../../kit/template.ts';
import { befallen, DEEDS, occasion } from '../nouns/past.ts';
import { aside, fixed, plural } from '../words/agreement.ts';
import { doers, group, noun, possessive } from '../words/forward.ts';
import { costName, counterKind, nouns } from '../words/lexicon.ts';
import { holding } from '../words/lookahead.ts';
import { deed, lastDeed } from '../words/mention.ts';
import { playerFact } from '../words/noun-forward.ts';
import { unlessSaid } from '../words/verbatim.ts';

export type Variable = CountedAmount | DerivedAmount;

export function deedOf(amount: Variable, context: Context): ReturnType<typeof referentOf> {
  return isRecord(amount) && 'ref' in amount ? referentOf({ ref: amount.ref }, context) : undefined;
}

function isOfCards(amount: Variable, context: Context): boolean {
  const earlier = deedOf(amount, context);
  return earlier?.zone !== 'battlefield' && !earlier?.wasPermanent;
}

/** Tokens may be among the permanents that an effect moved, and they are not cards. */
function ofCards(phrase: Phrase<Variable>): Phrase<Variable> {
  return convert<Variable, Variable>(phrase, {
    read(amount, context) {
      const earlier = deedOf(amount, context);
      return earlier?.wasPermanent || (earlier?.zone === 'battlefield' && earlier.gone) ? undefined : amount;
    },
    print: (amount, context) => (isOfCards(amount, context) ? amount : undefined),
  });
}

const card: Phrase<Filter> = within({ setting: 'cards' }, noun);

/** "Their" needs one other player to point at. */
const whose: Wording = wording(['a', 'their', 'your'], (context) =>
  Number(knownIn(context).some(({ kind, subject }) => kind === 'player' && subject !== 'you' && !isClass(subject))),
);

/** What an earlier effect affected, with `link` before the participle: "Zombie card [is] milled this way". */
export function affected(link: Wording): Phrase<Variable> {
  const deeds = oneOf<Variable>(
    ofCards(say`card(s) ${link} ${deed}`.is((ref) => ({ of: 'this_way', ref }))),
    unprinted(
      say`card(s) ${link} [put into|returned to] [your|their|its owner's] hand ${lastDeed('this way', 'put into a hand')}`.is(
        (ref) => ({ of: 'this_way', ref }),
      ),
    ),
    say`permanent(s) ${link} ${deed}`.is((ref) => ({ of: 'this_way', ref })),
    prefer<Variable>(
      (amount, context) => deedOf(amount, context)?.participle === 'milled',
      say`${card} ${link} put into ${whose} graveyard ${lastDeed('this way', 'milled')}`.is((filter, ref) => ({
        of: 'this_way',
        ref,
        matches: { ...filter, zone: 'graveyard' },
      })),
    ),
    ofCards(say`${card} ${link} ${deed}`.is((matches, ref) => ({ of: 'this_way', ref, matches }))),
    say`${noun} ${link} ${deed}`.is((matches, ref) => ({ of: 'this_way', ref, matches })),
  );
  return holding('way time', deeds);
}

/** Life and damage are measured, not counted. */
function isMeasured(amount: Variable, context: Context): boolean {
  const earlier = deedOf(amount, context);
  return (earlier?.kind === 'life' || earlier?.participle === 'dealt damage') && !('matches' in amount);
}

/** An instant or sorcery, where Oracle does not use its name. */
export const ownSpell: Phrase<Subject> = only(({ voice }) => voice.kind === 'spell', words('this spell', 'this'));

/** After a target permanent, "cast it" may well mean this. */
export const whatWasCast: Phrase<Subject> = oneOf(
  ownSpell,
  convert<Subject, Subject>(aside(group), {
    read(subject, context) {
      const known = referentOf(subject, context);
      return known && isTarget(known) && known.zone !== 'stack' ? undefined : subject;
    },
    print: (subject) => subject,
  }),
  unread(aside(group)),
);

/** A subject and "has", before a participle. */
export const haveDone: Phrase<Subject> = oneOf<Subject>(
  words("you've", 'you'),
  say`${doers} <has|have>`.same(),
  unprinted(doers),
);

/** "Creatures that attacked this turn" are counted though they have since left, which no filter can do. */
function isOpenEnded({ history, underwent, controller, zone }: Filter): boolean {
  const isOfTheTurn = underwent !== undefined || (history?.endsWith('_this_turn') ?? false);
  return isOfTheTurn && controller === undefined && zone === undefined;
}

const counted = hinted('from', hinted('collective', noun), () => false);
const present = convert<Filter, Filter>(counted, {
  read: (per) => (isOpenEnded(per) ? undefined : per),
  print: (per) => per,
});

const distinction = table<Distinction>({
  name: 'different name(s)',
  mana_value: '[different|] mana value(s)',
  power: 'different power(s)',
  color: 'color(s)',
  card_type: 'card type(s)',
  basic_land_type: 'basic land type(s)',
});

const players = nouns(['player', 'opponent']);
const aPlayer = prefer((subject, context) => describe(subject, context).kind === 'player', doers);
const before = optional(say`before ${group}`.same());

const ofTheTurn: Phrase<Variable> = oneOf<Variable>(
  say`card(s) ${haveDone} drawn this turn`.is((subject) => ({ of: 'cards_drawn', subject })),
  say`spell(s) ${haveDone} cast this turn`.is((subject) => ({ of: 'spells_cast', subject })),
  say`spell(s) ${doers} cast last turn`.is((subject) => ({ of: 'spells_cast_last_turn', subject })),
  say`${befallen(fixed('that'))}`.is((event) => ({ of: 'happened', event })),
  ...DEEDS.map(([event, participle, what]) =>
    say`${what} ${haveDone} ${fixed(participle)} ${before} this turn`.is(
      (subject, player, before): Variable => ({ of: 'happened', event: { event, subject, player }, before }),
    ),
  ),
  unprinted(
    // A card that is cycled is discarded (CR 702.29a), and is counted once.
    say`card(s) ${haveDone} cycled or discarded this turn`.is((player) => ({
      of: 'happened',
      event: { event: 'discard', player },
    })),
  ),
  say`spell(s) cast ${before} this turn`.is((before) => ({ of: 'happened', event: { event: 'cast' }, before })),
  unprinted(
    say`1 life ${haveDone} ${table({ life_gained: 'gained', life_lost: 'lost' })} this turn`.is((subject, of) => ({
      of,
      subject,
    })),
  ),
  words('time(s) this ability has resolved this turn', { of: 'resolutions' }),
  say`time(s) ${before} ${occasion}`.is((before, event) => ({ of: 'happened', event, before })),
);

/** The kind only repeats what the removal said. */
const countersRemoved = convert<readonly [string | undefined, string], Variable>(
  say`${optional(counterKind)} counter(s) ${lastDeed('removed this way', 'relieved of counters')}`.is((kind, ref) => [
    kind,
    ref,
  ]),
  {
    read([kind, ref], context) {
      const isAll = kind === undefined || referentOf({ ref }, context)?.counter === kind;
      return isAll ? { of: 'this_way', ref } : undefined;
    },
    print: () => undefined,
  },
);

/** A spell's cost is worked out before its additional cost is paid (CR 601.2f), so it counts the payments announced. */
const payments = only(
  ({ lasting }) => lasting,
  convert<Variable, Variable>(affected(fixed('')), {
    read(amount, context) {
      const paid = deedOf(amount, context);
      const matches = 'matches' in amount ? amount.matches : undefined;
      const isEach = paid?.plural === false && (matches === undefined || sameValue(matches, { type: paid.kind }));
      return isEach ? { of: 'times_paid', paid: 'additional_cost', subject: 'this' } : undefined;
    },
    print: () => undefined,
  }),
);

/** What can be counted, in the context's number: it follows "for each" and "the number of". */
/** "Each creature you controlled that dealt damage this turn" may have left since, or changed hands (CR 608.2i). */
const FORMERLY_HELD = /\bcontrolled that (?!was|were|died|left)/;

export const unit: Phrase<Variable> = unlessSaid(
  FORMERLY_HELD,
  aside(
    oneOf<Variable>(
      payments,
      prefer<Variable>((amount, context) => !isMeasured(amount, context), affected(fixed(''))),
      holding('turn', ofTheTurn),
      countersRemoved,
      say`${present}`.is((per) => ({ per })),
      unread(say`remaining ${counted}`.is((per) => ({ per }))),
      say`differently named ${noun}`.is((per) => ({ per, distinct: 'name' })),
      say`${distinction} among ${plural(counted)}`.is((distinct, per) => ({ per, distinct })),
      say`${optional(counterKind)} counter(s) ${aPlayer} <has|have>`.is((counter, subject) => ({
        of: 'counters',
        counter,
        subject,
      })),
      say`${optional(counterKind)} counter(s) [on|among] ${group}`.is((counter, subject) => ({
        of: 'counters',
        counter,
        subject,
      })),
      only(
        (context) =>
          referentOf('this', context) !== undefined && referentOf('event_subject', context)?.zone !== 'stack',
        words('time(s) it was kicked', { of: 'times_paid', paid: 'kicker', subject: 'this' }),
      ),
      say`time(s) ${doers} <was|were> kicked`.is((subject) => ({ of: 'times_paid', paid: 'kicker', subject })),
      say`time(s) ${possessive} ${costName} cost was paid`.is((subject, paid) => ({ of: 'times_paid', paid, subject })),
      prefer<Variable>(
        (_, { plural }) => !plural,
        say`of ${possessive} colors`.is((subject) => ({ of: 'colors', subject })),
      ),
      say`color(s) of mana spent to cast ${whatWasCast}`.is((subject) => ({ of: 'colors_spent', subject })),
      prefer<Variable>(
        (_, { plural }) => !plural,
        say`mana spent to cast ${whatWasCast}`.is((subject) => ({ of: 'mana_spent', subject })),
      ),
      say`turn(s) ${haveDone} [begun|taken] this game`.is((subject) => ({ of: 'turns_begun', subject })),
      say`color(s) of ${group}`.is((subject) => ({ of: 'colors', subject })),
      words('opponent(s) [you have|]', { of: 'members', subject: { class: 'opponent' } }),
      words('player(s) [in the game|]', { of: 'members', subject: { class: 'player' } }),
      say`${players} who ${playerFact}`.is((all, fact) => ({
        of: 'members',
        subject: { those: { class: all }, if: fact },
      })),
      unread(say`member(s) of ${group}`.is((subject) => ({ of: 'members', subject }))),
    ),
  ),
);
