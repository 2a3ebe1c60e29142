import type { Amount, Bound, Condition, Filter, Subject } from '../../language/axes.ts';
import type { OneOrMore, Step, Zone } from '../../language/vocabulary.ts';
import { describe, fadeThis, referentOf } from '../discourse.ts';
import { convert, oneOf, only, optional, prefer, recursive, table, unprinted, unread } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { isFields, merge, sameValue } from '../kit/data.ts';
import { and, list, oneOrMore, or, several } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { after, hinted, lands, within } from '../kit/scope.ts';
import { say, silent, words } from '../kit/template.ts';
import { aside, fixed, likeDoer, plural, singular } from './agreement.ts';
import { bound, howMany, quantified, statBound } from './bound.ts';
import { controlling, fact, isSettled, permanent } from './fact.ts';
import { doer, group, noun, possessive, something, value } from './forward.ts';
import { cardinal, counterKind, nouns, ordinal } from './lexicon.ts';
import { holding } from './lookahead.ts';
import { knownDeed, lastDeed, remember, self } from './mention.ts';
import { anyCondition, playerFact } from './noun-forward.ts';
import { befallen } from './past.ts';
import { place } from './place.ts';
import { statName, traitName } from './possession.ts';
import { complement, costName, defender, lackOfQuality, quality } from './quality.ts';
import { affected, unit } from './unit.ts';
import { lastDamage } from './value.ts';

const SOME: Bound = { min: 1 };

const anObject = oneOf(
  convert<Subject, Subject>(doer, {
    read: (subject, context) =>
      describe(subject, context).kind === 'player' || (isFields(subject) && 'choose' in subject) ? undefined : subject,
    print: (subject) => subject,
  }),
);
const one: Phrase<Subject> = oneOf(
  convert<Subject, Subject>(anObject, {
    read: (subject) => (isSettled(subject) ? subject : undefined),
    print: (subject) => subject,
  }),
);
const be = (text: string): Phrase<Amount> => affected(fixed(text));
const players = singular(nouns(['player', 'opponent'] as const));
const anyOneWho = singular(playerFact);

const ofPlayers: Phrase<Condition> = oneOf<Condition>(
  // Whether there is one at all is the same for any of them as for all together.
  say`an opponent controls a ${singular(permanent)}`.is((filter) => ({
    amount: { per: { ...filter, controller: 'opponent' } },
    is: SOME,
  })),
  controlling(words('your opponents control', 'opponent')),
  unprinted(say`[a|any] player controls a ${singular(permanent)}`.is((per) => ({ amount: { per }, is: SOME }))),
  words("you're the monarch", { title: 'monarch', who: 'you' }),
  words("you're not the monarch", { not: { title: 'monarch', who: 'you' } }),
  fact,
  unread(
    say`${table({ monarch: 'the monarch', blessed: "a player with the city's blessing" })} is among ${group}`.is(
      (title, who) => ({ title, who }),
    ),
  ),
  say`[a|any] ${players} ${anyOneWho}`.is((all, test) => ({
    amount: { of: 'members', subject: { those: { class: all }, if: test } },
    is: SOME,
  })),
  say`no ${players} ${anyOneWho}`.is((all, test) => ({
    amount: { of: 'members', subject: { those: { class: all }, if: test } },
    is: { max: 0 },
  })),
  say`each ${players} ${anyOneWho}`.is((all, test) => ({
    amount: { of: 'members', subject: { those: { class: all }, if: { not: test } } },
    is: { max: 0 },
  })),
  unprinted(
    words('your library has no cards in it', {
      amount: { per: { type: 'any', zone: 'library', owner: 'you' } },
      is: { max: 0 },
    }),
  ),
  say`you have ${howMany} opponents`.is((is) => ({ amount: { of: 'members', subject: { class: 'opponent' } }, is })),
);

const card = within({ setting: 'cards' }, permanent);
const counters = say`${optional(counterKind)} counter(s) on [it|them|him|her]`.same();
const nth = oneOf(...[0, 1, 2, 3, 4].map((index) => words(ordinal(index), index + 1)));
const located = convert<Filter, Filter>(oneOf(place), {
  read: (where) => (where.zone ? where : undefined),
  print: () => undefined,
});

const ofTheTurn: Phrase<Condition> = oneOf<Condition>(
  say`${howMany} spells were cast ${table({ spells_cast_last_turn: 'last turn', spells_cast: 'this turn' })}`.is(
    (is, of) => ({
      amount: { of, subject: { class: 'player' } },
      is,
    }),
  ),
  quantified(befallen(fixed('')), (is, event) => ({ amount: { of: 'happened', event }, is })),
  unprinted(
    say`you had a ${singular(permanent)} enter [the battlefield|] under your control this turn`.is((filter) => ({
      amount: {
        of: 'happened',
        event: { event: 'move', to: 'battlefield', subject: { class: { ...filter, controller: 'you' } } },
      },
      is: SOME,
    })),
  ),
  // CR 700.11
  unprinted(
    words('you descended this turn', {
      amount: {
        of: 'happened',
        event: {
          event: 'move',
          to: 'graveyard',
          subject: { class: { type: 'permanent', owner: 'you', zone: 'anywhere' } },
        },
      },
      is: SOME,
    }),
  ),
  say`this is the ${nth} time this ability has resolved this turn`.is((equals) => ({
    amount: { of: 'resolutions' },
    is: { equals },
  })),
);

