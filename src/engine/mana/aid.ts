// CR 702.51, 702.66 and 702.126: objects that are tapped or exiled in place of mana.

import type { ManaCost } from '../../language/mana.ts';
import { makeMana } from '../../language/mana.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import { zoneChange } from '../events/placement.ts';
import { abilitiesOf, characteristicsOf } from '../query/objects.ts';
import { CREATURE, typeMask } from '../state/characteristics.ts';
import { EFFORT, spend } from '../state/effort.ts';
import type { GameEvent } from '../state/event.ts';
import { inManner, newEvent } from '../state/event.ts';
import type { ObjectId, Seat } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { ManaOption, ManaSource } from './solver.ts';

export interface Aid {
  readonly id: ObjectId;
  /** The colours of mana that it stands in for, besides generic mana. */
  readonly colors: number;
  readonly how: 'tap' | 'exile';
}

export const AID_KEYWORDS: readonly KeywordName[] = ['convoke', 'improvise', 'delve'];

/** A type of mana that no symbol asks for. */
const GENERIC = 1 << 8;
const RELUCTANCE = 200;

export function aidsFor(world: World, seat: Seat, spell: GameObject): readonly Aid[] {
  const { keywords } = abilitiesOf(world, spell);
  if (!keywords.some((keyword) => AID_KEYWORDS.includes(keyword))) return NOTHING;
  const { state } = world;
  const convoked = keywords.includes('convoke') ? CREATURE : 0;
  const tappable = convoked | (keywords.includes('improvise') ? typeMask(['artifact']) : 0);
  const tapped = (tappable === 0 ? NOTHING : (world.board().controlled[seat] ?? NOTHING)).flatMap((id): Aid[] => {
    const permanent = objectOf(state, id);
    const { types, colors } = characteristicsOf(world, permanent);
    return permanent.tapped || !(types & tappable) ? [] : [{ id, colors: types & convoked ? colors : 0, how: 'tap' }];
  });
  const buried = keywords.includes('delve') ? playerOf(state, seat).graveyard.filter((id) => id !== spell.id) : NOTHING;
  return [...buried.map((id): Aid => ({ id, colors: 0, how: 'exile' })), ...tapped];
}

/** So that one solver can tell whether a cost can be paid at all. A creature gives its mana or its aid, not both. */
export function withAids(sources: readonly ManaSource[], aids: readonly Aid[]): ManaSource[] {
  const optionsOf = (id: ObjectId): ManaOption[] =>
    aids.filter((aid) => aid.id === id).map(({ colors }) => ({ types: [colors | GENERIC], terms: null, by: 'aid' }));
  const isOwn = ({ pooled }: ManaSource): boolean => pooled < 0;
  const others = aids.filter(({ id }) => !sources.some((source) => isOwn(source) && source.id === id));
  return [
    ...sources.map((source) =>
      isOwn(source) ? { ...source, options: [...source.options, ...optionsOf(source.id)] } : source,
    ),
    ...others.map(({ id }) => ({ id, pooled: -1, options: optionsOf(id), reluctance: RELUCTANCE })),
  ];
}

/** Each cost that could be left once all of these have paid a part of it. */
export function remainders(cost: ManaCost, aids: readonly Aid[]): ManaCost[] {
  let costs = [cost];
  for (const { colors } of aids) {
    const next = costs.flatMap(({ generic, pips }) => [
      ...pips.flatMap((pip, index) => (pip & colors ? [{ generic, x: 0, pips: pips.toSpliced(index, 1) }] : [])),
      ...(generic > 0 ? [{ generic: generic - 1, x: 0, pips }] : []),
    ]);
    spend(EFFORT.record * next.length);
    costs = [...new Map(next.map((left) => [makeMana(left), left])).values()];
  }
  return costs;
}

export function aidEvents(world: World, seat: Seat, aids: readonly Aid[]): GameEvent[] {
  return aids.map(({ id, how }) =>
    inManner(
      how === 'tap' ? newEvent('tap', id, seat, NONE) : zoneChange('move', objectOf(world.state, id), 'exile', seat),
      'cost',
    ),
  );
}
