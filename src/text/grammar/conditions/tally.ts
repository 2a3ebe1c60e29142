// Conditions on how many there are, and on what has happened.
import type { Amount, Condition, Filter } from '../../../language/axes.ts';
import { referentOf } from '../../discourse.ts';
import { convert, oneOf, table, unprinted, unread } from '../../kit/choice.ts';
import { merge } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { bound, howMany, quantified, SOME, statBound } from '../amounts/bound.ts';
import { affected, unit, whatWasCast } from '../amounts/unit.ts';
import { lastDamage } from '../amounts/value.ts';
import { befallen } from '../nouns/past.ts';
import { place } from '../nouns/place.ts';
import { statName, traitName } from '../nouns/possession.ts';
import { attacked, defender } from '../nouns/quality.ts';
import { fixed, plural, singular } from '../words/agreement.ts';
import { group, noun, value } from '../words/forward.ts';
import { cardinal, nouns, ordinal } from '../words/lexicon.ts';
import { holding } from '../words/lookahead.ts';
import { knownDeed, lastDeed } from '../words/mention.ts';
import { playerFact } from '../words/noun-forward.ts';
import { controlling, fact, permanent } from './fact.ts';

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
    say`${verb === 'sacrifice' ? noun : within({ setting: 'cards' }, noun)} ${ref}`.is((matches, ref) => ({
      of: 'this_way',
      ref,
      matches,
    })),
  );
  const test = quantified(what, (is, amount): Condition => ({ amount, is }));
  const said = say`you ${fixed(`[${verb}|${verb === 'draw' ? 'drew' : participle}]`)} ${test}`.same();
  const yours: Filter = verb === 'sacrifice' ? { controller: 'you' } : { owner: 'you' };
  return convert<Condition, Condition>(said, {
    read(found, context) {
      if (!('amount' in found) || typeof found.amount === 'number' || !('ref' in found.amount)) return undefined;
      const { ref } = found.amount;
      if (!referentOf({ ref }, context)?.byOthers) return found;
      // The amount is of all who acted. Whose an exiled card is does not tell who exiled it.
      const matches =
        'matches' in found.amount
          ? found.amount.matches
          : ({ type: verb === 'sacrifice' ? 'permanent' : 'any' } as const);
      return verb === 'exile'
        ? undefined
        : { ...found, amount: { of: 'this_way', ref, matches: { ...matches, ...yours } } };
    },
    print: () => undefined,
  });
}

export const tally: Phrase<Condition> = oneOf<Condition>(
  ofPlayers,
  say`${howMany} mana was spent to cast ${whatWasCast}`.is((is, subject) => ({
    amount: { of: 'mana_spent', subject },
    is,
  })),
  holding('turn', ofTheTurn),
  say`a ${singular(permanent)} is attacking ${attacked(defender)}`.is((filter, attacking) => ({
    amount: { per: { ...filter, attacking } },
    is: SOME,
  })),
  say`${cardinal} cards that share a ${traitName} [are|were] ${knownDeed}`.is((min, trait, ref) => ({
    amount: { of: 'most_alike', trait, subject: { ref } },
    is: { min },
  })),
  unprinted(
    say`there is a ${singular(card)} and a ${singular(card)} in your graveyard`.is((first, second) => ({
      all_of: [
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
