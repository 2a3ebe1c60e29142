// A choice between effects that share most of their words: "tap or untap".
import type { Effect, Modification } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import { laterName } from '../../discourse.ts';
import { convert, needing, oneOf, readAs } from '../../kit/choice.ts';
import { or, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say } from '../../kit/template.ts';
import { pump } from '../amounts/amount.ts';
import { duration } from '../changes/duration.ts';
import { doer, keyword, object } from '../words/forward.ts';
import { counterKind } from '../words/lexicon.ts';
import { tokens } from './creation.ts';
import { ownersLibrary } from './destination.ts';

type Option = (subject: Subject) => Effect;

/** The first option declares the subject. A class or a pick would be settled apart for each option, so it has none. */
function eitherTo(subject: Subject, options: readonly Option[]): Effect | undefined {
  if (typeof subject === 'object' && ('choose' in subject || 'class' in subject)) return undefined;
  if (typeof subject === 'object' && 'target' in subject && subject.count !== undefined) return undefined;
  return {
    do: 'either',
    options: options.map((option, index) => [option(index === 0 ? subject : laterName(subject))]),
  };
}

function firstOf(said: Effect): Effect | undefined {
  return said.do === 'either' ? said.options[0]?.[0] : undefined;
}

function sharing(phrase: Phrase<Subject>, ...options: readonly Option[]): Phrase<Effect> {
  return convert<Subject, Effect>(phrase, {
    read: (subject) => eitherTo(subject, options),
    print(said) {
      const first = firstOf(said);
      return first && 'subject' in first ? first.subject : undefined;
    },
  });
}

const oneCounter = say`[a|] ${counterKind} [counter|]`.same();

export const eitherAction: Phrase<Effect> = oneOf<Effect>(
  sharing(
    say`tap<s> or untap<s> ${object}`.same(),
    (subject) => ({ do: 'tap', subject }),
    (subject) => ({ do: 'untap', subject }),
  ),
  needing(
    'bottom',
    sharing(
      say`put<s> ${object} on [|their choice of|your choice of] the top or bottom of ${ownersLibrary}`.same(),
      (subject) => ({ do: 'move', subject, to: 'library', position: 'top' }),
      (subject) => ({ do: 'move', subject, to: 'library', position: 'bottom' }),
    ),
  ),
  readAs(
    say`put<s> [your choice of|] ${several(oneCounter, or)} on ${object}`.is((kinds, subject) => ({ kinds, subject })),
    ({ kinds, subject }) =>
      eitherTo(
        subject,
        kinds.map((counter) => (subject) => ({ do: 'put_counters', subject, counter, amount: 1 })),
      ),
  ),
  needing(
    'or',
    readAs(say`create<s> [your choice of|] ${several(tokens, or)}`.same(), (all) => ({
      do: 'either',
      options: all.map((said) => [{ do: 'create', ...said }]),
    })),
  ),
);

const changes = oneOf<readonly Modification[]>(
  say`gain<s> [your choice of|] ${several(
    say`${keyword}`.is((single) => ({ gain: [single] })),
    or,
  )}`.same(),
  say`get<s> [your choice of|] ${several(pump, or)}`.same(),
);

export const eitherChange: Phrase<Effect> = needing(
  'or',
  readAs(
    say`${doer} ${changes} ${duration}`.is((subject, changes, until) => ({ subject, changes, until })),
    ({ subject, changes, until }) =>
      eitherTo(
        subject,
        changes.map((change) => (subject) => ({ do: 'modify', subject, change, until })),
      ),
  ),
);
