// "Why can't I?", for each of a seat's cards that the decision leaves out.
import type {
  AttackDecision,
  Decision,
  Entity,
  Game,
  ObjectId,
  ObjectView,
  PriorityDecision,
  Seat,
  View,
} from '../../engine/index.ts';
import { meaningsOf } from '../../language/keywords.ts';
import { isManaAbility } from '../../language/mana-abilities.ts';
import type { RuleKind } from '../../language/rule.ts';
import { isInReach, otherFaceOf } from '../faces.ts';
import type { Voice } from '../voice.ts';
import { entityName } from '../voice.ts';
import { objectPlayed, type Play } from './offers.ts';
import { byNature } from './wording.ts';

type Reasons = Record<string, string>;

function objectsIn(ids: readonly ObjectId[], view: View): ObjectView[] {
  return ids.map((id) => view.objects[id]).filter((object) => object !== undefined);
}

export function creaturesOf(seat: Seat, view: View): ObjectView[] {
  return objectsIn(view.battlefield, view).filter(({ controller, power }) => controller === seat && power !== null);
}

function imposer({ effects }: ObjectView, kind: RuleKind): string | undefined {
  return effects.find(({ change }) => change.rules?.some(({ rule }) => rule === kind))?.source;
}

function hasOwnRule({ abilities }: ObjectView, kind: RuleKind): boolean {
  return abilities
    .flatMap(meaningsOf)
    .some(
      (each) =>
        each.kind === 'static' && each.subject === 'this' && each.change.rules?.some(({ rule }) => rule === kind),
    );
}

/** What the view shows to stand in the way. Only the engine's decision is the last word. */
export function attackObstacle(creature: ObjectView): string | null {
  if (creature.tapped) return 'It is tapped.';
  const ignoresDefender = imposer(creature, 'ignore_keyword') !== undefined || hasOwnRule(creature, 'ignore_keyword');
  if (creature.keywords.includes('defender') && !ignoresDefender) return 'It has defender.';
  if (creature.sick) return 'It is summoning sick: you have not controlled it since your turn began.';
  const source = imposer(creature, 'cant_attack');
  return source === undefined ? null : `${source} says that it cannot attack.`;
}

function whyNotAttack(creature: ObjectView): string {
  const fallback = creature.keywords.includes('defender')
    ? 'It has defender.'
    : 'Its own text says that it cannot attack now.';
  return attackObstacle(creature) ?? fallback;
}

function whyNotBlock(creature: ObjectView, attackers: readonly ObjectView[]): string {
  if (creature.tapped) return 'It is tapped.';
  const source = imposer(creature, 'cant_block');
  if (source !== undefined) return `${source} says that it cannot block.`;
  const isGrounded = !creature.keywords.includes('flying') && !creature.keywords.includes('reach');
  if (isGrounded && attackers.every(({ keywords }) => keywords.includes('flying')))
    return 'Every attacker has flying, and it has neither flying nor reach.';
  if (creature.keywords.includes('shadow')) return 'It has shadow, so it can block only creatures with shadow.';
  return hasOwnRule(creature, 'cant_block')
    ? 'Its own text says that it cannot block these attackers.'
    : 'None of the attackers can be blocked by it.';
}

/** A mana ability needs explaining only when the permanent has nothing else. */
const worthExplaining = byNature(({ activated }) => {
  const hasOthers = !activated.every(isManaAbility);
  return [...activated.entries()].filter(([, each]) => !(hasOthers && isManaAbility(each)));
});

function activationsOf(object: ObjectView): Play[] {
  return worthExplaining(object)
    .filter(([, each]) => object.zone === 'battlefield' || 'zone' in each)
    .map(([ability]) => ({ kind: 'activate', source: object.id, ability }));
}

/** A double-faced card may be both a land and a spell. */
export function castsOf(card: ObjectView): Play[] {
  const other = otherFaceOf(card);
  const faces = other?.role === 'modal' || other?.role === 'adventure' ? [card, other.face] : [card];
  const kinds = new Set(faces.map(({ types }) => (types.includes('land') ? 'play' : 'cast')));
  return [...kinds].map((kind) => ({ kind, card: card.id }));
}

function playsOf(object: ObjectView): Play[] {
  const isCastable = object.zone === 'hand' || (object.zone === 'command' && object.isCommander) || isInReach(object);
  return isCastable ? castsOf(object) : activationsOf(object);
}

function atPriority({ seat, actions }: PriorityDecision, game: Game, view: View): Reasons {
  const offered = new Set(actions.filter((action) => action.kind !== 'pass').map(objectPlayed));
  const { hand = [], graveyard = [], library = [] } = view.players[seat] ?? {};
  const reasons: Reasons = {};
  const elsewhere = [...graveyard, ...view.exile, ...library.map(({ id }) => id)];
  for (const object of objectsIn([...hand, ...view.command, ...view.battlefield, ...elsewhere], view)) {
    if (object.controller !== seat || offered.has(object.id)) continue;
    const problems = playsOf(object)
      .map((play) => game.whyNot(seat, play))
      .filter((problem, at, all) => problem !== null && all.indexOf(problem) === at);
    if (problems.length > 0) reasons[object.id] = problems.join(' ');
  }
  return reasons;
}

function forCreatures(
  creatures: readonly ObjectView[],
  able: readonly { readonly id: ObjectId }[],
  why: (creature: ObjectView) => string,
): Reasons {
  const ids = new Set(able.map(({ id }) => id));
  return Object.fromEntries(creatures.filter(({ id }) => !ids.has(id)).map((each) => [each.id, why(each)]));
}

function barriers({ attackers }: AttackDecision, view: View, voice: Voice): Reasons {
  const names = (defenders: readonly Entity[]): string =>
    defenders.map((each) => entityName(each, view, voice)).join(' or ');
  return Object.fromEntries(
    attackers.flatMap(({ id, barred = [] }) =>
      barred.length === 0 ? [] : [[id, `It cannot attack ${names(barred)}.`]],
    ),
  );
}

export function whyNot(decision: Decision, game: Game, view: View, voice: Voice): Reasons {
  if (decision.kind === 'priority') return atPriority(decision, game, view);
  if (decision.kind === 'attack')
    return {
      ...forCreatures(creaturesOf(decision.seat, view), decision.attackers, whyNotAttack),
      ...barriers(decision, view, voice),
    };
  if (decision.kind !== 'block') return {};
  const attackers = decision.attackers.flatMap(({ id }) => view.objects[id] ?? []);
  return forCreatures(creaturesOf(decision.seat, view), decision.blockers, (each) => whyNotBlock(each, attackers));
}
