import type { Ability, ListChange, Modification } from '../ability.ts';
import { isKeyword, keywordName } from '../keywords.ts';
import type { JsonPath } from '../violation.ts';
import { checkAmount, checkSubject } from './axes.ts';
import { checkGrants } from './excluded.ts';
import { GRAVEYARD_KEYWORDS, isOfCards } from './keyword-zones.ts';
import { members } from './members.ts';
import { describeKinds, fits, NEEDS, type Referent } from './referent.ts';
import { checkRule, PLAYER_PAYLOADS, reachesPlayers } from './rules.ts';
import type { Scope } from './scope.ts';
import { checkChosen, checkSubtypeOrChosen } from './subtypes.ts';

const LISTS = ['supertypes', 'types', 'subtypes', 'colors'] as const;
const NUMBERS = ['base', 'power', 'toughness', 'switch'] as const;
const LAYERED = ['copy', 'controller', 'name', 'no_cost', ...LISTS, 'lose', 'gain', ...NUMBERS] as const;

/** Whether any part of it applies in the layers (CR 613.1). */
export function changesCharacteristics(change: Modification): boolean {
  return LAYERED.some((field) => change[field] !== undefined);
}

export function animates({ types, subtypes }: Modification): boolean {
  const gained = [types?.set, types?.add, subtypes?.set, subtypes?.add].flat();
  return gained.includes('creature') || gained.includes('Vehicle');
}

function isIdle(change: Modification, field: keyof Modification): boolean {
  const part = change[field];
  if (typeof part !== 'object') return part === undefined || part === 0;
  // Setting a list to nothing is a change: "becomes colorless".
  if ('set' in part || 'remove_all' in part || 'add_all' in part) return false;
  if (Array.isArray(part)) return part.length === 0;
  return Object.values(part).every((value) => Array.isArray(value) && value.length === 0);
}

function checkEmptiness(change: Modification, path: JsonPath, scope: Scope): void {
  const present = [...LAYERED, 'rules' as const].filter((field) => change[field] !== undefined);
  const idle = present.filter((field) => isIdle(change, field));
  if (idle.length === present.length) {
    scope.report('EmptyModification', path, 'This changes nothing.', 'Say what changes, such as "power" or "gain".');
    return;
  }
  // "+2/+0" is printed with its zero.
  const isBoost = (field: string): boolean => field === 'power' || field === 'toughness';
  const boosts = present.some((field) => isBoost(field) && !idle.includes(field));
  for (const field of idle.filter((each) => !(boosts && isBoost(each)))) {
    scope.report(
      'EmptyModification',
      [...path, field],
      `This "${field}" changes nothing.`,
      'Fill it in, or leave it out.',
    );
  }
}

function checkContradictions(change: Modification, path: JsonPath, scope: Scope): void {
  const refuse = (at: JsonPath, word: string): void =>
    scope.report('ContradictoryModification', at, `It both gains and loses "${word}".`, 'Keep one of the two.');
  for (const [ability, at] of members(change.gain, [...path, 'gain'])) {
    if (!isKeyword(ability) || change.lose === 'all_abilities') continue;
    if (change.lose?.includes(keywordName(ability))) refuse(at, keywordName(ability));
  }
  for (const field of LISTS) {
    const { set = [], add = [], remove }: ListChange<string> = change[field] ?? {};
    for (const [word, at] of members(remove, [...path, field, 'remove'])) {
      if (set.includes(word) || add.includes(word)) refuse(at, word);
    }
  }
}

function checkTypes({ types, subtypes }: Modification, path: JsonPath, scope: Scope): void {
  for (const part of ['set', 'add', 'remove'] as const) {
    for (const [subtype, at] of members(subtypes?.[part], [...path, 'subtypes', part]))
      checkSubtypeOrChosen(subtype, at, scope);
    for (const [type, at] of members(types?.[part], [...path, 'types', part])) {
      if (type !== 'instant' && type !== 'sorcery') continue;
      scope.report(
        'InapplicableModification',
        at,
        `A permanent is never ${type === 'instant' ? 'an' : 'a'} ${type}.`,
        'Write a permanent type.',
      );
    }
  }
  if (subtypes?.set?.length === 0) {
    const message = '"set" replaces subtypes of the same families, so an empty one replaces none.';
    scope.report('EmptyModification', [...path, 'subtypes', 'set'], message, 'Write "remove_all".');
  }
}

