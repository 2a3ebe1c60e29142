// Some words point at whoever has a place just now: "enchanted creature", "defending player", "that player".
// An effect that lasts keeps what they pointed at as it began (CR 608.2h), under names of the engine's own.
import { DEFAULT_TARGET_NAME, type Subject } from '../../language/axes.ts';
import type { Entity } from './ids.ts';
import { type Binding, binding, type Scope, withBinding } from './scope.ts';

export type Shifting = 'attached' | 'defending_player' | Extract<Subject, { controller_of: unknown }>;

function wordFor(subject: Subject): string | null {
  if (typeof subject === 'string') return subject === 'each' ? null : subject;
  if ('target' in subject) return subject.as ?? DEFAULT_TARGET_NAME;
  return 'ref' in subject ? subject.ref : null;
}

/** It begins with the card's own word, by which a written position knows that it is needed. */
function nameOf(subject: Shifting): string | null {
  if (typeof subject === 'string') return `${subject} at first`;
  const word = wordFor(subject.controller_of);
  return word === null ? null : `${word} controller at first`;
}

export function withFixed(scope: Scope, subject: Shifting, members: readonly Entity[]): Scope {
  const name = nameOf(subject);
  return name === null ? scope : withBinding(scope, binding(name, members));
}

export function fixedIn({ bindings }: Scope, subject: Shifting): readonly Entity[] | undefined {
  if (bindings.length === 0) return undefined;
  const name = nameOf(subject);
  return bindings.find((bound) => bound.name === name)?.entities;
}

const OF_AN_EVENT = /^event_\w+ controller at first$/;

/** For a scope that takes on a new event, whose roles are not those of the old one. */
export function withoutFixedRoles(bindings: readonly Binding[]): readonly Binding[] {
  return bindings.length === 0 ? bindings : bindings.filter(({ name }) => !OF_AN_EVENT.test(name));
}
