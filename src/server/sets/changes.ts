// What an owner's change does to a set. It is refused if what it was made from is no longer there.
import { InputError } from '../../input/input-error.ts';
import type { SetChange } from '../../protocol/wire/sets.ts';
import { renamed, withCard, withoutCard } from '../../sets/edit.ts';
import { type CustomSet, fingerprintOf, type SetCard } from '../../sets/set.ts';
import { Refusal } from '../refusal.ts';
import type { Contents } from './contents.ts';
import type { Press } from './press.ts';

function cardIn({ cards }: CustomSet, fingerprint: string): SetCard {
  const card = cards.find((each) => fingerprintOf(each) === fingerprint);
  if (card !== undefined) return card;
  throw new Refusal('stale', 'That card has been changed or removed in another window, so this change was not saved.');
}

function changed(set: CustomSet, change: Exclude<SetChange, { type: 'put' }>): CustomSet {
  switch (change.type) {
    case 'remove':
      return withoutCard(set, cardIn(set, change.card));
    case 'rarity': {
      const old = cardIn(set, change.card);
      return withCard(set, { ...old, rarity: change.rarity }, old);
    }
    case 'rename':
      if (change.from.name !== set.name || change.from.code !== set.code)
        throw new Refusal('stale', 'The set has been renamed in another window, so this name was not saved.');
      return renamed(set, change.to.name, change.to.code);
  }
}

export async function editFor(change: SetChange, press: Press): Promise<(contents: Contents) => Contents> {
  if (change.type !== 'put') return ({ set, proofs }) => ({ set: changed(set, change), proofs });
  const proven = await press.prove({ manuscript: { json: change.definition }, invented: [] });
  if ('reason' in proven)
    throw new InputError([{ message: 'That card cannot be played.' }, { message: proven.reason }]);
  const { definition, proof } = proven;
  const { rarity, replaces } = change;
  return ({ set, proofs }) => ({
    set: withCard(set, { rarity, definition }, replaces === undefined ? undefined : cardIn(set, replaces)),
    proofs: new Map(proofs).set(definition, proof),
  });
}
