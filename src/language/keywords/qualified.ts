// The keywords that name a kind of object.
import type { CharacteristicFilter, Filter } from '../axes.ts';
import type { Meaning } from './meaning.ts';
import { atLeast, own } from './meaning.ts';

/** CR 702.16b-f */
export function protection(from: CharacteristicFilter): Meaning[] {
  return [
    own(
      { rule: 'cant_be_targeted', from },
      { rule: 'cant_be_attached', by: from },
      { rule: 'cant_be_blocked', by: from },
    ),
    { kind: 'replacement', when: { event: 'damage', subject: 'this', source: { class: from } }, prevent: 'all' },
  ];
}

/** CR 702.41a */
export function affinity(filter: Filter): Meaning {
  return {
    ...own({ rule: 'cost_change', generic: { per: { ...filter, controller: 'you' }, times: -1 } }),
    zone: 'stack',
  };
}

/** CR 702.14c */
export function landwalk(land: Filter): Meaning {
  return {
    ...own({ rule: 'cant_be_blocked' }),
    while: atLeast(1, { per: { ...land, controller: 'defending_player' } }),
  };
}