/** A resolving effect can give a spell a keyword, or a card one that works in a graveyard. */
function isGrantElsewhere({ gain = [] }: Modification, { players, zones }: Referent, scope: Scope): boolean {
  const names = gain.filter(isKeyword).map(keywordName);
  if (scope.isStatic || players || zones.includes('battlefield') || names.length < gain.length) return false;
  return zones.includes('graveyard')
    ? names.every((name) => GRAVEYARD_KEYWORDS.includes(name))
    : zones.includes('stack') && !names.some(isOfCards);
}

function checkReach(change: Modification, subject: Referent, path: JsonPath, scope: Scope): void {
  const isElsewhere = isGrantElsewhere(change, subject, scope);
  checkGrants(change.gain, [...path, 'gain'], scope);
  for (const [ability, at] of members(isElsewhere ? [] : change.gain, [...path, 'gain'])) {
    if (!isKeyword(ability) || !isOfCards(keywordName(ability))) continue;
    scope.report(
      'InapplicableModification',
      at,
      `"${keywordName(ability)}" does not work where this gives it.`,
      'Print it on the card.',
    );
  }
  const isForPlayers = change.gain?.every((ability) => ability === 'hexproof' || ability === 'shroud') ?? false;
  for (const field of LAYERED) {
    if (change[field] === undefined || (field === 'gain' && isElsewhere)) continue;
    if (fits(subject, field === 'gain' && isForPlayers ? NEEDS.permanentsOrPlayers : NEEDS.permanents)) continue;
    const message = `"${field}" changes only permanents, but the subject can be ${describeKinds(subject)}.`;
    const hint = reachesPlayers(subject) ? PLAYER_PAYLOADS : 'Cards and spells take only "rules".';
    scope.report('InapplicableModification', [...path, field], message, hint);
    return;
  }
  const field = NUMBERS.find((each) => change[each] !== undefined);
  if (field === undefined || subject.sorts.every((sort) => sort === 'creature')) return;
  const hint = 'Write the subject as a creature, a creature type or a Vehicle, or make it a creature in this ability.';
  const message = 'Power and toughness are for creatures, and the subject is not written as one.';
  scope.report('CreaturePayloadOnNoncreature', [...path, field], message, hint);
}

export function checkModification(change: Modification, written: Referent, path: JsonPath, scope: Scope): void {
  const subject: Referent = animates(change) ? { ...written, sorts: ['creature'] } : written;
  checkEmptiness(change, path, scope);
  checkContradictions(change, path, scope);
  checkTypes(change, path, scope);
  checkReach(change, subject, path, scope);
  checkSubject(change.copy, [...path, 'copy'], scope, NEEDS.objects);
  checkSubject(change.controller, [...path, 'controller'], scope, NEEDS.players);
  if (typeof change.controller === 'object' && ('class' in change.controller || 'those' in change.controller))
    scope.report(
      'WrongSubject',
      [...path, 'controller'],
      'Only one player can gain control.',
      'Name one, such as "you" or a target.',
    );
  for (const field of ['power', 'toughness'] as const) {
    checkAmount(change[field], [...path, field], scope);
    checkAmount(change.base?.[field], [...path, 'base', field], scope);
  }
  for (const [rule, at] of members(change.rules, [...path, 'rules'])) checkRule(rule, subject, at, scope);
  if (
    Object.values(change.colors ?? {})
      .flat()
      .includes('chosen')
  )
    checkChosen('color', [...path, 'colors'], scope);
  if (change.gain === undefined) return;
  // What is given abilities is a permanent, even if it is written as a spell by mistake.
  const sorts = subject.sorts.filter((sort) => sort !== 'spell');
  // The granter's colour is written into what it gives.
  const gain = change.gain.map((ability, index): Ability => {
    if (!isKeyword(ability) || typeof ability === 'string' || !('from' in ability) || ability.from.color !== 'chosen')
      return ability;
    checkChosen('color', [...path, 'gain', index], scope);
    return { ...ability, from: { ...ability.from, color: 'white' } };
  });
  scope.checkAbilities(gain, [...path, 'gain'], {
    kind: 'granted',
    sorts,
    subtypes: [],
    hasX: false,
    canTransform: true,
  });
}
