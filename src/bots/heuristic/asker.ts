// A decision says which object asks, and the bot remembers nothing, so it works out which ability that is.
import type { ObjectId, ObjectView } from '../../engine/index.ts';
import type { Effect, Instructions } from '../../language/ability.ts';
import { targetsOf } from '../../language/targets.ts';
import type { Purpose } from './aim.ts';
import { additionalCosts, readingFor, spellOf } from './plays.ts';
import { naming, type Reading, readingOf } from './reading.ts';
import { type Scene, spelledOut } from './scene.ts';

function listsOf({ effects, modes }: Instructions): readonly (readonly Effect[])[] {
  return modes ?? (effects === undefined ? [] : [effects]);
}

/** The effects, and all that they hold. */
export function nested(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    const inner = 'effects' in effect ? effect.effects : [];
    const branches = effect.do === 'may' ? [effect.if_done, effect.when_done] : [];
    const otherwise = 'otherwise' in effect ? effect.otherwise : [];
    return [effect, ...nested([inner, ...branches, otherwise].flatMap((list) => list ?? []))];
  });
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

function announced(scene: Scene, source: ObjectView): Purpose[] {
  const spell = source.zone === 'battlefield' ? undefined : spellOf(source);
  const casting = { reading: readingFor(scene, source, source.cost), costs: additionalCosts(source) };
  const activations = spelledOut(source.abilities).flatMap((ability) => {
    if (ability.kind !== 'activated') return [];
    const reading = readingFor(scene, source, ability.cost.mana ?? null);
    return listsOf(ability).map((effects) => ({ reading, effects, costs: ability.cost.actions }));
  });
  return [...listsOf(spell ?? {}).map((effects) => ({ ...casting, effects })), ...activations];
}

/** What the source may be choosing targets for. A trigger's question names its first effect. */
export function purposesOf(scene: Scene, id: ObjectId, first: Effect | null): Purpose[] {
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

/** The reading of a spell or ability that is resolving, with its targets. */
export function readingOfSource(scene: Scene, id: ObjectId): Reading {
  const asker = scene.object(id);
  if (!asker?.stack) return readingOf(scene, asker, asker?.controller);
  const { source, modes, targets, x } = asker.stack;
  return modes
    .flatMap(targetsOf)
    .reduce(
      (reading, { name }, index) => naming(reading, name, targets[index] ?? []),
      readingOf(scene, scene.object(source) ?? asker, asker.controller, x),
    );
}
