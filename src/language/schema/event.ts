import { EVENT_KINDS, type EventPattern } from '../event.ts';
import { STEPS, ZONES } from '../vocabulary.ts';
import { filter, subject, subjectOr } from './axes.ts';
import { closed, flag, named, optional, type Schema, truth, word } from './builders.ts';
import { counterKind } from './words.ts';

export const eventPattern: Schema<EventPattern> = named('EventPattern', 'An event. An absent role is anything.', () =>
  closed<EventPattern>({
    event: word(EVENT_KINDS),
    subject: optional(subject, 'What it happens to.'),
    player: optional(subjectOr('opponent'), 'Who does it.'),
    source: optional(subject, 'What causes it. Its filters need no zone.'),
    source_controller: optional(word(['you', 'opponent']), 'Who controls the source.'),
    from: optional(word(ZONES)),
    to: optional(word(ZONES)),
    combat: optional(truth, 'For "damage".'),
    mana_ability: optional(truth, 'For "activate".'),
    counter: optional(counterKind, 'For "put_counters" and "remove_counters".'),
    token: optional(filter, 'For "create".'),
    step: optional(word(STEPS), 'For "step".'),
    one_or_more: flag('Triggers once for all that happen together.'),
  }),
);
