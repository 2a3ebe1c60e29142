import {
  isObject,
  type ObjectView,
  type Outcome,
  type PlayerView,
  type StackView,
  type View,
} from '../../engine/index.ts';
import { capitalised } from '../../input/wording.ts';
import { isInReach, isWholeSplit, otherFaceOf } from '../faces.ts';
import { keywordLabels, marksOf } from '../labels.ts';
import { narrateOutcome } from '../narrate.ts';
import { entityName, listed, NAMELESS, NAMELESS_SPELL, seatDoes, tallied, type Voice } from '../voice.ts';
import type { WireFace } from '../wire/card.ts';
import type { WireObject, WirePlayer, WireResult, WireView } from '../wire/view.ts';
import { TITLE_NAMES } from '../wire/words.ts';
import { customAmong } from './custom.ts';
import { presentEffects } from './effects.ts';
import { type CardLookup, currentFace, presentOther, printedFace } from './face.ts';
import { asSentence, byNature, glossaryOf, rulesOf } from './wording.ts';

/** CR 903.8 */
const TAX_PER_CAST = 2;

function announcement(object: ObjectView, { ability }: StackView, voice: Voice): string {
  const { kind, name, controller, paid } = object;
  const marks = paid.length === 0 ? [] : marksOf({ ...object, everyCreatureType: false });
  const what = name || (kind === 'ability' ? NAMELESS : NAMELESS_SPELL);
  if (kind !== 'ability')
    return `${seatDoes(controller, kind === 'copy' ? 'copy' : 'cast', voice)} ${what}${marks.length > 0 ? ` (${listed(marks)})` : ''}`;
  const isActivated = typeof ability === 'object' && ability?.kind === 'activated';
  return isActivated ? `${seatDoes(controller, 'activate', voice)} ${what}` : `${what} triggers`;
}

function presentStack(object: ObjectView, view: View, voice: Voice): WireObject['stack'] {
  const { stack } = object;
  if (stack === null) return null;
  const targets = stack.targets.flat();
  const names = tallied(targets.map((target) => entityName(target, view, voice)));
  const x = stack.x > 0 ? ` with X = ${stack.x}` : '';
  const targeting = targets.length > 0 ? `, targeting ${listed(names)}` : '';
  return {
    sentence: capitalised(`${announcement(object, stack, voice)}${x}${targeting}`),
    does: rulesOf(object, view).map(asSentence).join(' '),
    source: isObject(stack.source) ? stack.source : object.id,
    targets,
  };
}

/** An ability has no characteristics (CR 113.7), so it is drawn with its text and its source's colours. */
function abilityFace(object: ObjectView, view: View): Partial<WireFace> {
  return {
    typeLine: 'Ability',
    colors: [...(view.objects[object.stack?.source ?? object.id]?.colors ?? [])],
    text: rulesOf(object, view).map((line) => ({ line, granted: false })),
  };
}

function faceOf(object: ObjectView, view: View, cardNamed: CardLookup): WireFace {
  if (object.definition !== null && isWholeSplit(object)) return printedFace(object.definition);
  const face = currentFace(object, cardNamed);
  if (object.kind === 'ability') return { ...face, ...abilityFace(object, view) };
  return object.kind === 'emblem' ? { ...face, name: object.name || 'Emblem', typeLine: 'Emblem' } : face;
}

function taxOn({ isCommander, zone, owner, card }: ObjectView, { players }: View): number {
  if (!isCommander || zone !== 'command') return 0;
  return TAX_PER_CAST * (players[owner]?.commanders.find(({ name }) => name === card)?.casts ?? 0);
}

const keywordsOn = byNature(keywordLabels);
const ownGlossary = byNature((object) => glossaryOf(object, undefined));

