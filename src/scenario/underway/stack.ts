// Spells and abilities that are on the stack as a position opens.
import { type PlacedEntry, type PlacedObject, type Reference, repertoireOf } from '../../engine/index.ts';
import type { ActivatedAbility, Instructions, TriggeredAbility } from '../../language/ability.ts';
import type { TargetDeclaration } from '../../language/targets.ts';
import { malformed } from '../failure.ts';
import { contextFrom } from './context.ts';
import { faceWith, shownFace } from './faces.ts';
import { isAbility } from './identity.ts';
import { type Line, placedAt, type Roster, referToEach } from './roster.ts';
import { declarationsOf, grouped, hasGroupPerPlayer, instructionsOf } from './target-groups.ts';

function abilityOf({ entry, path }: Line, source: PlacedObject | undefined): ActivatedAbility | TriggeredAbility {
  const { ability, trigger, effects, keyword } = entry;
  if ([ability, trigger, effects].filter((given) => given !== undefined).length > 1)
    throw malformed(path, 'Give only one of "ability", "trigger" and "effects".');
  if (effects !== undefined) return { kind: 'triggered', when: [], effects };
  if (typeof ability === 'object') {
    if ((ability.effects === undefined) !== (ability.modes === undefined)) return ability;
    throw malformed([...path, 'ability'], 'Give either "effects" or "modes".');
  }
  const face = keyword === undefined ? source && shownFace(source) : faceWith(keyword);
  if (face === undefined) throw malformed(path, 'Say whose ability it is, with "source".');
  const kind = ability === undefined ? 'triggered' : 'activated';
  const printed = repertoireOf(face)[kind];
  const found = printed[(ability ?? trigger ?? 1) - 1];
  if (found !== undefined) return found;
  const count = `${printed.length || 'no'} printed ${kind} ${printed.length === 1 ? 'ability' : 'abilities'}`;
  throw malformed(
    [...path, ability === undefined ? 'trigger' : 'ability'],
    `${face.name || 'Its source'} has ${count}.`,
  );
}

function modesOf({ entry, path, object }: Line, { modes: printed }: Instructions): number[] | undefined {
  const { modes } = entry;
  if (modes === undefined) {
    if (printed === undefined || object.departed) return undefined;
    throw malformed(path, 'It has modes. Say which were chosen, with "modes".');
  }
  if (printed === undefined) throw malformed([...path, 'modes'], 'It has no modes.');
  if (modes.some((mode) => mode > printed.length))
    throw malformed([...path, 'modes'], `It has only ${printed.length} modes.`);
  return modes.map((mode) => mode - 1);
}

function groupsOf(
  { entry, path, object }: Line,
  declarations: readonly TargetDeclaration[],
): readonly (readonly string[])[] {
  const { divide } = entry;
  const targets = entry.targets ?? (divide && 'each' in divide ? { flat: divide.each.map(([key]) => key) } : undefined);
  if (targets === undefined) {
    if (declarations.length === 0 || object.departed) return [];
    throw malformed(path, 'It has targets. Give "targets", or "targets: []" if none was chosen.');
  }
  const groups = 'flat' in targets ? grouped(targets.flat, declarations) : targets.groups;
  if (groups !== null && (groups.length === declarations.length || hasGroupPerPlayer(declarations))) return groups;
  const message =
    declarations.length === 0
      ? 'It has no targets.'
      : `It has ${declarations.length} groups of targets. Give a list for each: [[REF, REF], [REF]].`;
  throw malformed([...path, 'targets'], message);
}

function sharesOf(
  line: Line,
  declarations: readonly TargetDeclaration[],
  groups: readonly (readonly string[])[],
): PlacedEntry['shares'] {
  const { divide } = line.entry;
  const isDivided = declarations.some(({ divides }) => divides !== null);
  const path = [...line.path, 'divide'];
  if (divide === undefined) {
    const isNeeded = declarations.some(({ divides }, index) => divides !== null && groups[index]?.length);
    if (!isNeeded || line.object.departed) return undefined;
    throw malformed(line.path, 'It divides something among its targets. Give "divide": { REF: 2, REF: 1 }.');
  }
  if (!isDivided) throw malformed(path, 'It divides nothing.');
  const given = new Map('each' in divide ? divide.each : []);
  const shares =
    'groups' in divide ? divide.groups : groups.map((group) => group.flatMap((target) => given.get(target) ?? []));
  if (declarations.some(({ divides }, index) => divides !== null && shares[index]?.length !== groups[index]?.length))
    throw malformed(path, 'Give one share for each target.');
  return shares;
}

/** `nowhere` stands for the source of an ability that names none. */
export function stacked(roster: Roster, line: Line, own: number, nowhere: () => Reference): PlacedObject {
  const { entry, path } = line;
  const context = contextFrom(roster, entry, path);
  if (context.source !== undefined && !isAbility(entry))
    throw malformed([...path, 'source'], 'A spell is its own source.');
  const source = context.source && placedAt(roster, context.source);
  if (context.source && 'index' in context.source && isAbility(roster.lines[context.source.index]?.entry ?? {}))
    throw malformed([...path, 'source'], 'An ability cannot be the source of another.');
  // Unless it says otherwise, an ability is controlled by the controller of its source (CR 113.8).
  const controller = entry.by === undefined && !line.object.departed ? source?.controller : undefined;
  const object: PlacedObject = {
    ...line.object,
    ...(isAbility(entry) && { what: { ability: abilityOf(line, source) } }),
    ...(controller !== undefined && { controller, owner: entry.owner ?? controller }),
  };
  const instructions = instructionsOf(object);
  const modes = modesOf(line, instructions);
  const declarations = declarationsOf(instructions, modes);
  const groups = groupsOf(line, declarations);
  return {
    ...object,
    entry: {
      modes,
      targets: groups.map((group) => referToEach(roster, group, [...path, 'targets'], [own])),
      shares: sharesOf(line, declarations, groups),
      context: isAbility(entry) ? { ...context, source: context.source ?? nowhere() } : context,
    },
  };
}
