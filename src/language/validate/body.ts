import type { Ability, Body } from '../ability.ts';
import type { CardDefinition, Face } from '../card.ts';
import { isKeyword, keywordName } from '../keywords.ts';
import { parseMana } from '../mana.ts';
import { FAMILY_TYPES, familyOf, isKnownSubtype } from '../subtypes.ts';
import type { JsonPath } from '../violation.ts';
import type { KeywordName, Payment } from '../vocabulary.ts';
import { PAYMENTS, PERMANENT_TYPES } from '../vocabulary.ts';
import { checkSubtypeHeld } from './excluded.ts';
import { members, type Placed } from './members.ts';
import { sortOfBody } from './referent.ts';
import type { Inspection } from './scope.ts';
import { checkSubtype } from './subtypes.ts';

type Written = Exclude<Ability, string>;
type Refuse = (path: JsonPath, message: string, hint: string) => void;

function abilitiesOfKind(body: Body, kind: Written['kind']): Placed<Written>[] {
  return members(body.abilities, ['abilities']).flatMap(([ability, path]): Placed<Written>[] =>
    typeof ability !== 'string' && ability.kind === kind ? [[ability, path]] : [],
  );
}

function checkTypeLine(body: Body, refuse: Refuse): void {
  for (const field of ['supertypes', 'types', 'subtypes', 'colors'] as const) {
    const words: readonly string[] = body[field] ?? [];
    const index = words.findIndex((word, at) => words.indexOf(word) < at);
    if (index >= 0) refuse([field, index], `"${words[index]}" is listed twice.`, 'Keep one.');
  }
  const main = new Set(body.types.filter((type) => type !== 'kindred'));
  if (main.size === 0) refuse(['types'], 'A kindred card has another type too (CR 308.1).', 'Add it.');
  if (sortOfBody(body) === 'spell' && main.size > 1) {
    refuse(['types'], 'An instant or sorcery has no other type but kindred.', 'Keep one.');
  }
}

function checkSubtypes(body: Body, path: JsonPath, inspection: Inspection): void {
  for (const [subtype, at] of members(body.subtypes, [...path, 'subtypes'])) {
    checkSubtype(subtype, at, inspection);
    checkSubtypeHeld(subtype, at, inspection);
    const bearers = FAMILY_TYPES[familyOf(subtype)];
    const isInvented = !isKnownSubtype(subtype);
    if (isInvented && (!inspection.newSubtypes.includes(subtype) || body.types.includes('planeswalker'))) continue;
    if (bearers.some((type) => body.types.includes(type))) continue;
    const message = `"${subtype}" is not a subtype of ${body.types.join(' or ')} (CR 205.3d).`;
    inspection.report('UnknownSubtype', at, message, `It needs the type ${bearers.join(' or ')}.`);
  }
}

function checkNumbers(body: Body, isBack: boolean, refuse: Refuse): void {
  const hasNumbers = sortOfBody(body) === 'creature';
  const defining = abilitiesOfKind(body, 'static').flatMap(([ability, path]) =>
    ability.kind === 'static' && ability.defining ? [{ base: ability.change.base, path }] : [],
  );
  for (const field of ['power', 'toughness'] as const) {
    if (hasNumbers && body[field] === undefined) refuse([field], `A creature or Vehicle needs "${field}".`, 'Add it.');
    if (!hasNumbers && body[field] !== undefined) {
      refuse([field], `Only a creature or Vehicle has "${field}".`, 'Leave it out, or correct "types".');
    }
    const definers = defining.filter(({ base }) => base?.[field] !== undefined);
    if (body[field] === '*' && definers.length === 0) {
      refuse(
        [field],
        'Nothing defines this "*".',
        `Add a static ability with "defining" and "base": { "${field}": ... }.`,
      );
    }
    for (const { path } of definers.slice(body[field] === '*' ? 1 : 0)) {
      refuse(
        [...path, 'change', 'base', field],
        `There is no "*" in "${field}" for this to define.`,
        'One "*" has one definition.',
      );
    }
  }
  const isPlaneswalker = body.types.includes('planeswalker');
  // A back face may keep the counters of its front.
  if (isPlaneswalker && !isBack && body.loyalty === undefined)
    refuse(['loyalty'], 'A planeswalker needs "loyalty".', 'Add it.');
  if (!isPlaneswalker && body.loyalty !== undefined)
    refuse(['loyalty'], 'Only a planeswalker has "loyalty".', 'Leave it out.');
}

