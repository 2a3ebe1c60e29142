// What can be said of an object: by an adjective, after "with", or by a verb.
import type { Filter, History, Subject } from '../../../language/axes.ts';
import type { Designation } from '../../../language/vocabulary.ts';
import { describe, referentOf } from '../../discourse.ts';
import { convert, oneOf, only, optional, prefer, table, unprinted, unread } from '../../kit/choice.ts';
import { between, list, or, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { around } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import type { Known } from '../../sketch.ts';
import { article, aside, embedded, fixed, its, plural } from '../words/agreement.ts';
import { noun, something } from '../words/forward.ts';
import { costName, subtype } from '../words/lexicon.ts';
import { knownDeed } from '../words/mention.ts';
import { adjective, MODIFIED } from './adjective.ts';
import { combat, occasion, suffered } from './past.ts';
import { possession, traitName } from './possession.ts';

interface Polarity {
  readonly is: string;
  readonly has: string;
  readonly was: string;
  readonly been: string;
  readonly had: string;
  readonly shares: string;
  readonly targets: string;
  readonly history: Readonly<Record<History, string>>;
  readonly designation: Readonly<Record<Designation, string>>;
  readonly fought: string;
}

const AFFIRMED: Polarity = {
  is: '<is|are>',
  has: '<has|have>',
  was: '<was|were>',
  been: '<has|have> been',
  had: 'had',
  shares: 'share<s>',
  targets: 'target<s>',
  fought: 'attacked or blocked this turn',
  history: {
    attacked_this_turn: 'attacked this turn',
    has_blocked_this_turn: 'blocked this turn',
    entered_this_turn: 'entered [|the battlefield] this turn',
    has_dealt_damage: '<has|have> dealt damage',
    was_cast: '<was|were> cast',
    was_cast_from_hand: '<was|were> cast from your hand',
    was_cast_from_graveyard: '<was|were> cast from a graveyard',
    was_cast_from_exile: '<was|were> cast from exile',
    newly_controlled: 'came under your control since the beginning of your last upkeep',
  },
  designation: {
    monstrous: '<is|are> monstrous',
    renowned: '<is|are> renowned',
    saddled: '<is|are> saddled',
    'level 2': '<has|have> reached level 2',
    'level 3': '<has|have> reached level 3',
  },
};

const DENIED: Polarity = {
  is: "<isn't|aren't>",
  has: "<doesn't|don't> have",
  was: "<wasn't|weren't>",
  been: "<hasn't|haven't> been",
  had: "didn't have",
  shares: "<doesn't|don't> share",
  targets: "<doesn't|don't> target",
  fought: "didn't attack or block this turn",
  history: {
    attacked_this_turn: "didn't attack this turn",
    has_blocked_this_turn: "didn't block this turn",
    entered_this_turn: "didn't enter [|the battlefield] this turn",
    has_dealt_damage: "<hasn't|haven't> dealt damage yet",
    was_cast: "<wasn't|weren't> cast",
    was_cast_from_hand: "<wasn't|weren't> cast from your hand",
    was_cast_from_graveyard: "<wasn't|weren't> cast from a graveyard",
    was_cast_from_exile: "<wasn't|weren't> cast from exile",
    newly_controlled: "didn't come under your control since the beginning of your last upkeep",
  },
  designation: {
    monstrous: "<isn't|aren't> monstrous",
    renowned: "<isn't|aren't> renowned",
    saddled: "<isn't|aren't> saddled",
    'level 2': "<hasn't|haven't> reached level 2",
    'level 3': "<hasn't|haven't> reached level 3",
  },
};

const instance: Phrase<Filter> = oneOf<Filter>(
  say`${article} ${subtype}`.is((subtype) => ({ subtype })),
  // What is "another Hero" is not other than itself.
  around(
    say`${article} ${noun}`.same(),
    (outer) => ({ ...outer, doer: { ...outer.doer, subject: 'this' } }),
    (inner, { doer }) => ({ ...inner, doer }),
  ),
);

const CAST_ELSEWHERE: Filter = { history: 'was_cast', not: { history: 'was_cast_from_hand' } };
/** "Attacking" before any other noun is an adjective. */
export const defender: Phrase<Subject> = convert<Subject, Subject>(embedded(something), {
  read: (subject, context) => (/player|planeswalker/.test(describe(subject, context).kind) ? subject : undefined),
  print: (subject) => subject,
});

/** What follows "attacking", where a filter says more than whether it attacks. */
export function attacked(phrase: Phrase<Subject>): Phrase<boolean | Subject> {
  return convert<Subject, boolean | Subject>(phrase, {
    read: (subject) => subject,
    print: (attacking) => (typeof attacking === 'boolean' ? undefined : attacking),
  });
}

const andOr = between('or|and/or');

/** Verb phrases for the fields that have no place before or after a noun. */
function traitOf(polarity: Polarity): Phrase<Filter> {
  const [is, was] = [fixed(polarity.is), fixed(polarity.was)];
  return oneOf<Filter>(
    say`${table(polarity.history)}`.is((history) => ({ history })),
    say`${table(polarity.designation)}`.is((designation) => ({ designation })),
    words(polarity.fought, { any_of: [{ history: 'attacked_this_turn' }, { history: 'has_blocked_this_turn' }] }),
    say`${fixed(polarity.targets)} ${embedded(something)}`.is((targets) => ({ targets })),
    unprinted(
      say`${fixed(polarity.targets)} one or more ${embedded(plural(noun))}`.is((all) => ({ targets: { class: all } })),
    ),
    say`${was} ${table({ kicker: 'kicked', bargain: 'bargained' })}`.is((paid) => ({ paid })),
    say`${fixed(polarity.had)} ${its} ${costName} cost paid`.is((paid) => ({ paid })),
    say`${was} ${suffered}`.is((underwent) => ({ underwent })),
    say`${was} cast from anywhere other than your hand`.is(() => CAST_ELSEWHERE),
    say`${is} attacking ${attacked(oneOf(defender, unread(embedded(something))))}`.is((attacking) => ({ attacking })),
    unprinted(say`${fixed(polarity.been)} ${suffered}`.is((underwent) => ({ underwent }))),
    say`${was} involved some time ${occasion}`.is((underwent) => ({ underwent })),
    say`${fixed(polarity.shares)} a ${traitName} with ${aside(something)}`.is((trait, other) => ({
      shares: { trait, with: other },
    })),
    say`${is} the same object as ${embedded(something)}`.is((other) => ({ is: other })),
    say`${is} ${several(adjective, andOr)}`.is((any_of) => ({ any_of })),
    say`${fixed(polarity.has)} ${several(possession, or)}`.is((any_of) => ({ any_of })),
    say`${is} either ${list(instance, or)}`.is((any_of) => ({ any_of })),
    unprinted(say`${is} ${several(instance, or)}`.is((any_of) => ({ any_of }))),
    unprinted(say`${is} one or more colors`.is(() => ({ not: { color: 'colorless' } }))),
  );
}

/** What follows "is" and "was". */
export const complement: Phrase<Filter> = oneOf<Filter>(
  adjective,
  only(({ doer }) => doer.subject === 'this', words('modified', MODIFIED)),
  say`attached to ${embedded(something)}`.is((attached_to) => ({ attached_to })),
  say`${knownDeed}`.is((among) => ({ among })),
  instance,
);

function stateOf(is: string, has: string): Phrase<Filter> {
  return oneOf<Filter>(
    say`${fixed(is)} ${adjective}`.same(),
    say`${fixed(has)} ${possession}`.same(),
    say`${fixed(is)} ${complement}`.same(),
    unprinted(say`${fixed(is)} ${several(adjective, andOr)}`.is((any_of) => ({ any_of }))),
  );
}

const hasLeft = (known: Known | undefined): boolean => (known?.gone || known?.wasPermanent) ?? false;

/** An object that has left is read as it last was (CR 608.2h), so the past tense means the same. */
function qualityOf(polarity: Polarity): Phrase<Filter> {
  const past = stateOf(polarity.was, polarity.had);
  return oneOf<Filter>(
    traitOf(polarity),
    prefer((_, context) => hasLeft(referentOf(context.doer.subject, context)), past),
    stateOf(polarity.is, polarity.has),
  );
}

/** A verb phrase for any filter: "is attacking", "is a land card". */
export const quality: Phrase<Filter> = qualityOf(AFFIRMED);
export const lackOfQuality: Phrase<Filter> = qualityOf(DENIED);

/** What follows "that" after a noun. */
export const trait: Phrase<Filter> = oneOf<Filter>(
  // No role of an event but its subject is remembered of an object.
  say`dealt ${combat} damage ${optional(say`to ${embedded(something)}`.same())} this turn`.is((combat, subject) => ({
    is: {
      those: { class: { type: 'permanent' } },
      if: { amount: { of: 'happened', event: { event: 'damage', source: 'each', combat, subject } }, is: { min: 1 } },
    },
  })),
  traitOf(AFFIRMED),
  say`${oneOf(traitOf(DENIED), stateOf(DENIED.is, DENIED.has))}`.is((not) => ({ not })),
  unprinted(stateOf(AFFIRMED.is, AFFIRMED.has)),
);
