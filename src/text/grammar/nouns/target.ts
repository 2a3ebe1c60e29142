import type { Filter, Trait } from '../../../language/axes.ts';
import { DEFAULT_TARGET_NAME, type Selection, type Subject, type TargetSubject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { listOf } from '../../../language/vocabulary.ts';
import { followsTarget, otherness } from '../../contrast.ts';
import {
  describe,
  forgetEach,
  introduce,
  introduceEach,
  introduceHolder,
  isTarget,
  USUAL_WAYS,
} from '../../discourse.ts';
import { convert, oneOf, only, optional, prefer, table, unprinted, unread } from '../../kit/choice.ts';
import type { Context, Referent } from '../../kit/context.ts';
import { contains, sameValue, without } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { around, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { count, ranged } from '../amounts/amount.ts';
import { plural, singular } from '../words/agreement.ts';
import { naming } from '../words/mention.ts';
import { unlessSaid, whereSaid } from '../words/verbatim.ts';
import { withOther, withoutOther } from './filter.ts';
import { PER_ZONE } from './picking.ts';
import { traitName } from './possession.ts';
import { players, separate } from './selection.ts';

type Group = Pick<TargetSubject, 'target' | 'other'>;

const ANY_BUT_THIS: Selection = [
  'player',
  { any_of: [{ type: 'creature' }, { type: 'planeswalker' }], except_this: true },
];

function apartFromTargets(target: Selection, context: Context): boolean {
  const members = target === 'any' ? ['player' as const, {}] : listOf(target);
  const isPlayer = (known: Referent): boolean => isTarget(known) && known.kind.endsWith('player');
  return members.some((member) =>
    typeof member === 'string' ? context.referents.some(isPlayer) : followsTarget(member, context),
  );
}

/** "Other" is other than an earlier target if there is one that it could be, and is otherwise the noun's own word. */
function apart(selection: Phrase<Selection>): Phrase<Group> {
  return convert<Selection, Group>(selection, {
    read(target, context) {
      if (apartFromTargets(target, context)) return { target, other: true };
      if (target === 'any')
        return otherness({ type: 'creature' }, context)?.except_this ? { target: ANY_BUT_THIS } : undefined;
      const filter = isFilter(target) ? withOther(target, context) : undefined;
      return filter && { target: filter };
    },
    print({ target, other }, context) {
      if (other) return target;
      if (sameValue(target, ANY_BUT_THIS)) return 'any';
      return isFilter(target) ? withoutOther(target, context) : undefined;
    },
  });
}

function isFilter(selection: Selection): selection is Filter {
  return isRecord(selection);
}

const chosen: Phrase<Selection> = oneOf<Selection>(words('target(s)', 'any'), say`target ${separate}`.same());

const targeted: Phrase<Group> = oneOf<Group>(
  say`other ${apart(chosen)}`.same(),
  say`${chosen}`.is((target) => ({ target })),
);

const oneTarget: Phrase<Group> = oneOf<Group>(
  words('any target', { target: 'any' }),
  prefer<Group>(({ other }) => !other, say`any other ${apart(words('target', 'any'))}`.same()),
  say`another ${singular(apart(chosen))}`.same(),
  say`target ${singular(separate)}`.is((target) => ({ target })),
  only(
    ({ referents }) => referents.filter(isTarget).length === 2,
    unprinted(say`a third ${singular(chosen)}`.is((target) => ({ target, other: true }))),
  ),
);

const sizedGroup: Phrase<TargetSubject> = unlessSaid(
  PER_ZONE,
  oneOf<TargetSubject>(
    oneTarget,
    ranged(targeted, (count, group) => ({ ...group, count })),
    say`${count} ${plural(targeted)}`.is((count, group) => ({ ...group, count })),
  ),
);

const alike = oneOf<Trait>(
  table({ controller: 'controlled by the same player', owner: 'owned by the same player', name: 'with the same name' }),
  say`that share a ${traitName}`.same(),
);
const unlike = oneOf<Trait>(
  table({ controller: '[controlled by different players|with different controllers]', name: 'with different names' }),
  say`that have no ${traitName} in common`.same(),
);

/** The cards are in graveyards, and have one owner. */
const fromOneGraveyard = convert<TargetSubject, TargetSubject>(
  say`${within({ setting: 'cards' }, sizedGroup)} from a single graveyard`.same(),
  {
    read: ({ target, ...rest }) =>
      isFilter(target) && !target.zone
        ? { ...rest, target: { ...target, zone: 'graveyard' }, alike: 'owner' }
        : undefined,
    print: (group) =>
      isFilter(group.target) ? { ...without(group, 'alike'), target: without(group.target, 'zone') } : undefined,
  },
);

/** Several cards "from an opponent's graveyard" are in the same one. */
function ofOneOwner(group: TargetSubject): TargetSubject | undefined {
  const { count = 1, alike = 'owner' } = group;
  if (count === 1 || sameValue(count, { up_to: 1 })) return group;
  return alike === 'owner' ? { ...group, alike } : undefined;
}

const targetGroup: Phrase<TargetSubject> = oneOf<TargetSubject>(
  fromOneGraveyard,
  whereSaid<TargetSubject>(
    /\ban? opponent ?'s graveyard/,
    say`${sizedGroup} ${optional(alike)} ${optional(unlike)}`.is((group, alike, unlike) => ({
      ...group,
      alike,
      unlike,
    })),
    ofOneOwner,
  ),
  unread(
    say`${sizedGroup} ${optional(alike)} ${optional(unlike)} other than any earlier target`.is(
      (group, alike, unlike) => ({
        ...group,
        alike,
        unlike,
        other: true,
      }),
    ),
  ),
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
    const held = topic.plural ? context : introduceHolder(context, subject.target, { ref }, true);
    return { ...introduce(held, { ...topic, ways: USUAL_WAYS }), topic };
  },
);
