import { DEFAULT_TARGET_NAME, type Selection, type Subject, type TargetSubject } from '../../language/axes.ts';
import { describe, forgetEach, introduce, introduceEach, USUAL_WAYS } from '../discourse.ts';
import { convert, oneOf, unread } from '../kit/choice.ts';
import { contains } from '../kit/data.ts';
import type { Phrase } from '../kit/phrase.ts';
import { around } from '../kit/scope.ts';
import { say, words } from '../kit/template.ts';
import { plural, singular } from './agreement.ts';
import { count, ranged } from './amount.ts';
import { noun } from './forward.ts';
import { naming } from './mention.ts';
import { players, separate } from './selection.ts';

const targeted: Phrase<Selection> = oneOf<Selection>(
  say`other target ${noun}`.is((filter) => ({ ...filter, except_this: true })),
  words('target(s)', 'any'),
  say`target ${separate}`.same(),
);

const oneTarget: Phrase<TargetSubject> = oneOf<TargetSubject>(
  words('any target', { target: 'any' }),
  say`another target ${singular(noun)}`.is((filter) => ({ target: { ...filter, except_this: true } })),
  say`target ${singular(separate)}`.is((target) => ({ target })),
);

const targetGroup: Phrase<TargetSubject> = oneOf<TargetSubject>(
  oneTarget,
  ranged(targeted, (count, target) => ({ target, count })),
  say`${count} ${plural(targeted)}`.is((count, target) => ({ target, count })),
);

const perPlayer = around(targetGroup, (outer) => introduceEach(outer, { class: 'player' }), forgetEach);

const repeatedGroup: Phrase<TargetSubject> = say`${perPlayer} for each ${singular(players)}`.is((each, for_each) => ({
  ...each,
  for_each,
}));

export const target: Phrase<Subject> = naming<TargetSubject>(
  () => DEFAULT_TARGET_NAME,
  oneOf<TargetSubject>(
    targetGroup,
    // Unless it speaks of that player, "for each opponent" would be read as a count.
    convert<TargetSubject, TargetSubject>(repeatedGroup, {
      read: (said) => (contains(said, (node) => node === 'each') ? said : undefined),
      print: (said) => said,
    }),
    unread(repeatedGroup),
  ),
  (context, subject, ref) => {
    const topic = { ...describe(subject, context), subject: { ref } };
    return { ...introduce(context, { ...topic, ways: USUAL_WAYS }), topic };
  },
);
