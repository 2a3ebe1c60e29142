// One verb with several objects, which it deals with in one event: "destroy target artifact and target land".

import type { Effect } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import { hasField } from '../../../language/nodes.ts';
import { laterName } from '../../discourse.ts';
import { needing, oneOf, readAs } from '../../kit/choice.ts';
import { and, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, wording } from '../../kit/template.ts';
import { object } from '../words/forward.ts';
import { counterKind } from '../words/lexicon.ts';
import { placed } from './counters.ts';
import { tokens } from './creation.ts';
import { backTo } from './destination.ts';

const together = (effects: readonly Effect[]): Effect => ({ do: 'together', effects });

const hasZone = (subject: Subject): boolean => hasField(subject, 'zone');

/** What is said only of the last might be meant of all: "an artifact and a creature from your graveyard". */
function jointly(subjects: readonly Subject[], build: (subject: Subject) => Effect): Effect | undefined {
  return new Set(subjects.map(hasZone)).size === 1 ? together(subjects.map(build)) : undefined;
}

const objects = several(object, and);

export const joint: Phrase<Effect> = needing(
  'and',
  oneOf<Effect>(
    ...(['destroy', 'tap', 'untap'] as const).map((verb) =>
      readAs(say`${wording([verb], () => 0)} ${objects}`.same(), (all) =>
        jointly(all, (subject) => ({ do: verb, subject })),
      ),
    ),
    readAs(say`exile ${objects}`.same(), (all) => jointly(all, (subject) => ({ do: 'move', subject, to: 'exile' }))),
    readAs(
      say`return ${objects} ${backTo}`.is((all, where) => ({ all, where })),
      ({ all, where }) => jointly(all, (subject) => ({ do: 'move', ...where, subject })),
    ),
    readAs(say`create ${several(tokens, and)}`.same(), (all) =>
      together(all.map((said) => ({ do: 'create', ...said }))),
    ),
    readAs(say`put ${several(placed, and)}`.same(), (all) =>
      together(all.map((said) => ({ do: 'put_counters', ...said }))),
    ),
    readAs(
      say`put ${several(say`a ${counterKind} counter`.same(), and)} on ${object}`.is((kinds, on) => ({ kinds, on })),
      ({ kinds, on }) =>
        together(
          kinds.map((counter, index) => ({
            do: 'put_counters',
            subject: index === 0 ? on : laterName(on),
            counter,
            amount: 1,
          })),
        ),
    ),
  ),
);
