// A decision says which object asks, and the bot remembers nothing, so it works out which ability that is.
import type { ObjectId, ObjectView } from '../../engine/index.ts';
import type { Effect, Instructions } from '../../language/ability.ts';
import type { Purpose } from './aim.ts';
import { bestWay } from './budget.ts';
import { readingFor, spellOf } from './casting.ts';
import { facesOf } from './faces.ts';
import { nested } from './nesting.ts';
import { readingOf } from './reading.ts';
import { type Scene, spelledOut } from './scene.ts';
import type { Way } from './ways.ts';
import { waysToCast } from './ways.ts';

function listsOf({ effects, modes }: Instructions): readonly (readonly Effect[])[] {
  return modes ?? (effects === undefined ? [] : [effects]);
}

/** A restored game has equal effects rather than the same ones. */
export function isSame(a: Effect | undefined, b: Effect | null): boolean {
  return a === b || (a?.do === b?.do && JSON.stringify(a) === JSON.stringify(b));
}

function laterTriggers(effects: readonly Effect[]): (readonly Effect[])[] {
  return nested(effects).flatMap((effect) => {
    if (effect.do === 'may') return effect.when_done === undefined ? [] : [effect.when_done];
    return effect.do === 'reflexive' || effect.do === 'delay' ? [effect.effects] : [];
  });
}

function castings(scene: Scene, card: ObjectView): Purpose[] {
  const ways = card.zone === 'battlefield' ? [] : waysToCast(scene, card);
  const intended = bestWay(scene, card, ways);
  // The bot may have misjudged which faces it could cast.
  const others = facesOf(card).map((spell): Way => ({ spell, mana: spell.cost ?? '{0}', actions: [] }));
  return (
    intended === undefined ? [] : [intended, ...others.filter(({ spell }) => spell.name !== intended.spell.name)]
  ).flatMap((way) =>
    listsOf(spellOf(way.spell) ?? {}).map((effects) => ({
      reading: readingFor(scene, way.spell, way.mana),
      effects,
      costs: way.actions,
      isUnlikely: way !== intended,
    })),
  );
}

function announced(scene: Scene, source: ObjectView): Purpose[] {
  const activations = spelledOut(source.abilities).flatMap((ability) => {
    if (ability.kind !== 'activated') return [];
    const reading = readingFor(scene, source, ability.cost.mana ?? null);
    return listsOf(ability).map((effects) => ({ reading, effects, costs: ability.cost.actions }));
  });
  return [...castings(scene, source), ...activations];
}

/** What the source may be choosing targets for. A trigger's question names its first effect. */
export function purposesOf(scene: Scene, id: ObjectId | null, first: Effect | null): Purpose[] {
  const source = scene.object(id);
  if (source === undefined) return [];
  const reading = readingOf(scene, source);
  const abilities = spelledOut(source.abilities);
  const lists = abilities.flatMap((each) => ('effects' in each || 'modes' in each ? listsOf(each) : []));
  if (first === null) {
    const modal = abilities.flatMap((ability) => (ability.kind === 'triggered' ? (ability.modes ?? []) : []));
    return [...announced(scene, source), ...modal.map((effects) => ({ reading, effects }))];
  }
  const known = [...lists, ...laterTriggers(lists.flat())].find((effects) => isSame(effects[0], first));
  return [{ reading, effects: known ?? [first] }];
}
