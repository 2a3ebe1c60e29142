// What casting a card in one way would gain, beyond what it is worth to keep.

import type { ObjectView } from '../../engine/index.ts';
import type { Effect, Instructions, TriggeredAbility } from '../../language/ability.ts';
import type { EventPattern } from '../../language/event.ts';
import { type ManaText, manaValue } from '../../language/mana.ts';
import { listOf } from '../../language/vocabulary.ts';
import { gainOf } from './aim.ts';
import { changeFrom } from './counters.ts';
import { faceUp, withFace } from './faces.ts';
import { fighterOf, modified } from './fighter.ts';
import { combatGain, creaturesIn } from './forecast.ts';
import { costIn, manaAtHand } from './mana.ts';
import { sacrificesItself } from './nesting.ts';
import { sumOf } from './ranking.ts';
import { amountOf, holds, type Reading, readingOf } from './reading.ts';
import { type Role, roleOf } from './roles.ts';
import { type Scene, spelledOut } from './scene.ts';
import type { Way } from './ways.ts';
import { fighterWorth, permanentWorth } from './worth.ts';

/** How much counts of what comes a turn later. */
const LATER = 0.8;
/** The share of a card that is spent by a cast which leaves another to come, or which is itself the second. */
const HALF_SPENT = 0.45;
/** How much counts of what turning a creature face up would add. */
const UNTURNED = 0.25;

/** How much counts of what a creature with haste adds to this turn's attack. */
const HASTE = 0.4;
/** What keeping a spell is worth: so much, and so much for each mana that it costs. */
const KEEPING: Record<Role, readonly [number, number]> = {
  removal: [2, 0.45],
  trick: [3.2, 0.3],
  aura: [0.5, 0.6],
  other: [0.9, 0.4],
};
/** Dearer removal can deal with better creatures, so it is kept for them while the bot is calm. */
const PREMIUM = { manaValue: 3, worth: 3 } as const;
const CALM = { life: 14, lead: -7 } as const;

/** The bot reads X as all the mana that it has left. */
export function readingFor(scene: Scene, source: ObjectView | undefined, mana: ManaText | null): Reading {
  const cost = costIn(mana ?? '{0}');
  const x = cost.x === 0 ? 0 : Math.max(0, Math.floor((manaAtHand(scene).length - manaValue(cost)) / cost.x));
  return readingOf(scene, source, scene.me, x);
}

/** An Aura spell targets what it will enchant (CR 303.4a). */
export function spellOf({ abilities }: ObjectView): Instructions | undefined {
  for (const ability of abilities) {
    if (typeof ability === 'string') continue;
    if (ability.kind === 'spell') return ability;
    if (ability.kind === 'enchant')
      return { effects: [{ do: 'attach', subject: 'this', to: { target: ability.what } }] };
  }
  return undefined;
}

function ownEvents({ when }: TriggeredAbility): readonly EventPattern[] {
  return 'state' in when ? [] : listOf(when).filter(({ subject }) => subject === 'this');
}

/** The triggers of `self` that such an event of its own would set off. */
export function triggersOn(reading: Reading, test: (event: EventPattern) => boolean): TriggeredAbility[] {
  return spelledOut(reading.self?.abilities ?? [])
    .filter((each) => each.kind === 'triggered')
    .filter((each) => ownEvents(each).some(test) && holds(reading, each.if));
}

function gainOfChapters(reading: Reading): number {
  return sumOf(
    triggersOn(reading, ({ counter }) => counter === 'lore'),
    (chapter) => LATER ** (ownEvents(chapter)[0]?.reaches ?? 1) * gainOf({ reading }, chapter),
  );
}

/** What a keyword has happen as the spell resolves: buyback's return, or the end of a dash. */
function epilogueOf(reading: Reading, { abilities }: ObjectView): Effect[] {
  return spelledOut(abilities).flatMap((each) =>
    each.kind === 'epilogue' && holds(reading, each.if) ? each.effects : [],
  );
}

