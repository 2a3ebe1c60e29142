// Cards and zones, shown in full on request.
import type { ObjectId, ObjectView, View } from '../engine/index.ts';
import { capitalised, counted } from '../input/wording.ts';
import type { Face } from '../language/card.ts';
import { isWholeSplit, otherFaceOf } from '../protocol/faces.ts';
import { asSentence, glossaryOf } from '../protocol/present/wording.ts';
import { rulesText, sizeOf, statusOf, typeLine } from '../protocol/prompts.ts';
import { faceText } from '../protocol/rules-text.ts';
import { objectName, possessive } from '../protocol/voice.ts';
import { ROLE_NAMES } from '../protocol/wire/words.ts';
import { printTypeLine } from '../text/index.ts';
import { objectsOf, type Scene } from './board.ts';
import { indented, type Line, styled } from './ink.ts';

/** The visible objects with this in their name: exact names alone if there are any, and cards in hand first. */
export function findObjects(words: string, view: View): ObjectView[] {
  const wanted = words.toLowerCase();
  const rank = ({ zone, controller }: ObjectView): number =>
    zone === 'hand' ? 0 : zone !== 'battlefield' ? 3 : controller === view.viewer ? 1 : 2;
  const visible = Object.values(view.objects).sort((a, b) => rank(a) - rank(b));
  const exact = visible.filter(({ name }) => name.toLowerCase() === wanted);
  if (exact.length > 0 || wanted.length < 3) return exact;
  return visible.filter((object) => objectName(object, view).toLowerCase().includes(wanted));
}

function faceLine(face: Face): string {
  const { name, cost, power, toughness } = face;
  const heading = [name, cost, `(${printTypeLine(face)}${power === undefined ? '' : `, ${power}/${toughness}`})`];
  return [...heading, ...faceText(face).map(asSentence)].filter(Boolean).join(' ');
}

function drawObject(object: ObjectView, count: number, { view, voice, width }: Scene): Line[] {
  const other = otherFaceOf(object);
  const facts = [typeLine(object), sizeOf(object), statusOf(object, view, voice).join(', ')].filter(Boolean);
  return [
    [
      '  ',
      styled('bold', objectName(object, view)),
      object.cost ? ` ${object.cost}` : '',
      count > 1 ? ` ×${count}` : '',
      styled('dim', `  ${facts.join(' · ')}`),
    ],
    ...(isWholeSplit(object) && object.definition !== null
      ? [faceLine(object.definition)]
      : rulesText(object, view)
    ).flatMap((text) => indented(text, 6, width)),
    ...(other === null ? [] : indented(`${ROLE_NAMES[other.role]}: ${faceLine(other.face)}`, 6, width)),
    ...glossaryOf(object, other?.face).flatMap(({ keyword, text }) =>
      indented(`${keyword}: ${text}`, 6, width).map((row) => styled('dim', row)),
    ),
  ];
}

/** Objects that would look the same are drawn once, with their number. */
export function drawObjects(objects: readonly ObjectView[], scene: Scene): Line[] {
  const piles = new Map<string, { object: ObjectView; count: number }>();
  for (const object of objects) {
    const key = JSON.stringify(drawObject(object, 1, scene));
    piles.set(key, { object, count: (piles.get(key)?.count ?? 0) + 1 });
  }
  return [...piles.values()].flatMap(({ object, count }) => drawObject(object, count, scene));
}

export const ZONE_WORDS = ['hand', 'graveyard', 'library', 'battlefield', 'stack', 'exile', 'command'] as const;
type ZoneWord = (typeof ZONE_WORDS)[number];

export function drawZone(zone: ZoneWord, scene: Scene): Line[] {
  const { view, voice } = scene;
  const section = (title: string, ids: readonly ObjectId[], size: number = ids.length): Line[] => {
    const unknown = size > ids.length ? `, ${size - ids.length} hidden` : '';
    return [
      styled('cyan', `${capitalised(title)} (${size || 'empty'}${unknown})`),
      ...drawObjects(objectsOf(ids, view), scene),
    ];
  };
  if (zone === 'stack' || zone === 'exile' || zone === 'command') return section(zone, view[zone].toReversed());
  return view.players.flatMap((player) => {
    const title = `${possessive(player.seat, voice)} ${zone}`;
    if (zone === 'hand') return section(title, player.hand, player.handSize);
    if (zone === 'graveyard') return section(title, player.graveyard.toReversed());
    if (zone === 'battlefield')
      return section(
        title,
        view.battlefield.filter((id) => view.objects[id]?.controller === player.seat),
      );
    const known = player.library.map(({ id }) => id);
    const depths = player.library.map(
      ({ id, depth }) => `  ${view.objects[id]?.name} is number ${depth + 1} from the top.`,
    );
    return [...section(title, known, player.librarySize), ...depths];
  });
}

export function drawOpeningHand(scene: Scene): Line[] {
  const { view } = scene;
  const hand = objectsOf(view.players.find(({ seat }) => seat === view.viewer)?.hand ?? [], view);
  const lands = hand.filter(({ types }) => types.includes('land')).length;
  const title = `Your hand: ${counted(lands, 'land')} and ${counted(hand.length - lands, 'spell')}`;
  return [
    styled('cyan', title),
    ...drawObjects(
      hand.sort((a, b) => a.manaValue - b.manaValue),
      scene,
    ),
  ];
}
