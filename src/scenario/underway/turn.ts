// How far the turn has got, and what each player has done in it.
import type { PlacedPlayer, Situation } from '../../engine/index.ts';
import { malformed } from '../failure.ts';
import type { SeatDescription } from '../schema/position.ts';
import type { Turn } from '../schema/underway.ts';
import { letterOf } from '../schema/words.ts';
import { checkSeat, objectIfAny, type Roster, type Setting, seatIfAny } from './roster.ts';

export function playerOf(roster: Roster, letter: string, description: SeatDescription): PlacedPlayer {
  const { life, counters, lost, mulligans, pool, this_turn: tallies = {} } = description;
  return {
    life,
    counters: counters?.filter(({ count }) => count > 0),
    lost,
    mulligans,
    pool: pool?.map(({ mana, source, ...terms }) => ({
      type: mana,
      terms: Object.keys(terms).length > 0 ? terms : undefined,
      source: objectIfAny(roster, source, ['players', letter, 'pool']),
    })),
    landsPlayed: tallies.lands_played,
    spellsCast: tallies.spells_cast,
    cardsDrawn: tallies.cards_drawn,
    lifeGained: tallies.life_gained,
    lifeLost: tallies.life_lost,
    spellsCastLastTurn: description.last_turn?.spells_cast,
    lifeLostLastTurn: description.last_turn?.life_lost,
    startingLife: description.starting_life,
    titles: description.titles,
  };
}

function checkDeclaring({ active, step, declaring }: Turn, isStackEmpty: boolean): void {
  if (declaring === undefined) return;
  const path = ['turn', 'declaring'];
  if (step !== (declaring === active ? 'declare_attackers' : 'declare_blockers'))
    throw malformed(
      path,
      `${letterOf(declaring)} has nothing to declare in the ${step} step of ${letterOf(active)}'s turn.`,
    );
  if (!isStackEmpty) throw malformed(path, 'The stack is empty until the declaration has been made.');
}

export function turnOf(
  setting: Setting,
  turn: Turn,
  players: readonly PlacedPlayer[],
  isStackEmpty: boolean,
): Omit<Situation, 'players' | 'objects'> {
  const { step, number, passes } = turn;
  const active = checkSeat(setting, turn.active, ['turn', 'active']);
  const priority = seatIfAny(setting, turn.priority, ['turn', 'priority']);
  const declaring = seatIfAny(setting, turn.declaring, ['turn', 'declaring']);
  checkDeclaring(turn, isStackEmpty);
  const left = players.filter(({ lost }) => !lost).length;
  if (left < 2) throw malformed(['players'], 'At least two players must still be in the game.');
  if (players.filter(({ titles }) => titles?.includes('monarch')).length > 1)
    throw malformed(['players'], 'Only one player can be the monarch.');
  const asked = declaring ?? priority ?? active;
  if (players[asked]?.lost)
    throw malformed(['turn'], `${letterOf(asked)} has left the game. Give "priority" to another seat.`);
  if (passes !== undefined && passes >= left)
    throw malformed(['turn', 'passes'], `With ${left} players, at most ${left - 1} can have passed.`);
  return {
    active,
    step,
    turn: number,
    priority,
    passes,
    declaring,
    phasesAhead: turn.phases_ahead,
    extraTurns: turn.extra_turns?.map((seat) => checkSeat(setting, seat, ['turn', 'extra_turns'])),
    rotation: seatIfAny(setting, turn.extra_after, ['turn', 'extra_after']),
  };
}
