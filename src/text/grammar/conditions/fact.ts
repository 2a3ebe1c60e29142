// What is so of a player.
import type { Bound, Condition, Filter, Subject } from '../../../language/axes.ts';
import { describe, forgetEach, introduce, isClass } from '../../discourse.ts';
import { convert, oneOf, optional, prefer, table, unprinted } from '../../kit/choice.ts';
import { contains } from '../../kit/data.ts';
import { and, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { around, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { PLAYER } from '../../sketch.ts';
import { howMany, howMuch, justOne, SOME, statBound } from '../amounts/bound.ts';
import { DEEDS, hurt } from '../nouns/past.ts';
import { type Stat, statName } from '../nouns/possession.ts';
import { aside, fixed, its, plural, singular } from '../words/agreement.ts';
import { doer, noun, object } from '../words/forward.ts';
import { counterKind, digits } from '../words/lexicon.ts';
import { holding } from '../words/lookahead.ts';
import { mention } from '../words/mention.ts';
import { playerFact } from '../words/noun-forward.ts';

type Who = Phrase<Subject>;

const NONE: Bound = { max: 0 };

function unplaced(phrase: Phrase<Filter>): Phrase<Filter> {
  const check = (filter: Filter) => (filter.zone === undefined && filter.among === undefined ? filter : undefined);
  return oneOf(convert<Filter, Filter>(phrase, { read: check, print: check }));
}

/** Not a class, and not a choice. */
export function isSettled(subject: Subject): boolean {
  return typeof subject === 'string' || !(isClass(subject) || 'choose' in subject);
}

/** A class of players would have its numbers added up. */
function onePlayer(phrase: Who): Who {
  return oneOf(
    convert<Subject, Subject>(phrase, {
      read: (who, context) => (isSettled(who) && describe(who, context).kind === 'player' ? who : undefined),
      print: (who) => who,
    }),
  );
}

export const permanent = unplaced(noun);
const card = unplaced(within({ setting: 'cards' }, noun));
const rival = aside(onePlayer(object));
const change = table({ life_gained: 'gained', life_lost: 'lost' });
const held = oneOf<'hand' | 'graveyard' | 'library'>(
  words('hand', 'hand'),
  say`${its} ${table({ hand: 'hand', graveyard: 'graveyard', library: 'library' })}`.same(),
);
const distinct = optional(table({ name: 'with different names', power: 'with different powers' }));
const mentioned = aside(mention('object'));
const doesnt = fixed("<doesn't|don't>");

/** Words for a subject, a bound and a thing, in the singular and the plural. */
function having<T>(
  lead: Who,
  what: Phrase<T>,
  build: (who: Subject, is: Bound, said: T) => Condition,
): Phrase<Condition> {
  return oneOf(say`${lead} ${justOne} ${singular(what)}`.is(build), say`${lead} ${howMany} ${plural(what)}`.is(build));
}

export function controlling(controls: Phrase<'opponent' | Subject>): Phrase<Condition> {
  return oneOf<Condition>(
    say`${controls} ${justOne} ${singular(permanent)}`.is((controller, is, filter) => ({
      amount: { per: { ...filter, controller } },
      is,
    })),
    say`${controls} ${howMany} ${plural(permanent)} ${distinct}`.is((controller, is, filter, distinct) => ({
      amount: { per: { ...filter, controller }, distinct },
      is,
    })),
  );
}

/** "The creature with the greatest power or tied for the greatest power". */
function foremost(controls: Who): Phrase<Condition> {
  const greatest = say`the [greatest|highest] ${statName}`.same();
  return convert<readonly [Subject, Filter, Stat, Stat], Condition>(
    say`${controls} [the|a] ${singular(permanent)} with ${greatest} or tied for ${greatest}`.is(
      (who, filter, stat, again) => [who, filter, stat, again],
    ),
    {
      read([controller, filter, stat, again]) {
        const of = stat === again ? stat : undefined;
        const equals = of && ({ of, subject: { class: filter }, take: 'greatest' } as const);
        return of && { amount: { per: { ...filter, controller, [of]: { equals } } }, is: SOME };
      },
      print: () => undefined,
    },
  );
}

function ofPermanents(who: Who): Phrase<Condition> {
  const controls = oneOf(say`${who} control<s>`.same());
  const count = (filter: Filter, controller: Subject) => ({ per: { ...filter, controller } });
  const each = several(say`a ${singular(permanent)}`.same(), and);
  return oneOf<Condition>(
    controlling(controls),
    foremost(controls),
    say`${oneOf(controls, unprinted(say`${who} controlled`.same()))} ${mentioned}`.is((controller, subject) => ({
      subject,
      matches: { controller },
    })),
    say`${controls} more ${plural(permanent)} than ${rival}`.is((first, filter, second) => ({
      amount: count(filter, first),
      is: { above: count(filter, second) },
    })),
    say`${controls} fewer ${plural(permanent)} than ${rival}`.is((first, filter, second) => ({
      amount: count(filter, first),
      is: { below: count(filter, second) },
    })),
    unprinted(
      oneOf<Condition>(
        say`${who} ${doesnt} control a ${singular(permanent)}`.is((first, filter) => ({
          amount: count(filter, first),
          is: NONE,
        })),
        say`${controls} ${plural(permanent)} with total ${statName} ${statBound}`.is((controller, filter, of, is) => ({
          amount: { of, subject: { class: { ...filter, controller } } },
          is,
        })),
        say`${controls} your commander`.is((first) => ({
          amount: count({ type: 'permanent', commander: true, owner: 'you' }, first),
          is: SOME,
        })),
        convert<readonly [Subject, readonly Filter[]], Condition>(
          say`${controls} ${each}`.is((first, filters) => [first, filters]),
          {
            read: ([first, filters]) => ({
              all_of: filters.map((filter) => ({ amount: count(filter, first), is: SOME })),
            }),
            print: () => undefined,
          },
        ),
      ),
    ),
  );
}

function ofPossessions(who: Who): Phrase<Condition> {
  const has = oneOf(say`${who} <has|have>`.same());
  const life = (subject: Subject) => ({ of: 'life', subject }) as const;
  const hand = (owner: Subject) => ({ per: { type: 'any', zone: 'hand', owner } }) as const;
  const inHand = say`${card} in hand`.same();
  const inZone = say`${card} in ${held}`.is((filter, zone) => ({ ...filter, zone }));
  return oneOf<Condition>(
    say`${has} ${howMuch} life`.is((first, is) => ({ amount: life(first), is })),
    say`${has} more life than ${rival}`.is((first, second) => ({ amount: life(first), is: { above: life(second) } })),
    say`${has} less life than ${rival}`.is((first, second) => ({ amount: life(first), is: { below: life(second) } })),
    say`${has} at least ${digits} life more than ${its} starting life total`.is((subject, more) => ({
      amount: life(subject),
      is: { min: { of: 'sum', amounts: [{ of: 'starting_life', subject }, more] } },
    })),
    say`${has} more cards in hand than ${rival}`.is((first, second) => ({
      amount: hand(first),
      is: { above: hand(second) },
    })),
    say`${has} fewer cards in hand than ${rival}`.is((first, second) => ({
      amount: hand(first),
      is: { below: hand(second) },
    })),
    having(has, inHand, (owner, is, filter) => ({ amount: { per: { ...filter, zone: 'hand', owner } }, is })),
    prefer<Condition>(
      (fact) => !contains(fact, (node) => node === 'you'),
      having(has, inZone, (owner, is, filter) => ({ amount: { per: { ...filter, owner } }, is })),
    ),
    having(has, say`${counterKind} counter(s)`.same(), (subject, is, counter) => ({
      amount: { of: 'counters', counter, subject },
      is,
    })),
    say`${has} the city's blessing`.is((who) => ({ title: 'blessed', who })),
    say`${who} <is|are> the monarch`.is((who) => ({ title: 'monarch', who })),
    unprinted(
      say`${who} <is|are> poisoned`.is((subject) => ({
        amount: { of: 'counters', counter: 'poison', subject },
        is: SOME,
      })),
    ),
  );
}

/** `done` stands before a participle, and `did` before a verb that Oracle has in the simple past. */
function ofTheTurn(who: Who, done: Who): Phrase<Condition> {
  const did = oneOf(who, unprinted(done));
  const undone = oneOf(say`${who} [haven't|hasn't|didn't]`.same());
  const deeds = DEEDS.flatMap(([event, participle, what]) => {
    const verb = fixed(participle);
    const times = (player: Subject, subject: Subject | undefined) =>
      ({ of: 'happened', event: { event, subject, player } }) as const;
    return [
      having(say`${done} ${verb}`.same(), say`${what} this turn`.same(), (player, is, subject) => ({
        amount: times(player, subject),
        is,
      })),
      unprinted(
        say`${undone} ${verb} a ${singular(what)} this turn`.is(
          (player, subject): Condition => ({ amount: times(player, subject), is: NONE }),
        ),
      ),
    ];
  });
  const attacks = (player: Subject) => ({ of: 'happened', event: { event: 'attack', player } }) as const;
  const damage = (subject: Subject) => ({ of: 'happened', event: { event: 'damage', subject }, total: true }) as const;
  const tally = (verb: string, what: string, of: 'spells_cast' | 'cards_drawn') =>
    having(say`${done} ${fixed(verb)}`.same(), words(`${what} this turn`, of), (subject, is, of) => ({
      amount: { of, subject },
      is,
    }));
  return oneOf<Condition>(
    say`${did} ${change} life this turn`.is((subject, of) => ({ amount: { of, subject }, is: SOME })),
    say`${did} ${change} ${howMuch} life this turn`.is((subject, of, is) => ({ amount: { of, subject }, is })),
    say`${did} gained or lost life this turn`.is((subject) => ({
      any_of: [
        { amount: { of: 'life_gained', subject }, is: SOME },
        { amount: { of: 'life_lost', subject }, is: SOME },
      ],
    })),
    say`${undone} ${table({ life_gained: '[gained|gain]', life_lost: '[lost|lose]' })} life this turn`.is(
      (subject, of) => ({
        amount: { of, subject },
        is: NONE,
      }),
    ),
    say`${undone} cast a spell this turn`.is((subject) => ({ amount: { of: 'spells_cast', subject }, is: NONE })),
    having(say`${who} cast`.same(), words('spell(s) last turn', 'spells_cast_last_turn'), (subject, is, of) => ({
      amount: { of, subject },
      is,
    })),
    say`${who} lost life last turn`.is((subject) => ({ amount: { of: 'life_lost_last_turn', subject }, is: SOME })),
    tally('cast', 'spell(s)', 'spells_cast'),
    tally('[drawn|drew]', 'card(s)', 'cards_drawn'),
    ...deeds,
    say`${who} [was|were|has been|have been] ${hurt}`.is((subject, event) => ({
      amount: { of: 'happened', event: { ...event, subject } },
      is: SOME,
    })),
    prefer<Condition>(
      (fact) => !contains(fact, (node) => node === 'you'),
      having(
        say`${who} had`.same(),
        say`${permanent} enter [the battlefield|] under ${its} control this turn`.same(),
        (controller, is, filter) => ({
          amount: {
            of: 'happened',
            event: { event: 'move', to: 'battlefield', subject: { class: { ...filter, controller } } },
          },
          is,
        }),
      ),
    ),
    say`${did} attacked [|with a creature] this turn`.is((player) => ({ amount: attacks(player), is: SOME })),
    say`${who} didn't attack [with a creature|] this turn`.is((player) => ({ amount: attacks(player), is: NONE })),
    say`${who} [was|were|has been|have been] dealt ${howMuch} damage this turn`.is((subject, is) => ({
      amount: damage(subject),
      is,
    })),
  );
}

function factsOf(who: Who, contracted: readonly Who[]): Phrase<Condition> {
  const done = oneOf(...contracted, say`${who} <has|have>`.same(), unprinted(who));
  return oneOf(ofPermanents(who), ofPossessions(who), holding('turn', ofTheTurn(who, done)));
}

/** With its subject: "you control an artifact". */
export const fact: Phrase<Condition> = factsOf(onePlayer(doer), [words("you've", 'you')]);

playerFact.define(
  around(
    factsOf(words('', 'each'), []),
    (outer) => {
      // Here "that player" is someone else: "no opponent has more life than that player".
      const inner = introduce(outer, { ...PLAYER, subject: 'each', plural: false, ways: ['pronoun'] });
      return { ...inner, doer: { ...describe('each', inner), plural: outer.plural }, infinitive: false };
    },
    (inner, outer) => ({ ...forgetEach(inner, outer), doer: outer.doer, infinitive: outer.infinitive }),
  ),
);