const YOUR_DEEDS = ['sacrifice', 'discard', 'exile', 'mill', 'reveal', 'draw'] as const;

/** "You discarded a land card this way". */
function youDid(verb: (typeof YOUR_DEEDS)[number]): Phrase<Condition> {
  const participle = verb === 'draw' ? 'drawn' : verb.replace(/e?$/, 'ed');
  const ref = lastDeed('this way', participle);
  const what = oneOf<Amount>(
    say`[card|cards|permanent|permanents] ${ref}`.is((ref) => ({ of: 'this_way', ref })),
    say`${verb === 'sacrifice' ? noun : within({ setting: 'cards' }, noun)} ${ref}`.is((matching, ref) => ({
      of: 'this_way',
      ref,
      matching,
    })),
  );
  const test = quantified(what, (is, amount): Condition => ({ amount, is }));
  const said = say`you ${fixed(`[${verb}|${verb === 'draw' ? 'drew' : participle}]`)} ${test}`.same();
  // The amount is of all who acted, so it must be yours alone.
  return unprinted(
    convert<Condition, Condition>(said, {
      read: (found, context) => (context.actor === 'you' ? found : undefined),
      print: () => undefined,
    }),
  );
}

const tally: Phrase<Condition> = oneOf<Condition>(
  ofPlayers,
  holding('turn', ofTheTurn),
  say`a ${singular(permanent)} is attacking ${defender}`.is((filter, attacks) => ({
    amount: { per: { ...filter, attacks } },
    is: SOME,
  })),
  say`${cardinal} cards that share a ${traitName} [are|were] ${knownDeed}`.is((min, trait, ref) => ({
    amount: { of: 'most_alike', trait, subject: { ref } },
    is: { min },
  })),
  unprinted(
    say`there is a ${singular(card)} and a ${singular(card)} in your graveyard`.is((first, second) => ({
      all: [
        { amount: { per: { ...first, zone: 'graveyard', owner: 'you' } }, is: SOME },
        { amount: { per: { ...second, zone: 'graveyard', owner: 'you' } }, is: SOME },
      ],
    })),
  ),
  ...YOUR_DEEDS.map(youDid),
  say`[at least one|a] ${singular(be('[is|was]'))}`.is((amount) => ({ amount, is: SOME })),
  say`${howMany} ${plural(be('[are|were]'))}`.is((is, amount) => ({ amount, is })),
  say`excess damage [was|is] ${lastDamage('dealt this way')}`.is((ref) => ({
    amount: { of: 'excess_damage', ref },
    is: SOME,
  })),
  say`[there is|there's] a ${singular(unit)}`.is((amount) => ({ amount, is: SOME })),
  say`there are ${howMany} ${plural(unit)}`.is((is, amount) => ({ amount, is })),
  say`${plural(noun)} have total ${statName} ${statBound}`.is((all, of, is) => ({
    amount: { of, subject: { class: all } },
    is,
  })),
  say`${value} [is|was] ${bound}`.is((amount, is) => ({ amount, is })),
  unprinted(
    oneOf<Condition>(
      quantified(say`${permanent} [is|are] on the battlefield`.same(), (is, per) => ({ amount: { per }, is })),
      quantified(
        convert<readonly [Filter, Filter], Filter>(
          say`${within({ setting: 'cards' }, permanent)} [is|are] ${located}`.is((what, where) => [what, where]),
          { read: (parts) => merge(parts), print: () => undefined },
        ),
        (is, per) => ({ amount: { per }, is }),
      ),
    ),
  ),
);

/** An object that has left a zone is still read as it was there, so these count what is there now. */
const whereabouts: Phrase<Condition> = oneOf<Condition>(
  say`${silent(thisIn('graveyard'))} is in your graveyard ${lands('zone', 'graveyard')}`.is(() => ({
    amount: { per: { type: 'any', zone: 'graveyard', owner: 'you', is: 'this' } },
    is: SOME,
  })),
  say`${one} is [|still] on the battlefield`.is((is) => ({ amount: { per: { type: 'permanent', is } }, is: SOME })),
);

function thisIn(zone: Zone): Phrase<undefined> {
  return after(self, (context) =>
    remember({ ...context, topic: { ...describe('this', context), kind: 'permanent', zone, owner: 'you' } }),
  );
}

const castFrom = table({
  was_cast: '',
  was_cast_from_hand: 'from your hand',
  was_cast_from_graveyard: 'from a graveyard',
  was_cast_from_exile: 'from exile',
});

