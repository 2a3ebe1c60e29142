// Creatures that are attacking or blocking as a position opens.
import type { PlacedObject, Reference } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import type { History } from '../../language/axes.ts';
import type { Step } from '../../language/vocabulary.ts';
import { malformed } from '../failure.ts';
import type { Entry } from '../schema/entry.ts';
import type { Turn } from '../schema/underway.ts';
import { type Line, placedAt, type Roster, referTo, referToEach, seatIfAny } from './roster.ts';

const WITH_BLOCKERS: readonly Step[] = ['declare_blockers', 'first_strike_damage', 'combat_damage', 'end_combat'];

function isAttacker({ attacking, defending_player }: Entry): boolean {
  return Boolean(attacking) || defending_player !== undefined;
}

export function impliedHistory(isAttacking: boolean, isBlocking: boolean): History[] {
  return isAttacking ? ['attacked_this_turn'] : isBlocking ? ['has_blocked_this_turn'] : [];
}

export function isBlockedIn(objects: readonly PlacedObject[], attacker: number): boolean {
  return objects.some(
    ({ blocking, departed }) => !departed && blocking?.some((other) => 'index' in other && other.index === attacker),
  );
}

function checkStep({ entry, path }: Line, { step, declaring }: Turn): void {
  if (isAttacker(entry) && entry.blocking !== undefined) throw malformed(path, 'It cannot both attack and block.');
  if (WITH_BLOCKERS.includes(step)) return;
  if (entry.blocking !== undefined)
    throw malformed(
      [...path, 'blocking'],
      `Nothing blocks in the ${step} step. Write "turn: { step: declare_blockers }".`,
    );
  if (isAttacker(entry) && (step !== 'declare_attackers' || declaring !== undefined))
    throw malformed(
      [...path, 'attacking'],
      'Nothing attacks yet. Write "turn: { step: declare_attackers }", or a later step of combat.',
    );
}

function defenderOf(roster: Roster, { entry, path, object }: Line, { active }: Turn): Reference | undefined {
  if (!entry.attacking) return undefined;
  const defender = referTo(roster, entry.attacking, [...path, 'attacking']);
  const isFit = 'seat' in defender ? defender.seat !== active : placedAt(roster, defender)?.zone === 'battlefield';
  if (isFit || object.departed) return defender;
  throw malformed([...path, 'attacking'], `${quote(entry.attacking)} is neither a defending player nor a permanent.`);
}

function attackersOf(roster: Roster, { entry, path, object }: Line): Reference[] | undefined {
  if (entry.blocking === undefined) return undefined;
  const isInCombat = (other: Entry = {}): boolean => isAttacker(other) || other.attacking === false;
  const bystanders = roster.lines.flatMap((line, index) => (isInCombat(line.entry) ? [] : [index]));
  const attackers = referToEach(roster, entry.blocking, [...path, 'blocking'], bystanders);
  const stray = attackers.findIndex((each) => 'seat' in each || (!object.departed && bystanders.includes(each.index)));
  if (stray < 0) return attackers;
  throw malformed(
    [...path, 'blocking'],
    `${quote(entry.blocking[stray] ?? '')} is not attacking. Give it "attacking".`,
  );
}

export function combatOf(roster: Roster, line: Line, turn: Turn): Partial<PlacedObject> {
  const { entry, path, object } = line;
  if (!object.departed) checkStep(line, turn);
  return {
    attacking: defenderOf(roster, line, turn),
    defendingPlayer: seatIfAny(roster, entry.defending_player, [...path, 'defending_player']),
    blocked: entry.blocked,
    blocking: attackersOf(roster, line),
    struckFirst: entry.struck_first,
    history: entry.history ?? impliedHistory(isAttacker(entry), entry.blocking !== undefined),
    designations: entry.designations,
  };
}
