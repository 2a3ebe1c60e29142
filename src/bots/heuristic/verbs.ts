// What each verb means for the one object or player that it is done to.
import { type Entity, isSeat, type ObjectView, type Seat } from '../../engine/index.ts';
import type { Effect, EffectOf, Modification } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import { changeCounters } from './counters.ts';
import { faceUp } from './faces.ts';
import { canAttackNow, type Fighter, fighterOf, has, modified } from './fighter.ts';
import { isBeforeAttacks } from './forecast.ts';
import type { Ledger } from './ledger.ts';
import { amountOf, membersOf, objectsIn, type Reading } from './reading.ts';
import { isLand, type Scene } from './scene.ts';
import { bodyWorth, CARD, cardWorth, permanentWorth } from './worth.ts';

export type EffectOnSubject = Exclude<Extract<Effect, { readonly subject: Subject }>, { readonly do: 'for_each' }>;

/** How much of a game each duration that outlasts the turn is taken to be. */
const FOR_A_WHILE = 0.27;
/** For whatever a Mount does when it attacks while saddled. */
const SADDLED = 1.5;

export function hasSubject(effect: Effect): effect is EffectOnSubject {
  return effect.do !== 'for_each' && effect.do !== 'choose' && 'subject' in effect;
}

/** To its owner, in the zone where it is. */
function offBoardWorth(scene: Scene, card: ObjectView, zone: ObjectView['zone']): number {
  if (zone === 'stack')
    return Math.max(1.5 + card.manaValue, card.power === null ? 0 : 0.8 * permanentWorth(scene, card));
  if (zone === 'hand') return card.owner === scene.me ? cardWorth(scene, card) : 2 + 0.6 * card.manaValue;
  return zone === 'graveyard' ? 0.1 : 0;
}

function move(ledger: Ledger, effect: EffectOf<'move'>, object: ObjectView, actor: Seat): void {
  const { scene } = ledger;
  const { to, enters } = effect;
  if (object.zone === 'battlefield') {
    // A card that goes back to hand costs its owner only time.
    ledger.remove(object, to === 'hand' && object.kind === 'card' ? 0.45 : 1);
    return;
  }
  ledger.credit(object.owner, -offBoardWorth(scene, object, object.zone));
  if (to === 'battlefield') {
    const worth = enters?.face_down ? bodyWorth(enters.face_down) : permanentWorth(scene, object);
    ledger.credit(enters?.controller === 'owner' ? object.owner : actor, worth + (isLand(object) ? 1 : 0));
  } else ledger.credit(object.owner, offBoardWorth(scene, object, to));
}

function grantsMore(before: Fighter, after: Fighter): boolean {
  return (
    after.keywords.length !== before.keywords.length ||
    after.rules.length !== before.rules.length ||
    after.controller !== before.controller
  );
}

function modify(ledger: Ledger, reading: Reading, { change, until }: EffectOf<'modify'>, before: Fighter): void {
  const after = modified(reading, before, change);
  if (until === 'indefinitely' || until === 'source_leaves' || until === 'source_changes_control')
    ledger.changeForGood(before, after);
  else if (until !== 'end_of_turn' && until !== 'end_of_combat') ledger.changeForGood(before, after, FOR_A_WHILE);
  else if (!ledger.canWait || !before.isCreature || !isBeforeAttacks(ledger.scene) || ledger.scene.isAnswering)
    ledger.changeForNow(after);
  else if (after.toughness < before.toughness) ledger.changeForNow(after);
  else if (grantsMore(before, after))
    ledger.changeForNow({ ...after, power: before.power, toughness: before.toughness });
}

/** What an Aura or Equipment does to what it is attached to. */
export function changesToHost({ abilities }: ObjectView): Modification[] {
  return abilities.flatMap((ability) =>
    typeof ability !== 'string' && ability.kind === 'static' && ability.subject === 'attached' ? [ability.change] : [],
  );
}

/** It does not depend on what is attached, so Equipment is never passed back and forth. */
function hostRank({ printedPower, printedToughness, manaValue }: ObjectView): number {
  return (printedPower ?? 0) + 0.1 * (printedToughness ?? 0) + 0.3 * manaValue;
}

