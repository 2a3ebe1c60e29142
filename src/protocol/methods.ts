// Words for the ways to cast a card or pay for an ability (CR 601.2b).
import {
  type Action,
  type Game,
  type Method,
  type ObjectId,
  type ObjectView,
  type Option,
  plainProduction,
  type Seat,
  type View,
} from '../engine/index.ts';
import { capitalised } from '../input/wording.ts';
import { costText } from './rules-text.ts';
import { listed, tallied } from './voice.ts';

/** The engine's words for a way, and a player's. Any other is a keyword, or already says what it means. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:multi)?kicker( \d+ times)?$/, 'kicked$1'],
  [/^(morph|megamorph|disguise)$/, 'face down'],
  [/^free$/, 'without paying its mana cost'],
  [/^alternative cost$/, 'for its alternative cost'],
  [/^additional cost( \d+ times)$/, 'with its additional cost$1'],
  [/^additional cost( \d+)?$/, 'with an additional cost'],
  [/^(\d+ life|\{\d+\})/, 'with $1'],
];

type Way = Pick<Option, 'face' | 'words'>;

function reworded(word: string): string {
  const [pattern, words] = REWORDINGS.find(([each]) => each.test(word)) ?? [];
  if (pattern !== undefined && words !== undefined) return word.replace(pattern, words);
  return /^(with|as) /.test(word) ? word : `with ${word}`;
}

/** Where a card has two faces, the name of the one that is cast comes first among the words. */
function partsOf({ words = [] }: Way, card: ObjectView | undefined): { face: string | null; manner: string } {
  const { definition } = card ?? {};
  const face = definition?.layout && [definition, definition.back].find((each) => each?.name === words[0]);
  const kind =
    face && definition.layout === 'adventure' && face !== definition ? ` (${face.subtypes?.[0] ?? 'Adventure'})` : '';
  return {
    face: face ? `${face.name}${kind}` : null,
    manner: words
      .slice(face ? 1 : 0)
      .map(reworded)
      .join(', '),
  };
}

function priced(name: string, way: Way & Pick<Method, 'cost'>, card: ObjectView | undefined): string {
  const price = way.cost === null ? '' : costText(way.cost, card);
  return price === '' || (price === '{0}' && way.words?.includes('free')) ? name : `${name}: ${price}`;
}

/** "Kicked: {5}{R}". */
export function methodLabel(option: Option, all: readonly Option[], card: ObjectView | undefined): string {
  const { cost, value } = option;
  if (cost === undefined) return value === 'as a spell' ? 'Cast it as a spell' : `Play ${value}`;
  const { face, manner } = partsOf(option, card);
  const isUnkicked = all.some(({ paid }) => paid?.includes('kicker'));
  const usual = option.face === undefined ? 'with mana' : isUnkicked ? 'not kicked' : 'for its mana cost';
  const name = face === null ? manner || usual : [face, manner].filter(Boolean).join(', ');
  return priced(capitalised(name), { ...option, cost }, card);
}

export function methodQuestion(options: readonly Option[], source: string): string {
  const verb = options.some(({ cost }) => cost === undefined)
    ? 'play'
    : options.some(({ face }) => face === undefined)
      ? 'pay for'
      : 'cast';
  return `Choose how to ${verb} ${source}`;
}

/**
 * No question is asked where there is only one way, so an unusual one has to be named beforehand:
 * "Cast Firebolt with flashback: {4}{R}". Null if the way is the usual one, or is still to be chosen.
 */
export function soleWayLabel(action: Action, seat: Seat, game: Game, view: View): string | null {
  if (action.kind !== 'cast' && action.kind !== 'play') return null;
  const card = view.objects[action.card];
  if (card === undefined || (action.kind === 'play' && card.definition?.layout === undefined)) return null;
  const [only, other] = game.methodsFor(seat, action);
  if (only === undefined || other !== undefined) return null;
  if (action.kind === 'play') return only.face === card.name ? null : `Play ${only.face}`;
  const { face, manner } = partsOf(only, card);
  if (manner === '' && only.face === card.name) return null;
  return priced(`Cast ${face ?? card.name}${manner && ` ${manner}`}`, only, card);
}

/** Of the sources that would pay for something, those that are sacrificed for their mana. */
export function spentAmong(sources: readonly ObjectId[], view: View): ObjectId[] {
  return sources.filter((id) => {
    const makers = (view.objects[id]?.activated ?? []).filter(({ effects }) => effects?.[0]?.do === 'add_mana');
    return (
      !makers.some(plainProduction) &&
      makers.some(({ cost }) => cost.actions?.some((action) => action.do === 'sacrifice'))
    );
  });
}

export function sacrificeNote(spent: readonly ObjectId[], view: View): string {
  return spent.length === 0 ? '' : ` (sacrifices ${listed(tallied(spent.map((id) => view.objects[id]?.name ?? '')))})`;
}
