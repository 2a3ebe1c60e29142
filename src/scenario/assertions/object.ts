import { slugOf } from '../../catalog/names.ts';
import type { Entity, ObjectView } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import { capitalised } from '../../input/wording.ts';
import { Fault } from '../failure.ts';
import { denotes, nameOf, namesExactly, namesOf, noSuchObject, objectsCalled, type Sight } from '../references.ts';
import type { ObjectExpectation } from '../schema/expectation.ts';
import { letterOf } from '../schema/words.ts';
import { equal, type Mismatch, sameCounters, sameSet, unless } from './mismatch.ts';

function onlyOne(objects: readonly ObjectView[], reference: string): ObjectView | undefined {
  const permanents = objects.filter(({ zone }) => zone === 'battlefield');
  const [first, second] = permanents.length > 0 ? permanents : objects;
  if (second === undefined) return first;
  throw new Fault('error', `${quote(reference)} fits more than one object. Give the one that you mean a label.`);
}

function keywordsOf({ keywords, abilities }: ObjectView): string[] {
  const protections = abilities.flatMap((ability) =>
    typeof ability === 'object' && ability.kind === 'protection' && ability.from.color !== undefined
      ? [`protection from ${ability.from.color}`]
      : [],
  );
  return [...keywords, ...protections];
}

function pointsAt(sight: Sight, field: string, wanted: string | undefined, entity: Entity | null): Mismatch[] {
  if (wanted === undefined) return [];
  if (entity === null) return equal(field, wanted, 'none');
  return unless(denotes(sight, wanted, entity), [field], wanted, nameOf(sight, entity));
}

function fieldMismatches(sight: Sight, object: ObjectView, wanted: ObjectExpectation): Mismatch[] {
  const { name = object.name, controller, owner, has = [], lacks = [], attacking, blocking } = wanted;
  const keywords = keywordsOf(object);
  const isKeyword = (keyword: string): boolean => keywords.includes(keyword);
  return [
    ...equal<string>('zone', wanted.zone, object.zone),
    ...unless(slugOf(name) === slugOf(object.name), ['name'], name, object.name),
    ...equal('controller', controller === undefined ? undefined : letterOf(controller), letterOf(object.controller)),
    ...equal('owner', owner === undefined ? undefined : letterOf(owner), letterOf(object.owner)),
    ...equal('tapped', wanted.tapped, object.tapped),
    ...equal('power', wanted.power, object.power ?? 'none'),
    ...equal('toughness', wanted.toughness, object.toughness ?? 'none'),
    ...equal('damage', wanted.damage, object.damage),
    ...sameCounters(wanted.counters, object.counters),
    ...pointsAt(sight, 'attached_to', wanted.attached_to, object.attachedTo),
    ...sameSet('supertypes', wanted.supertypes, object.supertypes.map(capitalised)),
    ...sameSet('types', wanted.types, object.types.map(capitalised)),
    ...sameSet('subtypes', wanted.subtypes, object.subtypes),
    ...sameSet('colors', wanted.colors, object.colors),
    ...unless(has.every(isKeyword), ['has'], has, keywords),
    ...unless(!lacks.some(isKeyword), ['lacks'], `none of [${lacks.join(', ')}]`, keywords),
    ...(typeof attacking === 'boolean'
      ? equal('attacking', attacking, object.isAttacking)
      : pointsAt(sight, 'attacking', attacking, object.attacking)),
    ...(blocking === undefined
      ? []
      : unless(
          namesExactly(sight, blocking, object.blocking),
          ['blocking'],
          blocking,
          namesOf(sight, object.blocking),
        )),
    ...equal('token', wanted.token, object.kind === 'token'),
    ...equal('transformed', wanted.transformed, object.transformed),
    ...equal('face_down', wanted.face_down, object.faceDown),
    ...equal('mana_value', wanted.mana_value, object.manaValue),
    ...equal('every_creature_type', wanted.every_creature_type, object.everyCreatureType),
    ...sameSet('paid', wanted.paid, object.paid),
    ...sameSet('designations', wanted.designations, object.designations),
  ];
}

export function objectMismatches(sight: Sight, reference: string, wanted: ObjectExpectation): Mismatch[] {
  const object = onlyOne(objectsCalled(sight, reference), reference);
  if (object !== undefined) return fieldMismatches(sight, object, wanted);
  // Only a label can say that its object is gone: a name that matches nothing may be misspelt.
  const { zone, ...others } = wanted;
  if (!sight.labels.has(reference) || zone === undefined || (zone === 'none' && Object.keys(others).length > 0))
    throw noSuchObject(sight, reference);
  return equal<string>('zone', zone, 'none');
}