function attach(ledger: Ledger, reading: Reading, { to }: EffectOf<'attach'>, attachment: ObjectView): void {
  const [entity] = membersOf(reading, to);
  const host = ledger.fighter(entity ?? -1);
  const changes = changesToHost(attachment);
  const [present] = ledger.scene.objects(attachment.attachedTo === null ? [] : [attachment.attachedTo]);
  if (host === undefined) {
    // An Aura on a player is taken for a curse.
    if (entity !== undefined && isSeat(entity)) ledger.credit(entity, -2 * CARD);
  } else if (present !== undefined) ledger.credit(host.controller, hostRank(host.object) - hostRank(present));
  else if (changes.length === 0) ledger.credit(host.controller, 2 * CARD);
  else {
    const after = changes.reduce((fighter, change) => modified(reading, fighter, change), host);
    ledger.changeForGood(host, after);
    ledger.credit(host.controller, after.power > host.power ? 0.1 * hostRank(host.object) : 0);
  }
}

function fight(ledger: Ledger, [first, second]: readonly (Fighter | undefined)[]): void {
  if (first === undefined || second === undefined) return;
  ledger.damage(first.object.id, second.power, has(second, 'deathtouch'));
  ledger.damage(second.object.id, first.power, has(first, 'deathtouch'));
}

function exchange(ledger: Ledger, [first, second]: readonly (Fighter | undefined)[]): void {
  if (first === undefined || second === undefined) return;
  ledger.changeForGood(first, { ...first, controller: second.controller });
  ledger.changeForGood(second, { ...second, controller: first.controller });
}

function isReadyToRide(scene: Scene, mount: Fighter): boolean {
  return isBeforeAttacks(scene) && canAttackNow(mount) && !mount.object.designations.includes('saddled');
}

function onPermanent(ledger: Ledger, reading: Reading, effect: EffectOnSubject, fighter: Fighter): void {
  const { object, controller, tapped } = fighter;
  switch (effect.do) {
    case 'destroy':
      if (effect.no_regeneration && !object.keywords.includes('indestructible')) ledger.remove(object);
      else if (!has(fighter, 'indestructible')) ledger.destroy(object);
      break;
    case 'sacrifice':
      ledger.remove(object);
      break;
    case 'tap':
    case 'untap':
      if (tapped === (effect.do === 'tap')) break;
      ledger.credit(controller, tapped ? 0.1 : -0.1);
      ledger.changeForNow({ ...fighter, tapped: !tapped });
      break;
    case 'modify':
      modify(ledger, reading, effect, fighter);
      break;
    case 'turn_up':
      if (object.faceDown) ledger.changeForGood(fighter, fighterOf(ledger.scene, faceUp(object)));
      break;
    case 'designate':
      if (effect.designation === 'saddled' && isReadyToRide(ledger.scene, fighter)) ledger.credit(controller, SADDLED);
      break;
    case 'transform':
      ledger.credit(controller, object.transformed ? -CARD : CARD);
      break;
    default:
  }
}

function onCard(ledger: Ledger, effect: EffectOnSubject, card: ObjectView, actor: Seat): void {
  const { scene } = ledger;
  if (effect.do === 'discard' || effect.do === 'counter')
    ledger.credit(card.controller, -offBoardWorth(scene, card, card.zone));
  else if (effect.do === 'copy' || effect.do === 'cast' || effect.do === 'play')
    ledger.credit(actor, offBoardWorth(scene, card, 'stack'));
}

export function doTo(
  ledger: Ledger,
  reading: Reading,
  effect: EffectOnSubject,
  things: readonly Entity[],
  actor: Seat,
): void {
  if (effect.do === 'fight' || effect.do === 'exchange_control') {
    const pair = [...things, ...(effect.with ? membersOf(reading, effect.with) : [])].map((id) => ledger.fighter(id));
    (effect.do === 'fight' ? fight : exchange)(ledger, pair);
  } else if (effect.do === 'damage') {
    const keywords = objectsIn(reading, effect.source ?? 'this').flatMap((source) => source.keywords);
    const amount = Math.floor(amountOf(reading, effect.amount) / (effect.divided ? things.length : 1));
    for (const thing of things) {
      if (isSeat(thing) && keywords.includes('infect')) ledger.poison(thing, amount);
      else ledger.damage(thing, amount, keywords.includes('deathtouch'));
    }
  } else if (effect.do === 'put_counters' || effect.do === 'remove_counters') {
    for (const thing of things) changeCounters(ledger, reading, effect, thing);
  } else {
    for (const object of ledger.scene.objects(things)) {
      const fighter = ledger.fighter(object.id);
      if (effect.do === 'move') move(ledger, effect, object, actor);
      else if (effect.do === 'attach') attach(ledger, reading, effect, object);
      else if (fighter !== undefined) onPermanent(ledger, reading, effect, fighter);
      else onCard(ledger, effect, object, actor);
    }
  }
}
