// Counters that are put on something or removed from it. One event holds all of one kind for one permanent or player.
import type { EventPattern } from '../../language/event.ts';
import { provided } from '../kit/amend.ts';
import { convert, oneOf, optional, readAs, table } from '../kit/choice.ts';
import { without } from '../kit/data.ts';
import type { Phrase } from '../kit/phrase.ts';
import { say, wording, words } from '../kit/template.ts';
import type { Details } from './event-role.ts';
import { besides, isClass, oneOrMore, permanent, player } from './event-role.ts';
import { counterKind, nth } from './lexicon.ts';

type Counted = Pick<EventPattern, 'counter' | 'subject'>;

/** "A counter" would trigger once for each, which no pattern says. */
function countersAnd<L>(link: Phrase<L>): Phrase<Counted & { readonly link: L }> {
  const kind = optional(counterKind);
  return oneOf<Counted & { readonly link: L }>(
    say`${oneOrMore} ${kind} counters ${link} ${provided((role) => !isClass(role), permanent)}`.is(
      (counter, link, subject) => ({ counter, link, subject }),
    ),
    // "On a creature" triggers once for each creature.
    say`one or more ${counterKind} counters ${link} ${provided(isClass, permanent)}`.is((counter, link, subject) => ({
      counter,
      link,
      subject,
    })),
    say`${kind} counters ${link} ${permanent}`.is((counter, link, subject) => ({ counter, link, subject })),
  );
}

const are = wording(['are', 'would be'], ({ mood }) => Number(mood === 'would'));
const passive = say`${are} ${table({ put_counters: 'put on', remove_counters: 'removed from' })}`.same();

export const counterEvent: Phrase<EventPattern> = oneOf<EventPattern>(
  convert<readonly [Counted & { readonly link: 'put_counters' | 'remove_counters' }, Details], EventPattern>(
    say`${countersAnd(passive)} ${besides}`.is((said, more) => [said, more]),
    {
      read: ([{ link, ...said }, more]) => ({ event: link, ...said, ...more }),
      print({ event, counter, subject, ...more }) {
        const isOfCounters = event === 'put_counters' || event === 'remove_counters';
        return isOfCounters ? [{ link: event, counter, subject }, more] : undefined;
      },
    },
  ),
  readAs(
    say`${player} put<s> ${countersAnd(words('on', null))}`.is((player, said) => ({ player, said })),
    ({ player, said }) =>
      without<EventPattern>({ event: 'put_counters', player, counter: said.counter, subject: said.subject }),
  ),
  say`the ${nth} ${counterKind} counter is put on ${permanent} ${besides}`.is((reaches, counter, subject, more) => ({
    event: 'put_counters',
    reaches,
    counter,
    subject,
    ...more,
  })),
);
