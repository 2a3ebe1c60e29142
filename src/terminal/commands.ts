// What can be typed at any prompt, besides its answer.
import type { Catalog } from '../catalog/catalog.ts';
import type { Game, ObjectView, Seat } from '../engine/index.ts';
import { quote } from '../input/input-error.ts';
import { didYouMean } from '../input/suggest.ts';
import { drawBoard, objectsOf, type Scene } from './board.ts';
import { drawCard } from './card.ts';
import { type Choice, isNumeric, wordsOf } from './form.ts';
import { type Line, styled } from './ink.ts';
import { drawObjects, drawZone, findObjects, ZONE_WORDS } from './looking.ts';
import type { Pace } from './pacing.ts';
import { obstacles } from './priority-form.ts';

export interface Sitting {
  readonly game: Game;
  readonly seat: Seat;
  readonly catalog: Catalog;
  readonly pace: Pace;
  /** Everything narrated so far. */
  readonly history: Line[];
}

const HELP = [
  ['NUMBER or NAME', 'Pick an option; or several numbers, all, or none.'],
  ['Enter', 'Take the default, which the prompt shows.'],
  ['look NAME, l NUMBER', 'Read any card, or the card of an option.'],
  ['hand, graveyard, ...', 'Read a zone; also battlefield, stack, exile, library.'],
  ['board, b', 'Show the board and the question again.'],
  ['log', 'Show everything that has happened.'],
  ['why [NAME]', 'Say why a card or an ability cannot be played.'],
  ['mana, m', 'Make mana by hand. Otherwise it is paid for you.'],
  ['end, e', 'Pass this turn, except to respond, attack or block.'],
  ['cancel, c', 'Take back a spell or ability while announcing it.'],
  ['full', 'Turn full control on or off: stop at every priority.'],
  ['concede, quit', 'Give up the game, or just leave.'],
] as const;

function meant(words: string, choices: readonly Choice[], { view }: Scene): ObjectView[] {
  if (!isNumeric(words)) return findObjects(words, view);
  return objectsOf(
    wordsOf(words).flatMap((word) => choices[Number(word) - 1]?.entity ?? []),
    view,
  );
}

function look(words: string, choices: readonly Choice[], scene: Scene, { catalog }: Sitting): Line[] {
  const zone = ZONE_WORDS.find((each) => each === words.toLowerCase());
  if (zone !== undefined) return drawZone(zone, scene);
  const objects = meant(words || choices.map((_, index) => index + 1).join(' '), choices, scene);
  if (objects.length > 0) return drawObjects(objects, scene);
  if (words === '') return drawZone('hand', scene);
  const card = catalog.find(words);
  if (card !== undefined) return drawCard(card, scene.width);
  return [`There is no card ${quote(words)} to look at. ${didYouMean(catalog.suggest(words))}`];
}

function why(words: string, choices: readonly Choice[], scene: Scene, { game, seat }: Sitting): Line[] {
  const { view } = scene;
  const objects = words === '' ? objectsOf(view.players[seat]?.hand ?? [], view) : meant(words, choices, scene);
  if (objects.length === 0) return [words === '' ? 'Your hand is empty.' : `You see no card ${quote(words)}.`];
  return [...new Set(objects.flatMap((object) => obstacles(object, seat, game, scene)))];
}

function toggleControl(pace: Pace): Line[] {
  pace.fullControl = !pace.fullControl;
  return [pace.fullControl ? 'Full control is on: you get every priority.' : 'Full control is off.'];
}

/** What a command has to show; null if the line is not a command. */
export function runCommand(line: string, choices: readonly Choice[], scene: Scene, sitting: Sitting): Line[] | null {
  const [first = '', ...rest] = line.split(/\s+/);
  const command = first.toLowerCase();
  const words = rest.join(' ');
  if (command === 'look' || command === 'l') return look(words, choices, scene, sitting);
  if (command === 'why') return why(words, choices, scene, sitting);
  if (words !== '') return null;
  if (command === '?' || command === 'help' || command === 'h')
    return HELP.map(([keys, meaning]) => [styled('cyan', `  ${keys.padEnd(22)}`), meaning]);
  if (command === 'board' || command === 'b') return drawBoard(scene);
  if (command === 'log') return sitting.history;
  if (command === 'full') return toggleControl(sitting.pace);
  const zone = ZONE_WORDS.find((each) => each === command);
  return zone === undefined ? null : drawZone(zone, scene);
}
