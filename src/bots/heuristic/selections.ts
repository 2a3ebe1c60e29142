// The bot's answer to each reason for picking objects or players.

import { type Entity, isSeat, type ObjectView, type SelectDecision, type SelectGroup } from '../../engine/index.ts';
import { parseMana } from '../../language/mana.ts';
import { type TargetDeclaration, targetsOf } from '../../language/targets.ts';
import { type Aim, aim, expectedGroup, type Purpose } from './aim.ts';
import { purposesOf } from './asker.ts';
import { bestWay, rivalPlays } from './budget.ts';
import { doomedIn, volleyOf } from './burn.ts';
import { gainOfDoing } from './choices.ts';
import { crewFor } from './crew.ts';
import { keepingWorth, leastWanted } from './hand.ts';
import { colorsOf, manaAtHand, shortfall } from './mana.ts';
import { gainOfSequel } from './offers.ts';
import { bestOf, ranked, sumOf, worthPicking } from './ranking.ts';
import { readingOf, readingOfSource } from './reading.ts';
import type { Scene } from './scene.ts';
import { changesToHost, hasSubject } from './verbs.ts';
import { waysToCast } from './ways.ts';
import { CARD, permanentWorth } from './worth.ts';

/** A creature whose tapping loses less than this has nothing to do this turn. */
const IDLE = 0.2;

type Picks = readonly (readonly Entity[])[];

function pickBy({ options, min, max }: SelectGroup, score: (entity: Entity) => number): Entity[] {
  return worthPicking(options, min, max, score).map(({ item }) => item);
}

function byObject(scene: Scene, score: (object: ObjectView) => number): (entity: Entity) => number {
  return (entity) => sumOf(scene.objects([entity]), score);
}

/** For an effect that the bot cannot read: most that pick something do it harm. */
function hostility(scene: Scene): (entity: Entity) => number {
  const ofObject = byObject(scene, (object) => -scene.side(object.controller) * permanentWorth(scene, object));
  return (entity) => (isSeat(entity) ? -scene.side(entity) / Math.max(1, scene.life(entity)) : ofObject(entity));
}

/** How many options the group and the declaration disagree about. */
function mismatch({ reading }: Purpose, declaration: TargetDeclaration, { options }: SelectGroup): number {
  const expected = new Set(expectedGroup(reading, declaration).options);
  const shared = options.filter((option) => expected.has(option)).length;
  return options.length + expected.size - 2 * shared;
}

/** Of the purposes that fit the groups best, the bot had the one that gains most in mind. */
function likeliest(
  readings: readonly { purpose: Purpose; declarations: readonly TargetDeclaration[] }[],
  groups: readonly SelectGroup[],
): Aim | undefined {
  const misfits = readings.map(
    ({ purpose, declarations }) =>
      (purpose.isUnlikely ? 0.5 : 0) +
      sumOf([...groups.entries()], ([index, group]) =>
        declarations[index] ? mismatch(purpose, declarations[index], group) : 0,
      ),
  );
  const aims = readings
    .filter((_, index) => misfits[index] === Math.min(...misfits))
    .map(({ purpose, declarations }) => aim(purpose, declarations, groups));
  return bestOf(aims, ({ gain }) => gain);
}

function pickTargets(scene: Scene, purposes: readonly Purpose[], groups: readonly SelectGroup[]): Picks {
  const declared = purposes.map((purpose) => ({ purpose, declarations: targetsOf(purpose.effects) }));
  const whole = declared.filter(({ declarations }) => declarations.length === groups.length);
  // Several modes, or one group for each player, or groups that are asked for one at a time.
  const single = declared.flatMap(({ purpose, declarations }) =>
    declarations.map((declaration) => ({ purpose, declarations: [declaration] })),
  );
  return (
    likeliest(whole, groups)?.picks ??
    groups.map((group) => likeliest(single, [group])?.picks[0] ?? pickBy(group, hostility(scene)))
  );
}

/** Each spell of a lethal volley goes to the player, though none is lethal alone. */
function finishingPicks(scene: Scene, { source, groups }: SelectDecision): Picks | undefined {
  const victim = doomedIn(scene);
  if (victim === undefined || !volleyOf(scene).some(({ id }) => id === source)) return undefined;
  const isOpen = groups.every(({ options, min }) => min <= 1 && options.includes(victim));
  return isOpen ? groups.map(() => [victim]) : undefined;
}