/** The bot has life to spare and is not far behind on the board, so it can wait for a better target. */
function isCalm(scene: Scene): boolean {
  const lead = sumOf(creaturesIn(scene), ({ controller, worth }) => scene.side(controller) * worth);
  return scene.life(scene.me) >= CALM.life && lead >= CALM.lead;
}

/** A spell is kept for a use that is worth the card, and less patiently when the hand is full or life is short. */
export function worthOfKeeping(scene: Scene, card: ObjectView): number {
  const patience = scene.hand.length > 7 || scene.life(scene.me) <= 6 ? 0.5 : 1;
  const role = roleOf(card.abilities);
  const [flat, perMana] = KEEPING[role];
  const isPremium = role === 'removal' && card.manaValue >= PREMIUM.manaValue && isCalm(scene);
  return patience * (flat + perMana * card.manaValue + (isPremium ? PREMIUM.worth : 0));
}

function isSecondLegend(scene: Scene, { supertypes, name }: ObjectView): boolean {
  return supertypes.includes('legendary') && scene.controlledBy(scene.me).some((other) => other.name === name);
}

function bodyOnArrival(reading: Reading, card: ObjectView): number {
  const { scene, x } = reading;
  const changes = spelledOut(card.abilities)
    .flatMap((each) =>
      each.kind === 'replacement' && each.when.subject === 'this' && holds(reading, each.if)
        ? (each.enters?.counters ?? [])
        : [],
    )
    .flatMap(({ counter, amount }) => changeFrom(counter, amountOf(reading, amount)) ?? []);
  const body = fighterWorth(
    changes.reduce((fighter, change) => modified(reading, fighter, change), fighterOf(scene, card)),
  );
  if (card.faceDown) return body + UNTURNED * Math.max(0, permanentWorth(scene, faceUp(card)) - body);
  // A creature whose size is yet to be settled looks dead in the hand.
  return body || 1.5 * (card.manaValue + x);
}

/** Of the attack that a creature with haste could join. */
function gainOfHaste(scene: Scene, card: ObjectView): number {
  if (card.power === null || !card.keywords.includes('haste') || !scene.isSorceryTime) return 0;
  return HASTE * Math.max(0, combatGain(scene, new Map([[card.id, fighterOf(scene, card)]])));
}

function gainOfPermanent(reading: Reading, card: ObjectView): number {
  const { scene } = reading;
  const triggers = triggersOn(reading, ({ to }) => to === 'battlefield');
  const entering = sumOf(triggers, (each) => gainOf({ reading }, each)) + gainOfChapters(reading);
  if (triggers.some(({ effects = [] }) => effects.some(sacrificesItself)))
    return entering - worthOfKeeping(scene, card);
  const isFleeting = epilogueOf(reading, card).length > 0;
  if (!isFleeting) return entering + bodyOnArrival(reading, card) + gainOfHaste(scene, card);
  return scene.view.step === 'main1' ? entering + 0.5 * (card.paid.includes('warp') ? 0 : (card.power ?? 0)) : 0;
}

export function gainOfCasting(scene: Scene, { spell: card, mana, actions }: Way): number {
  if (isSecondLegend(scene, card)) return 0;
  const reading = readingFor(scene, card, mana);
  const spell = spellOf(card);
  const onCast = sumOf(
    triggersOn(reading, ({ event }) => event === 'cast'),
    (each) => gainOf({ reading }, each),
  );
  const gain = onCast + gainOf({ reading, costs: actions, canWait: card.types.includes('instant') }, spell ?? {});
  if (spell === undefined) return gain + gainOfPermanent(reading, card);
  const isPrelude = card.subtypes.includes('Adventure') || card.paid.includes('bestow');
  const front = isPrelude && card.definition ? withFace(card, card.definition) : null;
  const isPartly = front !== null || card.zone === 'graveyard' || epilogueOf(reading, card).length > 0;
  const net = gain - (isPartly ? HALF_SPENT : 1) * worthOfKeeping(scene, card);
  // An Adventure or a bestowed Aura leaves the creature to come, and casting that first would forfeit it.
  return front !== null && net > 0 ? net + LATER * permanentWorth(scene, front) : net;
}
