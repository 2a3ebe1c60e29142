// Exile, return, put and shuffle: one verb of the language, and four of English.

import type { Effect } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { describe, knownIn } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { flag, oneOf, only, optional, prefer, provided, readAs, unprinted } from '../../kit/choice.ts';
import type { Context, Referent } from '../../kit/context.ts';
import { contains } from '../../kit/data.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, hinted, lands } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { MOVED } from '../../participle.ts';
import { isClass } from '../events/event-role.ts';
import { theirOwn } from '../nouns/picking.ts';
import { topical } from '../nouns/selection.ts';
import { patient } from '../nouns/subject.ts';
import { it } from '../words/agreement.ts';
import { object } from '../words/forward.ts';
import { mention, remainder, remember, self } from '../words/mention.ts';
import { backTo, into, ownersLibrary, type Placement } from './destination.ts';

export type Moved = Placement & { readonly subject: Subject };

function isReturn({ subject, to }: Moved, context: Context): boolean {
  const { zone, owner } = describe(subject, context);
  if (zone === 'library' || zone === 'hand') return false;
  return to === 'hand' || zone !== 'graveyard' || owner === 'you';
}

// Right after a search, the verbs stand in a list: "search..., reveal it, put it into your hand, then shuffle".
const andAlso: Wording = wording(['and', ','], ({ link }) => Number(link === 'comma'));

function verbs(what: Phrase<Subject>): Phrase<Moved> {
  return oneOf<Moved>(
    say`exile<s> ${what}`.is((subject) => ({ subject, to: 'exile' })),
    say`shuffle<s> ${what} into ${ownersLibrary} ${flag('in a random order')}`.is((subject, random_order) => ({
      subject,
      to: 'library',
      position: 'shuffled',
      random_order,
    })),
    prefer<Moved>(
      isReturn,
      say`return<s> ${what} ${backTo}`.is((subject, where) => ({ ...where, subject })),
    ),
    say`put<s> ${what} ${into}`.is((subject, where) => ({ ...where, subject })),
  );
}

const onward: Phrase<Placement> = oneOf<Placement>(
  say`exile<s> ${it}`.is(() => ({ to: 'exile' })),
  say`shuffle<s> ${it} into ${ownersLibrary} ${flag('in a random order')}`.is((random_order) => ({
    to: 'library',
    position: 'shuffled',
    random_order,
  })),
  say`put<s> ${it} ${into}`.same(),
);

/** After "reveal cards until you reveal a land card", "it" is that card alone. */
function unlessSought(subject: Subject): Subject | undefined {
  const top = typeof subject === 'object' && 'top' in subject ? subject.top : undefined;
  return typeof top === 'object' && 'until' in top ? undefined : subject;
}

/** Moves whatever `what` names. */
export function moving(what: Phrase<Subject>): Phrase<Moved> {
  return oneOf<Moved>(
    say`reveal<s> ${amended(what, unlessSought)} ${andAlso} ${onward}`.is((subject, where) => ({
      ...where,
      subject,
      reveal: true,
    })),
    verbs(what),
  );
}

const itself: Wording = silent(oneOf<undefined>(words('this card', undefined), unprinted(self)));

/** An ability that moves its card out of a zone works in that zone (CR 113.6m). */
function selfFrom(zone: 'graveyard' | 'hand' | 'exile', text: string): Phrase<Subject> {
  const said = say`${itself} from ${wording([text], () => 0)} ${lands('zone', zone)}`.is(() => 'this');
  const placed = after(topical(said), (context) => {
    const topic = { ...context.topic, zone, owner: zone === 'exile' ? undefined : ('you' as const) };
    return remember({ ...context, topic });
  });
  return only(({ landed }) => landed.zone === undefined, placed);
}

const pool = (context: Context): Referent | undefined => knownIn(context).find((known) => known.pool);

const rest: Phrase<Subject> = topical(
  oneOf<Subject>(
    say`${remainder}`.is((rest) => ({ rest })),
    readAs(
      words(
        "[the other|all other cards revealed this way|the rest of the revealed cards|all cards revealed this way that weren't put onto the battlefield]",
        null,
      ),
      (_, context) => {
        const cards = pool(context)?.subject;
        return isRecord(cards) && 'ref' in cards ? { rest: cards.ref } : undefined;
      },
    ),
  ),
);

const followsMove = ({ referents }: Context): boolean => MOVED.includes(referents.at(-1)?.participle);

/** In "all other cards revealed this way", "other" is not said of this object. */
function isOtherAmong(subject: Subject): boolean {
  return contains(subject, (node) => isRecord(node) && 'among' in node && 'except_this' in node);
}

/** In "exile target card from a graveyard with a counter on it", it gets the counter: it can have none yet (CR 122.2). */
function hasCounterInGraveyard(subject: Subject): boolean {
  return contains(subject, (node) => isRecord(node) && node.zone === 'graveyard' && 'counter' in node);
}

const moved: Phrase<Subject> = oneOf<Subject>(
  selfFrom('graveyard', 'your graveyard'),
  selfFrom('hand', 'your hand'),
  selfFrom('exile', 'exile'),
  unprinted(only(followsMove, rest)),
  // A discarded card may have gone elsewhere.
  provided(
    (said) => contains(said, (node) => node === 'event_subject'),
    say`${mention('object')} from [its owner's|your|their] graveyard`.is((is) => ({
      class: { type: 'any', zone: 'graveyard', is },
    })),
  ),
  amended(patient(hinted('from', object)), (subject) =>
    isOtherAmong(subject) || hasCounterInGraveyard(subject) ? undefined : subject,
  ),
  topical(
    readAs(
      say`${theirOwn} hand and graveyard`.is(() => null),
      (_, { actor }): Subject => {
        const owner = isClass(actor) ? 'each' : actor;
        return { class: (['hand', 'graveyard'] as const).map((zone) => ({ type: 'any', zone, owner })) };
      },
    ),
  ),
);

const until = optional(say`until ${self} leaves the battlefield`.is(() => 'source_leaves'));

export const movement: Phrase<Effect> = oneOf<Effect>(
  // "Put one of them into your hand and the rest on the bottom."
  only(
    (context) => context.link === 'and' && followsMove(context),
    say`${rest} ${into}`.is((subject, where) => ({ do: 'move', ...where, subject })),
  ),
  say`${moving(moved)} ${until}`.is((move, until) => ({ do: 'move', ...move, until })),
);
