// What an entry is: a card, a token, a copy or an emblem, and the face that it shows.
import type { Catalog } from '../../catalog/lookup.ts';
import { slugOf } from '../../catalog/names.ts';
import type { PlacedObject } from '../../engine/index.ts';
import { CARD_FORMAT_VERSION, type CardDefinition, type Face } from '../../language/card.ts';
import type { JsonPath } from '../../language/violation.ts';
import { TOKEN_NAMES, type Zone } from '../../language/vocabulary.ts';
import { cardNamed, emblemFrom, tokenFrom } from '../definitions.ts';
import { malformed } from '../failure.ts';
import type { Characteristics } from '../schema/embedded.ts';
import type { Entry } from '../schema/entry.ts';
import { BLANK_FACE, FACE_DOWN, printedFace, UNKNOWN, withCharacteristics } from './faces.ts';

export function isAbility({ ability, trigger, effects, keyword }: Entry): boolean {
  return keyword !== undefined || ability !== undefined || trigger !== undefined || effects !== undefined;
}

/** The name of a second face stands for its card, showing that face where it can. A predefined token goes by its name. */
export function withNameRead(catalog: Catalog, entry: Entry, zone: Zone): Entry {
  const { card, ...rest } = entry;
  if (card === undefined || card === UNKNOWN || catalog.find(card) !== undefined) return entry;
  if (zone === 'battlefield' && TOKEN_NAMES.some((name) => name === card)) return { ...rest, token: card };
  const front = catalog.all().find(({ back }) => back !== undefined && slugOf(back.name) === slugOf(card));
  if (front === undefined) return entry;
  if (front.layout === 'split' || front.layout === 'adventure')
    return zone === 'battlefield' ? entry : { ...entry, card: front.name, second: zone === 'stack' };
  if (zone === 'battlefield' || zone === 'stack') return { ...entry, card: front.name, transformed: true };
  return front.layout === 'modal' ? { ...entry, card: front.name } : entry;
}

export function originalOf(
  catalog: Catalog,
  written: string | Characteristics | undefined,
  path: JsonPath,
): Face | undefined {
  if (written === undefined) return undefined;
  return typeof written === 'string' ? cardNamed(catalog, written, path) : withCharacteristics(BLANK_FACE, written);
}

/** With `back`, it has two faces, which `layout` joins as it does a card's. */
function copiedBy(catalog: Catalog, entry: Entry, path: JsonPath): Face | CardDefinition | undefined {
  const front = originalOf(catalog, entry.copy_of, [...path, 'copy_of']);
  const back = originalOf(catalog, entry.back, [...path, 'back']);
  if (back === undefined && entry.layout !== undefined)
    throw malformed([...path, 'layout'], 'A layout joins two faces: add "back".');
  if (back === undefined) return front;
  if (front === undefined || entry.token !== true)
    throw malformed([...path, 'back'], 'Only a token copy is given a back face: add "token: true" and "copy_of".');
  return { ...front, version: CARD_FORMAT_VERSION, back, layout: entry.layout };
}

function whatOf(
  catalog: Catalog,
  entry: Entry,
  copied: Face | undefined,
  isStacked: boolean,
  path: JsonPath,
): PlacedObject['what'] {
  const { card, token, emblem } = entry;
  if (emblem !== undefined)
    return { emblem: emblemFrom(catalog, emblem, Object.keys(entry).length > 1 ? [...path, 'emblem'] : path) };
  const isCard = card !== undefined;
  if (isStacked && token === undefined && !(isCard && isAbility(entry))) {
    // An ability is looked up later, once its source can be found.
    if (isAbility(entry)) return { unknown: true };
    if (!isCard && copied !== undefined) return { copy: copied };
  }
  if (isStacked && (!isCard || isAbility(entry) || token !== undefined))
    throw malformed(path, 'Give "card" or "copy_of" for a spell, or "source" with "ability" or "trigger".');
  if (isCard === (token !== undefined)) throw malformed(path, 'Give either "card" or "token".');
  if (card === UNKNOWN) return { unknown: true };
  if (isCard) return { card: cardNamed(catalog, card, [...path, 'card']) };
  return { token: token === true && copied !== undefined ? copied : tokenFrom(token, [...path, 'token']) };
}

export function identityOf(
  catalog: Catalog,
  entry: Entry,
  isStacked: boolean,
  path: JsonPath,
): Pick<PlacedObject, 'what' | 'as'> {
  const { transformed, second, characteristics, face_down } = entry;
  const copied = copiedBy(catalog, entry, path);
  const what = whatOf(catalog, entry, copied, isStacked, path);
  const model = 'card' in what ? what.card : 'token' in what ? what.token : undefined;
  if (transformed && !(model && 'back' in model && model.back))
    throw malformed([...path, 'transformed'], 'It has no back face.');
  if (second && !('card' in what && (what.card.layout === 'split' || what.card.layout === 'adventure')))
    throw malformed([...path, 'second'], 'It has no second half, Adventure or Omen.');
  const isItself = 'copy' in what || entry.token === true;
  const worn = face_down ? FACE_DOWN : isItself ? undefined : copied;
  if (characteristics === undefined) return { what, as: worn };
  return { what, as: withCharacteristics(worn ?? printedFace({ what, transformed, second }), characteristics) };
}
