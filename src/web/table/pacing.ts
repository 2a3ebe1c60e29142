// The commands beside the main button: skipping ahead, holding priority, repeating and undoing.
import type { GameState } from '../../protocol/wire/messages.ts';
import type { OwnSeat } from '../../protocol/wire/table.ts';
import type { Send } from '../net/connection.ts';
import type { Command } from './choice/choice.ts';

interface PacingControls {
  readonly game: GameState;
  readonly you: OwnSeat;
  readonly send: Send;
  readonly isHolding: boolean;
  readonly setHolding: (isHolding: boolean) => void;
  readonly openRepeat: () => void;
}

export function pacingCommands({ game, you, send, isHolding, setHolding, openRepeat }: PacingControls): Command[] {
  const { seq, view, decision, repeatable } = game;
  const hasPriority = decision?.kind === 'priority' && game.undo === null;
  const skip = (until: OwnSeat['skipping']) => (): void => send({ type: 'skip', seq, until });
  const commands: (Command | false)[] = [
    you.skipping !== null && { label: 'Stop skipping', key: 'e', run: skip(null) },
    game.isRunningOn && decision !== null && { label: 'Let it run', run: skip('run') },
    hasPriority && view.stack.length > (game.isRunningOn ? 0 : 1) && { label: 'Resolve all', run: skip('stack') },
    hasPriority &&
      view.stack.length === 0 &&
      view.active === you.seat &&
      view.step !== 'main2' &&
      view.step !== 'end' && { label: 'End turn', key: 'e', run: skip('turn') },
    hasPriority &&
      view.stack.length === 0 &&
      view.active !== you.seat && { label: 'Skip to my turn', key: 'e', run: skip('my_turn') },
    hasPriority && { label: 'Hold priority', key: 'h', isOn: isHolding, run: () => setHolding(!isHolding) },
    hasPriority && repeatable.length > 0 && { label: 'Repeat…', run: openRepeat },
    you.canUndo &&
      game.undo === null &&
      !decision?.cancellable && { label: 'Undo', run: () => send({ type: 'undo', seq }) },
  ];
  return commands.filter((command) => command !== false);
}
