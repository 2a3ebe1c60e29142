// CR 614 and 615: which replacement and prevention effects could change a proposed event.

import type { Replacer } from '../layers/board.ts';
import { holds, matchesRoles, matchesSubject } from '../query/evaluate.ts';
import { abilitiesOf, scopeOf } from '../query/objects.ts';
import { isOfKind } from '../query/pattern.ts';
import { hasRule } from '../query/rules.ts';
import { spend } from '../state/effort.ts';
import { type GameEvent, kindsOf } from '../state/event.ts';
import { withoutFixedRoles } from '../state/fixed.ts';
import { type Entity, NONE } from '../state/ids.ts';
import { copyScope, NOTHING, newScope, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { enteringAs, enteringUnder } from './placement.ts';
import { changeZones } from './zone-change.ts';

export interface Sight {
  readonly world: World;
  readonly subject: Entity;
}

/** The permanent as it would exist on the battlefield, in a fork of the game (CR 614.12). */
function foresee(world: World, entry: GameEvent): Sight {
  spend(world.state.objects.length >> 3);
  const future = world.fork();
  future.arriving = changeZones(future, [entry])[0] ?? NONE;
  future.restructured();
  return { world: future, subject: future.arriving };
}

export function withOccasion(scope: Scope, event: GameEvent): Scope {
  const next = copyScope(scope);
  const { subject, player, source, amount } = event;
  next.bindings = withoutFixedRoles(scope.bindings);
  next.occasion = { subjects: subject === NONE ? NOTHING : [subject], player, source, amount };
  return next;
}

function isGranted({ state }: World, spell: Entity): boolean {
  return state.lasting.some((each) => each.kind === 'continuous' && each.members.includes(spell));
}

/** "As this is turned face up" is an ability of the face that is not yet up (CR 708.11). */
function turningReplacers(world: World, { subject }: GameEvent): Replacer[] {
  const permanent = objectOf(world.state, subject);
  return permanent.piece.printed.abilities.written.flatMap((replacement, instance) =>
    typeof replacement === 'object' &&
    replacement.kind === 'replacement' &&
    replacement.when.event === 'turn_up' &&
    replacement.when.subject === 'this'
      ? [{ replacement, scope: scopeOf(world, permanent), instance, timestamp: Infinity, floating: null }]
      : [],
  );
}

/** Its own "enters with" and "as this enters" abilities. */
function ownReplacers(world: World, event: GameEvent, sight: () => Sight): readonly Replacer[] {
  const object = objectOf(world.state, event.subject);
  const foreseen = (): Sight['world'] => sight().world;
  const abilities =
    world.board().altersEntering || event.placement.changes.length > 0 || isGranted(world, object.id)
      ? abilitiesOf(foreseen(), objectOf(foreseen().state, sight().subject))
      : enteringAs(object, event.placement)?.abilities;
  if (abilities === undefined || abilities.entering.length === 0) return NOTHING;
  const scope = newScope(object.id, enteringUnder(event), object.x);
  return abilities.entering.map((replacement, instance) => ({
    replacement,
    scope,
    instance,
    timestamp: Infinity,
    floating: null,
  }));
}

function hasApplied({ replacement, scope, instance }: Replacer, event: GameEvent): boolean {
  return event.applied.some(
    (each) => each.replacement === replacement && each.source === scope.source && each.instance === instance,
  );
}

export function isUnpreventable(world: World, damage: GameEvent): boolean {
  return hasRule(world, objectOf(world.state, damage.source), 'damage_cant_be_prevented');
}

/** CR 701.19c */
function canRegenerate(world: World, { manner, subject }: GameEvent): boolean {
  return manner !== 'no_regeneration' && !hasRule(world, objectOf(world.state, subject), 'cant_be_regenerated');
}

/** Oldest first. `entry` is the move that brings the event's subject onto the battlefield, if it is entering. */
export function applicableTo(world: World, event: GameEvent, entry: GameEvent | null): readonly Replacer[] {
  const board = world.board();
  const isEntry = entry === event;
  if (!isEntry && event.kind !== 'turn_up' && !(board.replaced & kindsOf([event]))) return NOTHING;
  let seen: Sight | null = entry === null ? { world, subject: event.subject } : null;
  const sight = (): Sight => {
    seen ??= foresee(world, entry ?? event);
    return seen;
  };
  const appliesTo = (replacer: Replacer, isOwn: boolean): boolean => {
    const { replacement, scope } = replacer;
    const { when } = replacement;
    if (!isOfKind(when, event) || hasApplied(replacer, event) || !matchesRoles(world, when, event, scope)) return false;
    // A pattern that does not speak of entering looks at the object where it is.
    const view = isEntry && when.to === undefined ? { world, subject: event.subject } : null;
    if (
      !isOwn &&
      when.subject !== undefined &&
      !matchesSubject((view ?? sight()).world, when, (view ?? sight()).subject, scope)
    )
      return false;
    // A prevention effect that does something more still applies, and prevents nothing (CR 615.12).
    if (
      replacer.replacement.prevent !== undefined &&
      (replacement.first ?? replacement.instead) === undefined &&
      isUnpreventable(world, event)
    )
      return false;
    if (replacement.regenerate && !canRegenerate(world, event)) return false;
    const seen = withOccasion(scope, event);
    return holds(world, when.while, seen) && holds(world, replacement.if, seen);
  };
  spend(board.replacers.length * (1 + event.applied.length));
  const others = board.replacers
    .filter((replacer) => appliesTo(replacer, false))
    .sort((a, b) => a.timestamp - b.timestamp);
  if (!isEntry && event.kind !== 'turn_up') return others;
  const own = isEntry ? ownReplacers(world, event, sight) : turningReplacers(world, event);
  return [...others, ...own.filter((replacer) => appliesTo(replacer, true))];
}