function checkAbilityKinds(body: Body, refuse: Refuse): void {
  const isSpell = sortOfBody(body) === 'spell';
  const spells = abilitiesOfKind(body, 'spell');
  if (isSpell && spells.length === 0) {
    refuse(['abilities'], 'An instant or sorcery needs a spell ability.', 'Add { "kind": "spell", "effects": [...] }.');
  }
  for (const [, path] of spells.slice(isSpell ? 1 : 0)) {
    if (isSpell) refuse(path, 'An instant or sorcery has one spell ability.', 'Put all of its effects in one list.');
    else refuse(path, 'A permanent has no spell ability.', 'For "when this enters", write a triggered ability.');
  }
  const isAura = body.subtypes?.includes('Aura') ?? false;
  const enchants = abilitiesOfKind(body, 'enchant');
  if (isAura && enchants.length === 0) {
    refuse(
      ['abilities'],
      'An Aura needs an enchant ability.',
      'Add { "kind": "enchant", "what": { "type": "creature" } }.',
    );
  }
  for (const [, path] of enchants.slice(isAura ? 1 : 0)) {
    refuse(path, 'Only an Aura has enchant, and it has it once.', 'Add the subtype "Aura", or leave this out.');
  }
  const isSaga = body.subtypes?.includes('Saga') ?? false;
  const chapters = abilitiesOfKind(body, 'chapter');
  if (isSaga && chapters.length === 0)
    refuse(['abilities'], 'A Saga needs chapters.', 'Add { "kind": "chapter", "chapters": [1], "effects": [...] }.');
  for (const [, path] of isSaga ? [] : chapters) refuse(path, 'Only a Saga has chapters.', 'Add the subtype "Saga".');
  for (const [index, [ability, path]] of abilitiesOfKind(body, 'level').entries()) {
    if (!body.subtypes?.includes('Class') || (ability.kind === 'level' && ability.level !== index + 2))
      refuse(path, 'Only a Class has levels, and they run from 2 in order.', 'Correct the subtypes or "level".');
  }
  if (body.subtypes?.includes('Equipment')) return;
  for (const [, path] of abilitiesOfKind(body, 'equip'))
    refuse(path, 'Only an Equipment has equip.', 'Add the subtype "Equipment".');
}

function checkBody(body: Body, path: JsonPath, inspection: Inspection, isBack: boolean): Refuse {
  const refuse: Refuse = (at, message, hint) => inspection.report('MalformedCard', [...path, ...at], message, hint);
  checkTypeLine(body, refuse);
  checkSubtypes(body, path, inspection);
  checkNumbers(body, isBack, refuse);
  checkAbilityKinds(body, refuse);
  return refuse;
}

function isPermanent(body: Body): boolean {
  return body.types.some((type) => PERMANENT_TYPES.includes(type));
}

/** A token, or the characteristics of a face-down permanent. */
export function checkToken(body: Body, path: JsonPath, inspection: Inspection): void {
  if (!isPermanent(body)) {
    inspection.report('MalformedCard', [...path, 'types'], 'This must be a permanent.', 'Give it a permanent type.');
    return;
  }
  checkBody(body, path, inspection, false);
  const bearer = { sorts: [sortOfBody(body)], subtypes: body.subtypes ?? [], hasX: false, canTransform: false };
  inspection.checkAbilities(body.abilities ?? [], [...path, 'abilities'], { kind: 'token', ...bearer });
}

export interface Side {
  readonly canTransform: boolean;
  /** It can be played as it is, and not only turned to. */
  readonly isCast: boolean;
}

function paymentsOf({ abilities = [] }: Face): Payment[] {
  const names = abilities.map((ability) => (typeof ability === 'string' ? ability : ability.kind));
  return PAYMENTS.filter(
    (payment) => names.includes(payment) || (payment === 'kicker' && names.includes('multikicker')),
  );
}

export function checkFace(face: Face, path: JsonPath, { canTransform, isCast }: Side, inspection: Inspection): void {
  const refuse = checkBody(face, path, inspection, !isCast);
  if (face.cost !== undefined && (!isCast || face.types.includes('land'))) {
    refuse(['cost'], `A ${isCast ? 'land' : 'back face'} is not cast, and has no mana cost.`, 'Leave it out.');
  }
  if (!isCast && !isPermanent(face)) refuse(['types'], 'A back face must be a permanent.', 'Give it a permanent type.');
  inspection.checkAbilities(face.abilities ?? [], [...path, 'abilities'], {
    kind: 'card',
    sorts: [sortOfBody(face)],
    subtypes: face.subtypes ?? [],
    hasX: face.cost !== undefined && parseMana(face.cost).x > 0,
    canTransform,
    payments: paymentsOf(face),
  });
}

export function checkLayout(card: CardDefinition, inspection: Inspection): void {
  const { back, layout } = card;
  const refuse: Refuse = (at, message, hint) => inspection.report('MalformedCard', at, message, hint);
  const isInset = ({ subtypes = [] }: Face): boolean => subtypes.includes('Adventure') || subtypes.includes('Omen');
  if (isInset(card) || (back !== undefined && isInset(back) !== (layout === 'adventure')))
    refuse(
      ['layout'],
      'An Adventure or an Omen is the "back" of a card whose layout is "adventure".',
      'Correct "layout" or the subtypes.',
    );
  if (layout === 'split' && [card, back].some((half) => half !== undefined && isPermanent(half)))
    refuse(['layout'], 'Both halves of a split card are instants or sorceries.', 'Correct "layout" or the types.');
  const has = (face: Face | undefined, name: KeywordName): boolean =>
    face?.abilities?.some((each) => isKeyword(each) && keywordName(each) === name) ?? false;
  if (has(card, 'aftermath') || (has(back, 'aftermath') && layout !== 'split'))
    refuse(['layout'], 'Aftermath is on the second half of a split card.', 'Move it there.');
  if (has(card, 'disturb') && (back === undefined || layout !== undefined))
    refuse(['back'], 'Disturb needs a face to transform into.', 'Add "back".');
}
