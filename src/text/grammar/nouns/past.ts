// What has happened this turn, in the past tense.
import type { Filter, Subject } from '../../../language/axes.ts';
import type { EventKind, EventPattern } from '../../../language/event.ts';
import { isRecord } from '../../../language/nodes.ts';
import { convert, oneOf, optional, table, unprinted, unread } from '../../kit/choice.ts';
import { merge, sameValue, without } from '../../kit/data.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { aside, embedded, relative } from '../words/agreement.ts';
import { noun, something } from '../words/forward.ts';
import { anyEvent } from '../words/noun-forward.ts';
import { anyZone } from './place.ts';

export const combat = optional(oneOf(words('combat', true), words('noncombat', false)));
const dealer = optional(say`by ${embedded(within({ setting: 'sources' }, something))}`.same());
const origin = oneOf(words('[|from anywhere]', undefined), say`from ${anyZone}`.same());

export const hurt: Phrase<EventPattern> = oneOf<EventPattern>(
  say`dealt ${combat} damage ${dealer} this turn`.is((combat, source) => ({ event: 'damage', combat, source })),
  unprinted(
    say`dealt ${combat} damage this turn ${dealer}`.is((combat, source) => ({ event: 'damage', combat, source })),
  ),
);

/** After "was", or straight after a noun: "dealt damage by this creature this turn". */
export const suffered: Phrase<EventPattern> = oneOf<EventPattern>(
  hurt,
  say`put there ${origin} this turn`.is((from) => ({ event: 'move', from })),
  say`${table({ sacrifice: 'sacrificed', destroy: 'destroyed', discard: 'discarded', mill: 'milled', turn_up: 'turned face up' })} this turn`.is(
    (event) => ({ event }),
  ),
);

/** Any event, for those that have no words in the past tense. */
export const occasion: Phrase<EventPattern> = unread(
  within(
    { floating: {}, landed: {}, link: 'stop', plural: false },
    aside(say`this turn that ${anyEvent}`.same()),
    'referents',
    'eventAmount',
  ),
);

const DIED: EventPattern = { event: 'move', from: 'battlefield', to: 'graveyard' };

/** What befell an object, and whose the words say that it was. */
type Fate = readonly [event: EventPattern, said: Filter];

const under = oneOf<Filter>(
  words('', {}),
  words('under your control', { controller: 'you' }),
  words("under [an opponent's|your opponents'] control", { controller: 'opponent' }),
);
const graveyard = oneOf<Filter>(
  words('a graveyard', {}),
  words('your graveyard', { owner: 'you' }),
  words("an opponent's graveyard", { owner: 'opponent' }),
);

const permanentFate: Phrase<Fate> = oneOf<Fate>(
  say`died ${under} this turn`.is((said) => [DIED, said]),
  say`<was|were> put into ${graveyard} from the battlefield this turn`.is((said) => [DIED, said]),
  say`entered [the battlefield|] ${under} this turn`.is((said) => [{ event: 'move', to: 'battlefield' }, said]),
  say`left the battlefield ${under} this turn`.is((said) => [{ event: 'move', from: 'battlefield' }, said]),
  say`<was|were> sacrificed this turn`.is(() => [{ event: 'sacrifice' }, {}]),
);

const cardFate: Phrase<Fate> = oneOf<Fate>(
  say`left ${graveyard} this turn`.is((said) => [
    { event: 'move', from: 'graveyard' },
    { ...said, zone: 'graveyard' },
  ]),
  say`<was|were> put into ${graveyard} from anywhere this turn`.is((said) => [
    { event: 'move', to: 'graveyard' },
    { ...said, zone: 'anywhere' },
  ]),
);

function classIn({ subject }: EventPattern): Filter | undefined {
  const members = typeof subject === 'object' && 'class' in subject ? subject.class : undefined;
  return isRecord(members) ? members : undefined;
}

function befalling(parts: Phrase<readonly [Filter, Fate]>, fields: readonly (keyof Filter)[]): Phrase<EventPattern> {
  return convert<readonly [Filter, Fate], EventPattern>(parts, {
    read([filter, [event, said]]) {
      const isPlaced = filter.zone !== undefined || filter.among !== undefined;
      const whole = isPlaced ? undefined : merge([filter, said]);
      return whole && { ...event, subject: { class: whole } };
    },
    print(pattern) {
      const filter = classIn(pattern);
      if (!filter) return undefined;
      const said = without(Object.fromEntries(fields.map((field) => [field, filter[field]])));
      return [without(filter, ...fields), [without(pattern, 'subject'), said]];
    },
  });
}

/** A noun and its fate, with `link` between them: "creature [that] died this turn". */
export function befallen(link: Wording): Phrase<EventPattern> {
  const joined = (what: Phrase<Filter>, fate: Phrase<Fate>): Phrase<readonly [Filter, Fate]> =>
    say`${what} ${link} ${relative(fate)}`.is((filter, said) => [filter, said]);
  return oneOf(
    befalling(joined(noun, permanentFate), ['controller']),
    befalling(joined(card, cardFate), ['owner', 'zone']),
  );
}

const card = within({ setting: 'cards' }, noun);

/** Nothing stands for any card or permanent. */
function anyOr(word: string, what: Phrase<Filter>, zone?: Filter['zone']): Phrase<Subject | undefined> {
  const some = convert<Filter, Subject>(what, {
    read: (filter) =>
      filter.zone === undefined && filter.among === undefined ? { class: without({ ...filter, zone }) } : undefined,
    print(subject) {
      const filter = classIn({ event: 'move', subject });
      return filter && without(filter, 'zone');
    },
  });
  return oneOf<Subject | undefined>(words(word, undefined), some);
}

/** All spells together are `spells_cast`. */
const someSpell = convert<Filter, Subject>(noun, {
  read: (filter) =>
    filter.zone === 'stack' && !sameValue(filter, { type: 'any', zone: 'stack' }) ? { class: filter } : undefined,
  print: (subject) => classIn({ event: 'cast', subject }),
});

/** What a player can have done, and to what. */
export const DEEDS: readonly (readonly [event: EventKind, participle: string, what: Phrase<Subject | undefined>])[] = [
  ['cast', 'cast', someSpell],
  ['sacrifice', 'sacrificed', anyOr('permanent(s)', noun)],
  ['discard', 'discarded', anyOr('card(s)', card, 'hand')],
  ['cycle', 'cycled', words('card(s)', undefined)],
  ['play', 'played', words('land(s)', undefined)],
];
