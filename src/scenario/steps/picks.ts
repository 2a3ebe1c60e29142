// A file lists targets and picks flat, and the engine asks for them in groups.
import type { DivideDecision, Division, Entity, SelectDecision, SelectGroup } from '../../engine/index.ts';
import { type Fault, illegal } from '../failure.ts';
import { describeQuestion, entitiesOnOffer } from '../questions.ts';
import { inBrief, matching, nameOf, namesOf, pickEach, placesOf, type Sight } from '../references.ts';
import type { Pairs } from '../schema/forms.ts';

type Picks = readonly (readonly Entity[])[];

/** Every way to fill the groups from the front of the list, fullest first. Some of the list may be left over. */
export function* spreads(
  sight: Sight,
  references: readonly string[],
  [group, ...others]: readonly SelectGroup[],
  used: readonly Entity[] = [],
): Generator<Picks> {
  if (group === undefined) {
    yield [];
    return;
  }
  for (let size = Math.min(group.max, references.length); size >= group.min; size--) {
    const picks = pickEach(sight, references.slice(0, size), group.options, used);
    if (picks === null) continue;
    for (const rest of spreads(sight, references.slice(size), others, [...used, ...picks])) yield [picks, ...rest];
  }
}

export function misfit(sight: Sight, references: readonly string[], decision: SelectDecision): Fault {
  const offered = entitiesOnOffer(decision);
  const stranger = references.find((reference) => matching(sight, reference, offered).length === 0);
  const min = decision.groups.reduce((sum, group) => sum + group.min, 0);
  const max = decision.groups.reduce((sum, group) => sum + group.max, 0);
  const cause =
    stranger !== undefined
      ? `${stranger} is not on offer`
      : references.length < min || references.length > max
        ? `It takes ${min === max ? min : `from ${min} to ${max}`}, not ${references.length}`
        : `${inBrief(references)} cannot be chosen together in that order`;
  return illegal(`${cause}. ${describeQuestion(sight, decision)}.`);
}

/** The whole list, as the answer to one decision. */
export function picksFor(sight: Sight, references: readonly string[], decision: SelectDecision): Picks {
  if (references.length === 0 && decision.optional) return decision.groups.map(() => []);
  for (const picks of spreads(sight, references, decision.groups))
    if (picks.flat().length === references.length) return picks;
  throw misfit(sight, references, decision);
}

/** One number for each recipient. Those that are left out get nothing. */
export function sharesFor(sight: Sight, given: Pairs<number>, { source, recipients }: Division): number[] {
  const entities = recipients.map(({ entity }) => entity);
  const places = placesOf(
    sight,
    given.map(([reference]) => reference),
    entities,
  );
  const stranger = given.find(([, share], index) => places[index] === -1 && share !== 0);
  if (stranger !== undefined) {
    const among = inBrief(namesOf(sight, entities));
    throw illegal(`${stranger[0]} can get no share: ${nameOf(sight, source)} divides among ${among}.`);
  }
  return entities.map((_, place) => given[places.indexOf(place)]?.[1] ?? 0);
}

export function divisionFor(sight: Sight, given: Pairs<number>, { divisions }: DivideDecision): number[][] {
  return divisions.map((division) => sharesFor(sight, given, division));
}
