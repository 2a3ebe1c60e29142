import type { ObjectId, ObjectView, PlayerView, View } from '../engine/index.ts';
import { capitalised } from '../input/wording.ts';
import { isInReach } from '../protocol/faces.ts';
import { keywordsOf, marksOf, rulesText, STEP_NAMES, sizeOf, statusOf } from '../protocol/prompts.ts';
import { entityName, listed, objectName, possessive, seatName, tallied, type Voice } from '../protocol/voice.ts';
import { TITLE_NAMES } from '../protocol/wire/words.ts';
import { flowed, indented, type Line, type Span, type Style, styled } from './ink.ts';

/** What is needed to draw. */
export interface Scene {
  readonly view: View;
  readonly voice: Voice;
  readonly width: number;
}

const MARGIN = 10;

export function objectsOf(ids: readonly ObjectId[], view: View): ObjectView[] {
  return ids.flatMap((id) => view.objects[id] ?? []);
}

/** Rows with a caption in the margin of the first. */
function captioned(caption: string, rows: readonly Line[]): Line[] {
  return rows.map((row, index) => [styled('dim', `  ${index === 0 ? caption : ''}`.padEnd(MARGIN)), row].flat());
}

function inRows(caption: string, items: readonly string[], { width }: Scene): Line[] {
  return captioned(caption, flowed(tallied(items), ', ', width - MARGIN - 1));
}

function hueOf({ colors, tapped }: ObjectView): Style {
  const hues = { white: 'yellow', blue: 'blue', black: 'magenta', red: 'red', green: 'green' } as const;
  const [only, other] = colors;
  return tapped ? 'dim' : only === undefined || other !== undefined ? 'cyan' : hues[only];
}

function permanentRow(object: ObjectView, { view, voice }: Scene): Span[] {
  const attachments = objectsOf(view.battlefield, view).filter(({ attachedTo }) => attachedTo === object.id);
  const carried = attachments.length > 0 ? [`with ${listed(attachments.map((each) => objectName(each, view)))}`] : [];
  const keywords = keywordsOf(object);
  const status = [...statusOf(object, view, voice), ...carried];
  const size = sizeOf(object);
  return [
    styled(hueOf(object), objectName(object, view)),
    styled('bold', size && ` ${size}`),
    keywords.length > 0 ? ` ${keywords.join(', ')}` : '',
    styled(object.isAttacking ? 'red' : 'dim', status.length > 0 ? ` (${status.join(', ')})` : ''),
  ];
}

function isPiled({ types, power }: ObjectView): boolean {
  return types.includes('land') && power === null;
}

function landRows(lands: readonly ObjectView[], scene: Scene): Line[] {
  const names = lands.map((land) => {
    const status = statusOf(land, scene.view, scene.voice);
    return status.length > 0 ? `${land.name} (${status.join(', ')})` : land.name;
  });
  return inRows('Lands', names.sort(), scene);
}

function summary(player: PlayerView, { voice }: Scene): Span[] {
  const { seat, life, handSize, librarySize, graveyard, counters, pool } = player;
  const counts = [`hand ${handSize}`, `library ${librarySize}`, `graveyard ${graveyard.length}`];
  return [
    styled('bold', capitalised(seatName(seat, voice))),
    '  ',
    styled(life <= 5 ? 'red' : 'green', `${life} life`),
    styled(
      'dim',
      `  ${[...counts, ...counters.map(({ counter, count }) => `${counter} ${count}`), ...player.titles.map((title) => TITLE_NAMES[title])].join(' · ')}`,
    ),
    styled('yellow', pool.length > 0 ? `  mana ${pool.map((letter) => `{${letter}}`).join('')}` : ''),
  ];
}

function inBrief(card: ObjectView): string {
  const { layout, back } = card.definition ?? {};
  const faces = layout === undefined ? [card] : [card.definition, back];
  return faces.map((face) => [face?.name, face?.cost].filter(Boolean).join(' ')).join(' // ');
}

function handRows({ hand }: PlayerView, scene: Scene): Line[] {
  const cards = objectsOf(hand, scene.view).sort((a, b) => a.manaValue - b.manaValue || a.name.localeCompare(b.name));
  return inRows('Hand', cards.map(inBrief), scene);
}

/** What can be played from a graveyard, exile or a library, now or later. */
function reachRows({ seat }: PlayerView, scene: Scene): Line[] {
  const cards = Object.values(scene.view.objects).filter((card) => card.owner === seat && isInReach(card));
  return inRows(
    'Also',
    cards.map(({ name, zone }) => `${name} (${zone})`),
    scene,
  );
}

function side(player: PlayerView, scene: Scene): Line[] {
  const { view } = scene;
  const own = objectsOf([...view.battlefield, ...view.command], view).filter(
    ({ controller }) => controller === player.seat,
  );
  const others = own.filter((object) => !isPiled(object));
  const creaturesFirst = others.sort((a, b) => Number(a.power === null) - Number(b.power === null));
  return [
    summary(player, scene),
    ...landRows(own.filter(isPiled), scene),
    ...captioned(
      'Board',
      creaturesFirst.map((object) => permanentRow(object, scene)),
    ),
    ...handRows(player, scene),
    ...reachRows(player, scene),
  ];
}

function stackRows(object: ObjectView, { view, voice, width }: Scene): Line[] {
  const targets = (object.stack?.targets.flat() ?? []).map((target) => entityName(target, view, voice));
  const x = object.stack?.x ? `, X = ${object.stack.x}` : '';
  const size = sizeOf(object);
  return [
    [
      styled('bold', objectName(object, view)),
      size && ` ${size}`,
      ` (${seatName(object.controller, voice)}${x}${marksOf(object)
        .map((mark) => `, ${mark}`)
        .join('')})`,
      styled('red', targets.length > 0 ? ` → ${listed(targets)}` : ''),
    ],
    ...rulesText(object, view).flatMap((text) => indented(text, 2, width - MARGIN).map((row) => styled('dim', row))),
  ];
}

/** Opponents above, the viewer below, and then the stack from its top. */
export function drawBoard(scene: Scene): Line[] {
  const { view, voice, width } = scene;
  const title = `── Turn ${view.turn} · ${possessive(view.active, voice)} ${STEP_NAMES[view.step]} `;
  const players = view.players.toSorted((a, b) => Number(a.seat === voice.viewer) - Number(b.seat === voice.viewer));
  const stack = objectsOf(view.stack, view).toReversed();
  const exiled = objectsOf(view.exile, view).map((object) => objectName(object, view));
  return [
    styled('cyan', title.padEnd(width, '─')),
    ...players.flatMap((player) => side(player, scene)),
    ...inRows('Exile', exiled, scene),
    ...captioned(
      'Stack',
      stack.flatMap((object) => stackRows(object, scene)),
    ),
    styled('cyan', '─'.repeat(width)),
  ];
}
