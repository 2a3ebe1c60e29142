// Who and what stand in an event's roles.
import type { Filter, Selection, Subject } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { listOf } from '../../../language/vocabulary.ts';
import { describe } from '../../discourse.ts';
import { convert, oneOf, only, optional, prefer, table, unprinted } from '../../kit/choice.ts';
import type { Setting } from '../../kit/context.ts';
import { merge } from '../../kit/data.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, hinted, lands, within } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { anyZone } from '../nouns/place.ts';
import { selection, topical } from '../nouns/selection.ts';
import { someone } from '../nouns/subject.ts';
import { aside, leading, plural, singular } from '../words/agreement.ts';
import { noun, something } from '../words/forward.ts';
import { self } from '../words/mention.ts';

export type Role = Subject | undefined;
export type Details = Omit<EventPattern, 'event'>;

export const oneOrMore: Wording = silent(say`one or more ${lands('one_or_more', true)}`.is(() => undefined));
export const batch: Phrase<Subject> = topical(
  say`${oneOrMore} ${plural(selection)}`.is((members) => ({ class: members })),
);

function numbered<T>(isPlural: boolean, phrase: Phrase<T>): Phrase<T> {
  return after(phrase, (context) => ({ ...context, topic: { ...context.topic, plural: isPlural } }));
}

export const instances: Phrase<Filter> = oneOf(
  numbered(true, say`${oneOrMore} ${plural(noun)}`.same()),
  numbered(false, say`a ${singular(noun)}`.same()),
);

/** Words that stand for any one of these, though the pattern names no class. */
function anyOf<T>(members: Selection, phrase: Phrase<T>): Phrase<T> {
  return after(phrase, (context) => ({
    ...context,
    topic: { ...describe({ class: members }, context), plural: false },
  }));
}

/** The words for a role that is left out, and so matches anything. */
export function anything(word: string): Phrase<undefined> {
  const many = silent(words(word.replace(/ or |$/g, 's$&'), undefined));
  return oneOf(
    numbered(
      true,
      anyOf(
        'any',
        say`${oneOrMore} ${many}`.is(() => undefined),
      ),
    ),
    anyOf('any', words(`a ${word}`, undefined)),
  );
}

/** In "enters or dies", the second verb has the subject of the first. */
const sameDoer: Phrase<Subject> = only(
  ({ link }) => link === 'and',
  convert<null, Subject>(words('', null), { read: (_, { doer }) => doer.subject, print: () => null }),
);

/** "You or a planeswalker you control", "one of your opponents". */
export const youOr: Phrase<Subject> = topical(
  oneOf<Subject>(
    say`${table({ you: 'you', opponent: 'an opponent' })} or a ${singular(noun)}`.is((player, filter) => ({
      class: [player, filter],
    })),
    unprinted(words('one of your opponents', { class: 'opponent' })),
  ),
  false,
);

export function subjectIn(setting: Setting, word: string): Phrase<Role> {
  const said = oneOf<Role>(anything(word), batch, youOr, hinted('point', someone));
  return oneOf<Role>(sameDoer, within({ setting }, leading(said)));
}

export function objectIn(setting: Setting, word: string): Phrase<Role> {
  return aside(within({ setting }, oneOf<Role>(anything(word), batch, something)));
}

export const subject = subjectIn('battlefield', 'object');
export const permanent = objectIn('battlefield', 'object');
export const card = objectIn('cards', 'card');
export const spell = objectIn('battlefield', 'spell');
export const other = aside(oneOf(youOr, something));

/** Never an object, for the verbs that either could have. */
export const anyPlayer: Phrase<EventPattern['player']> = leading(
  oneOf<EventPattern['player']>(
    anyOf('player', words('a player', undefined)),
    anyOf('opponent', words('an opponent', 'opponent')),
    topical(words('you', 'you')),
  ),
);

export const player: Phrase<EventPattern['player']> = oneOf<EventPattern['player']>(
  sameDoer,
  leading(
    oneOf<EventPattern['player']>(
      anyOf('player', words('a player', undefined)),
      anyOf('opponent', words('an opponent', 'opponent')),
      someone,
    ),
  ),
);

export const controlled = optional(table({ you: 'you control', opponent: 'an opponent controls' }));
export const anySource = within({ setting: 'sources' }, other);

export const cause: Phrase<Details> = oneOf<Details>(
  say`a spell or ability ${controlled}`.is((source_controller) => ({ source_controller })),
  say`${anySource} ${controlled}`.is((source, source_controller) => ({ source, source_controller })),
);
export const causer = leading(
  numbered(
    false,
    prefer<Details>((details) => Object.keys(details).length > 0, cause),
  ),
);

export const whom = oneOf<EventPattern['player']>(
  words('a player', undefined),
  words('an opponent', 'opponent'),
  other,
);
const fromZone = optional(say`from ${anyZone}`.same());
const intoZone = optional(say`into ${anyZone}`.same());
const agent = optional(say`by the action of ${whom}`.same());
const reason = oneOf<Details>(words('', {}), say`because of ${cause}`.same());

/** Whatever an event's own phrase leaves unsaid. */
export const besides: Phrase<Details> = oneOf<Details>(
  words('', {}),
  say`${fromZone} ${intoZone} ${agent} ${reason}`.is((from, to, player, said) => ({ ...said, from, to, player })),
);

/** Where it is not a permanent, though its zone may be any. */
export const thisCard: Wording = silent(oneOf(words('this card', undefined), unprinted(self)));

export function isClass(role: Role): boolean {
  return typeof role === 'object' && 'class' in role;
}

/** The role, narrowed to a class with these fields. */
export function narrowed(role: Role, more: Filter): Subject | undefined {
  if (typeof role !== 'object' || !('class' in role) || typeof role.class === 'string') return undefined;
  const members = listOf(role.class).map((member) => (typeof member === 'string' ? undefined : merge([member, more])));
  const filters = members.filter((member) => member !== undefined);
  return filters.length < members.length ? undefined : { class: filters };
}
