// Counters that are put on something or removed from it. One event holds all of one kind for one permanent or player.
import type { EventKind, EventPattern } from '../../../language/event.ts';
import { convert, oneOf, optional, prefer, provided, table } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, wording, words } from '../../kit/template.ts';
import { counterKind, nth } from '../words/lexicon.ts';
import type { Details } from './event-role.ts';
import { besides, isClass, oneOrMore, permanent, player } from './event-role.ts';

/** "A counter" would trigger once for each, which no pattern says. */
function countersAnd(link: Phrase<EventKind>): Phrase<EventPattern> {
  const kind = optional(counterKind);
  return oneOf<EventPattern>(
    say`${oneOrMore} ${kind} counters ${link} ${provided((role) => !isClass(role), permanent)}`.is(
      (counter, event, subject) => ({ counter, event, subject }),
    ),
    // "On a creature" triggers once for each creature.
    say`one or more ${counterKind} counters ${link} ${provided(isClass, permanent)}`.is((counter, event, subject) => ({
      counter,
      event,
      subject,
    })),
    say`${kind} counters ${link} ${permanent}`.is((counter, event, subject) => ({ counter, event, subject })),
  );
}

const are = wording(['are', 'would be'], ({ mood }) => Number(mood === 'would'));
const passive = say`${are} ${table({ put_counters: 'put on', remove_counters: 'removed from' })}`.same();

export const counterEvent: Phrase<EventPattern> = oneOf<EventPattern>(
  prefer<EventPattern>(
    ({ player }) => player !== undefined,
    say`${player} put<s> ${countersAnd(words('on', 'put_counters'))}`.is((player, said) => ({ player, ...said })),
  ),
  convert<readonly [EventPattern, Details], EventPattern>(
    say`${countersAnd(passive)} ${besides}`.is((said, more) => [said, more]),
    {
      read: ([said, more]) => ({ ...said, ...more }),
      print: ({ event, counter, subject, ...more }) => [{ event, counter, subject }, more],
    },
  ),
  say`the ${nth} ${counterKind} counter is put on ${permanent} ${besides}`.is((reaches, counter, subject, more) => ({
    event: 'put_counters',
    reaches,
    counter,
    subject,
    ...more,
  })),
);