function presentObject(object: ObjectView, view: View, voice: Voice, cardNamed: CardLookup): WireObject {
  const other = otherFaceOf(object);
  const face = faceOf(object, view, cardNamed);
  const { back, layout } = presentOther(other);
  return {
    id: object.id,
    kind: object.kind,
    zone: object.zone,
    departed: object.departed,
    owner: object.owner,
    controller: object.controller,
    card: object.card,
    keywords: keywordsOn(object),
    glossary: other === null ? ownGlossary(object) : glossaryOf(object, other.face),
    marks: marksOf(object),
    inReach: isInReach(object),
    power: object.power,
    toughness: object.toughness,
    isCommander: object.isCommander,
    tax: taxOn(object, view),
    tapped: object.tapped,
    sick: object.sick,
    faceDown: object.faceDown,
    transformed: object.transformed,
    damage: object.damage,
    counters: [...object.counters],
    attachedTo: object.attachedTo,
    ...(object.exiledWith !== null && { exiledWith: object.exiledWith }),
    isAttacking: object.isAttacking,
    attacking: object.attacking,
    blocked: object.blocked,
    blocking: [...object.blocking],
    chosen: [...object.chosen],
    effects: presentEffects(object.effects, object),
    stack: presentStack(object, view, voice),
    name: face.name,
    cost: face.cost,
    manaValue: object.manaValue,
    colors: face.colors,
    types: face.types,
    typeLine: face.typeLine,
    text: face.text,
    produces: face.produces,
    printedPower: face.printedPower,
    printedToughness: face.printedToughness,
    printedLoyalty: face.printedLoyalty,
    back,
    layout,
  };
}

function presentPlayer(player: PlayerView): WirePlayer {
  const { seat, life, lost, mulligans, handSize, librarySize } = player;
  return {
    seat,
    life,
    lost,
    counters: [...player.counters],
    titles: player.titles.map((title) => TITLE_NAMES[title]),
    pool: [...player.pool],
    effects: presentEffects(player.effects),
    commanders: player.commanders.map(({ name, casts, damage }) => ({
      name,
      tax: TAX_PER_CAST * casts,
      damage: [...damage],
    })),
    mulligans,
    handSize,
    librarySize,
    hand: [...player.hand],
    library: [...player.library],
    graveyard: [...player.graveyard],
  };
}

function presentOutcome(outcome: Outcome, voice: Voice): WireResult {
  const winner = outcome.kind === 'win' ? outcome.winner : null;
  return { kind: outcome.kind, winner, text: narrateOutcome(outcome, voice) };
}

/** The portraits that are made from their object alone, and so serve everyone at a table who sees just that. */
export type Gallery = Map<ObjectView, WireObject>;

/** Presents the objects of one view, each once and only when it is asked for. */
export class Portraits {
  readonly view: View;
  readonly objects: readonly ObjectView[];
  readonly isCustom: (object: ObjectView) => boolean;
  readonly #voice: Voice;
  readonly #cardNamed: CardLookup;
  readonly #made = new Map<ObjectView, WireObject>();
  readonly #gallery: Gallery;

  constructor(view: View, voice: Voice, cardNamed: CardLookup, gallery: Gallery = new Map()) {
    this.#gallery = gallery;
    this.view = view;
    this.objects = Object.values(view.objects);
    this.isCustom = customAmong(this.objects, cardNamed);
    this.#voice = voice;
    this.#cardNamed = cardNamed;
  }

  of(object: ObjectView): WireObject {
    const isCustom = this.isCustom(object);
    const made = isCustom || dependsOnView(object) ? this.#made : this.#gallery;
    const known = made.get(object);
    if (known !== undefined) return known;
    const shown = presentObject(object, this.view, this.#voice, this.#cardNamed);
    if (isCustom) shown.isCustom = true;
    made.set(object, shown);
    return shown;
  }

  all(): WireObject[] {
    return this.objects.map((object) => this.of(object));
  }
}

/** Besides whether it is custom, more of the view than the object itself goes into its portrait. */
export function dependsOnView({ stack, kind, isCommander, zone }: ObjectView): boolean {
  return stack !== null || kind === 'ability' || (isCommander && zone === 'command');
}

function byId(objects: readonly WireObject[]): WireView['objects'] {
  return Object.fromEntries(objects.map((object) => [object.id, object]));
}

/** Field by field, so that nothing which is added to the engine's view is sent unawares. */
export function presentBoard(view: View, voice: Voice): Omit<WireView, 'objects'> {
  return {
    turn: view.turn,
    active: view.active,
    step: view.step,
    players: view.players.map(presentPlayer),
    battlefield: [...view.battlefield],
    stack: [...view.stack],
    exile: [...view.exile],
    command: [...view.command],
    waitingFor: view.waitingFor,
    result: view.outcome && presentOutcome(view.outcome, voice),
  };
}

export function presentView(view: View, voice: Voice, cardNamed: CardLookup): WireView {
  return { objects: byId(new Portraits(view, voice, cardNamed).all()), ...presentBoard(view, voice) };
}
