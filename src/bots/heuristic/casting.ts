// What casting a card in one way would gain, beyond what it is worth to keep.
import type { ObjectView } from '../../engine/index.ts';
import type { Effect, Instructions, TriggeredAbility } from '../../language/ability.ts';
import type { EventPattern } from '../../language/event.ts';
import { type ManaText, manaValue, parseMana } from '../../language/mana.ts';
import { listOf } from '../../language/vocabulary.ts';
import { gainOf } from './aim.ts';
import { changeFrom } from './counters.ts';
import { faceUp, withFace } from './faces.ts';
import { fighterOf, modified } from './fighter.ts';
import { manaAtHand } from './mana.ts';
import { sacrificesItself } from './nesting.ts';
import { sumOf } from './ranking.ts';
import { amountOf, holds, type Reading, readingOf } from './reading.ts';
import { type Scene, spelledOut } from './scene.ts';
import type { Way } from './ways.ts';
import { fighterWorth, permanentWorth } from './worth.ts';

/** How much counts of what comes a turn later. */
const LATER = 0.8;
/** The share of a card that is spent by a cast which leaves another to come, or which is itself the second. */
const HALF_SPENT = 0.45;
/** How much counts of what turning a creature face up would add. */
const UNTURNED = 0.25;

/** The bot reads X as all the mana that it has left. */
export function readingFor(scene: Scene, source: ObjectView | undefined, mana: ManaText | null): Reading {
  const cost = parseMana(mana ?? '{0}');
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

/** A spell is kept for a use that is worth the card, and less patiently when the hand is full or life is short. */
function worthOfKeeping(scene: Scene, card: ObjectView): number {
  const patience = scene.hand.length > 7 || scene.life(scene.me) <= 6 ? 0.5 : 1;
  return patience * (card.subtypes.includes('Aura') ? 1 + 0.6 * card.manaValue : 2 + 0.55 * card.manaValue);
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

function gainOfPermanent(reading: Reading, card: ObjectView): number {
  const { scene } = reading;
  const triggers = triggersOn(reading, ({ to }) => to === 'battlefield');
  const entering = sumOf(triggers, (each) => gainOf({ reading }, each)) + gainOfChapters(reading);
  if (triggers.some(({ effects = [] }) => effects.some(sacrificesItself)))
    return entering - worthOfKeeping(scene, card);
  const isFleeting = epilogueOf(reading, card).length > 0;
  if (!isFleeting) return entering + bodyOnArrival(reading, card);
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