/** An instant or sorcery is not otherwise "it". */
const thisSpell = only(({ doer }) => doer.subject === 'this', words('it', 'this'));
const ownSpell = only(
  ({ voice }) => voice.kind === 'spell',
  say`this spell`.is((): Subject => 'this'),
);

const ofObjects: Phrase<Condition> = oneOf<Condition>(
  whereabouts,
  say`${one} is attacking alone`.is((subject) => ({
    all: [
      { subject, matches: { attacking: true } },
      { amount: { per: { type: 'creature', attacking: true } }, is: { equals: 1 } },
    ],
  })),
  prefer<Condition>(
    (test, { voice }) => voice.kind !== 'spell' && 'subject' in test && test.subject === 'this',
    say`you cast ${group} ${castFrom}`.is((subject, history) => ({ subject, matches: { history } })),
  ),
  unprinted(
    say`you didn't cast ${group} ${castFrom}`.is((subject, history) => ({ not: { subject, matches: { history } } })),
  ),
  say`${ownSpell} was ${table({ kicker: 'kicked', bargain: 'bargained' })}`.is((subject, paid) => ({
    subject,
    matches: { paid },
  })),
  say`${oneOf(say`${ownSpell} 's`.same(), possessive)} ${prefer((paid) => paid !== 'kicker' && paid !== 'bargain', costName)} cost was paid`.is(
    (subject, paid) => ({ subject, matches: { paid } }),
  ),
  unprinted(say`${one} escaped`.is((subject) => ({ subject, matches: { paid: 'escape' } }))),
  say`${thisSpell} targets ${something}`.is((subject, targets) => ({ subject, matches: { targets } })),
  prefer<Condition>(
    (test) => 'is' in test && !sameValue(test.is, SOME),
    say`${one} [has|had|have] ${howMany} ${plural(counters)}`.is((subject, is, counter) => ({
      amount: { of: 'counters', counter, subject },
      is,
    })),
  ),
);

const stepName = table<Step>({
  untap: 'untap step',
  upkeep: 'upkeep',
  draw: 'draw step',
  main1: 'first main phase',
  begin_combat: 'beginning of combat step',
  declare_attackers: 'declare attackers step',
  declare_blockers: 'declare blockers step',
  first_strike_damage: 'first-strike damage step',
  combat_damage: 'combat damage step',
  end_combat: 'end of combat step',
  main2: 'second main phase',
  end: 'end step',
  cleanup: 'cleanup step',
});
const steps = oneOf<OneOrMore<Step>>(words('main phase', ['main1', 'main2']), oneOrMore(list(stepName, or)));

const ofTime: Phrase<Condition> = oneOf<Condition>(
  words("it's your turn", { turn: 'you' }),
  words("it's an opponent's turn", { turn: 'opponent' }),
  words("[it's not|it isn't] your turn", { not: { turn: 'you' } }),
  say`it's the ${steps}`.is((step) => ({ step })),
  say`it's your ${steps}`.is((step) => ({ all: [{ turn: 'you' }, { step }] })),
  // A spell resolves in the step in which it was cast.
  say`you cast ${ownSpell} during your ${steps}`.is((subject, step) => ({
    all: [{ subject, matches: { history: 'was_cast' } }, { turn: 'you' }, { step }],
  })),
);

/** "Is a land", but of a card "is a land card". */
function ofDoer(phrase: Phrase<Filter>): Phrase<Filter> {
  const agreed = likeDoer(phrase);
  const isCard = ({ doer }: Context): boolean => doer.zone !== 'battlefield' && doer.zone !== 'stack';
  return oneOf(
    prefer(
      (_, context) => !referentOf(context.doer.subject, context)?.wasPermanent,
      only(isCard, within({ setting: 'cards' }, agreed)),
    ),
    agreed,
  );
}

const everyOne = hinted('each', anObject);

const simple: Phrase<Condition> = oneOf<Condition>(
  ofTime,
  ofObjects,
  say`${one} ${ofDoer(lackOfQuality)}`.is((subject, matches) => ({ not: { subject, matches } })),
  unprinted(say`${one} is not ${ofDoer(complement)}`.is((subject, matches) => ({ not: { subject, matches } }))),
  say`${everyOne} ${ofDoer(quality)}`.is((subject, matches) => ({ subject, matches })),
  after(tally, fadeThis),
);

// "Both" and "either" keep nested lists apart.
const member: Phrase<Condition> = recursive((inner) =>
  oneOf<Condition>(
    simple,
    say`both ${list(inner, and)}`.is((all) => ({ all })),
    say`either ${list(inner, or)}`.is((any) => ({ any })),
    say`it's not true that ${inner}`.is((not) => ({ not })),
  ),
);

export const condition: Phrase<Condition> = aside(
  oneOf<Condition>(
    say`${several(member, and)}`.is((all) => ({ all })),
    say`${several(member, or)}`.is((any) => ({ any })),
    member,
  ),
);

anyCondition.define(condition);
