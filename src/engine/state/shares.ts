// What several players each did has one name, and each of them later reads their own share of it:
// "each player discards their hand, then draws that many cards".
import { type Entity, isSeat, type Seat } from './ids.ts';
import { binding, type Scope, withBinding } from './scope.ts';

export function shareName(name: string, seat: Seat): string {
  return `${name} of seat ${seat}`;
}

export function withShare(scope: Scope, name: string, seat: Seat, things: readonly Entity[]): Scope {
  return withBinding(scope, binding(shareName(name, seat), things));
}

/** The scope in which each name that has shares stands for this player's. */
export function ownShares(scope: Scope, seat: Seat): Scope {
  const suffix = shareName('', seat);
  return scope.bindings
    .filter(({ name }) => name.endsWith(suffix))
    .reduce((own, share) => withBinding(own, { ...share, name: share.name.slice(0, -suffix.length) }), scope);
}

/** While one of several players is being dealt with, that one's. */
export function sharesOfEach(scope: Scope): Scope {
  return scope.bindings.length > 0 && isSeat(scope.each) ? ownShares(scope, scope.each) : scope;
}

export function hasShare({ bindings }: Scope, name: string, seat: Seat): boolean {
  const wanted = shareName(name, seat);
  return bindings.some((bound) => bound.name === wanted);
}