function copiedSpells(scene: Scene): Purpose[] {
  const spell = scene.objects(scene.view.stack).findLast(({ kind, stack }, index, all) => {
    return kind !== 'ability' && index < all.length - 1 && (stack?.targets.length ?? 0) > 0;
  });
  const reading = readingOf(scene, spell, scene.me, spell?.stack?.x);
  return (spell?.stack?.modes ?? []).map((effects) => ({ reading, effects }));
}

function pickForEffect(scene: Scene, decision: SelectDecision, group: SelectGroup): Entity[] {
  const { effect, source, optional } = decision;
  if (effect === null || !hasSubject(effect))
    return pickBy(
      group,
      byObject(scene, (each) => permanentWorth(scene, each)),
    );
  const reading = readingOfSource(scene, source);
  const score = (entity: Entity): number => gainOfDoing(reading, effect, [entity], scene.me);
  const { subject } = effect;
  const power = typeof subject !== 'string' && 'choose' in subject ? subject.total_power : undefined;
  if (power !== undefined) return crewFor(scene, group.options, power, score);
  const picks = worthPicking(group.options, group.min, group.max, score);
  const declines = optional && sumOf(picks, (pick) => pick.score) + gainOfSequel(scene, decision) < 0;
  return declines ? [] : picks.map(({ item }) => item);
}

function pickHost(scene: Scene, { source }: SelectDecision, group: SelectGroup): Entity[] {
  const aura = scene.object(source);
  if (aura === undefined || changesToHost(aura).length === 0) return pickBy(group, hostility(scene));
  const reading = readingOf(scene, aura);
  return pickBy(group, (host) =>
    gainOfDoing(
      { ...reading, named: { host: [host] } },
      { do: 'attach', subject: 'this', to: { ref: 'host' } },
      [aura.id],
      scene.me,
    ),
  );
}

/** As few as must help, and those that are missed least. More help if that frees mana for another spell. */
function pickHelp(scene: Scene, { source }: SelectDecision, { options, min, max }: SelectGroup): readonly Entity[] {
  const card = scene.object(source);
  const way = card && bestWay(scene, card, waysToCast(scene, card));
  if (card === undefined || way === undefined) return options.slice(0, min);
  const reading = readingOf(scene, card);
  const helpers = ranked(scene.objects(options), ({ id, zone }) =>
    zone === 'battlefield' ? gainOfDoing(reading, { do: 'tap', subject: 'this' }, [id], scene.me) : 0,
  );
  const idle = rivalPlays(scene, card).some(({ gain }) => gain > 0)
    ? helpers.filter(({ score }) => score > -IDLE).length
    : 0;
  const pays = (some: readonly ObjectView[]): boolean =>
    shortfall([...manaAtHand(scene), ...some.map(colorsOf)], [way.mana]) === 0;
  const generous = Math.max(min, Math.min(idle, max, parseMana(way.mana).generic));
  const picks = helpers.slice(0, generous).map(({ item }) => item);
  return pays(picks) ? picks.map(({ id }) => id) : options.slice(0, min);
}

/** Something lasts for as long as it stays tapped. */
function sustainsAnEffect(scene: Scene, { name }: ObjectView): boolean {
  return scene.permanents.some(({ effects }) =>
    effects.some(({ source, until }) => until === 'source_untaps' && source === name),
  );
}

export function choosePicks(scene: Scene, decision: SelectDecision): Picks {
  const { reason, groups, source, effect } = decision;
  const each = (score: (object: ObjectView) => number): Picks =>
    groups.map((group) => pickBy(group, byObject(scene, score)));
  switch (reason) {
    case 'targets':
      return finishingPicks(scene, decision) ?? pickTargets(scene, purposesOf(scene, source, effect), groups);
    case 'new_targets':
      return pickTargets(scene, copiedSpells(scene), groups);
    case 'cost':
    case 'effect':
      return groups.map((group) => pickForEffect(scene, decision, group));
    case 'enchant':
      return groups.map((group) => pickHost(scene, decision, group));
    case 'search':
      return each((card) => Math.max(0.01, keepingWorth(scene, card)));
    case 'scry':
    case 'surveil':
      return each((card) => CARD - keepingWorth(scene, card));
    case 'copy':
    case 'legend':
    case 'next':
      return each((object) => permanentWorth(scene, object));
    case 'opening':
      return each(() => 1);
    case 'help':
      return groups.map((group) => pickHelp(scene, decision, group));
    case 'stay_tapped':
      return each((object) => Number(sustainsAnEffect(scene, object)));
    case 'defender':
      return groups.map((group) => pickBy(group, hostility(scene)));
    case 'hand_size':
    case 'mulligan':
      return groups.map(({ options, min }) => leastWanted(scene, options, min));
  }
}
