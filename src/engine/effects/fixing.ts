// Finds the words of a lasting effect that could come to mean someone else, and fixes them as it begins (CR 608.2h).
import type { Modification } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import { hasWord } from '../../language/nodes.ts';
import { listOf } from '../../language/vocabulary.ts';
import { membersOf, selectorsOf } from '../query/evaluate.ts';
import { type Shifting, withFixed } from '../state/fixed.ts';
import type { Scope } from '../state/scope.ts';
import type { World } from '../world.ts';

const PLACES = ['attached', 'defending_player'] as const;

/** The players whose objects a class is, as in "creatures that player controls". */
function holdersIn(selection: Selection): Shifting[] {
  return selectorsOf(selection)
    .flatMap((selector) => (typeof selector === 'string' ? [] : [selector.controller, selector.owner]))
    .flatMap((who) => (typeof who === 'object' && 'controller_of' in who ? [who] : []));
}

function fixed(world: World, wording: unknown, classes: readonly Selection[], scope: Scope): Scope {
  const shifting = [...PLACES.filter((word) => hasWord(wording, word)), ...classes.flatMap(holdersIn)];
  return shifting.reduce((kept, subject) => {
    const members = membersOf(world, subject, scope);
    // Before the attack, the defending player is whoever will be attacked (CR 508.5).
    return subject === 'defending_player' && members.length === 0 ? kept : withFixed(kept, subject, members);
  }, scope);
}

export function fixedForRules(
  world: World,
  rules: Modification['rules'],
  reach: Selection | null,
  scope: Scope,
): Scope {
  return fixed(world, [reach, rules], reach === null ? [] : [reach], scope);
}

export function fixedForEvents(world: World, when: EventPattern | readonly EventPattern[], scope: Scope): Scope {
  const classes = listOf(when)
    .flatMap(({ subject, source }) => [subject, source])
    .flatMap((role) => (typeof role === 'object' && 'class' in role ? [role.class] : []));
  return fixed(world, when, classes, scope);
}
