// Who sits where in `sim`, when some seats are other programs.
import type { AgentProgram } from '../agent/index.ts';
import type { BotName } from '../bots/index.ts';
import { InputError, quote } from '../input/input-error.ts';
import { botNamed } from './seats.ts';

export interface SeatFlags {
  readonly bots: string;
  readonly agent?: readonly string[];
  readonly agentTimeout?: number;
}

const AGENT = 'agent';
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** Splits at spaces outside quotes. Nothing else is special, so that a path with backslashes stays as it is. */
export function commandWords(command: string): string[] {
  if (/["']/.test(command.replace(QUOTED, '')))
    throw new InputError(`The agent's command ${quote(command)} has a quote that is not closed.`);
  const words = command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(QUOTED, '$1$2'));
}

/** One bot's name fills the seats that the agents leave, and they sit first. In a list, `agent` marks their seats. */
export function playersOf(seats: number, { bots, agent = [], agentTimeout }: SeatFlags): (BotName | AgentProgram)[] {
  const programs = agent.map((command) => ({ command: commandWords(command), timeout: agentTimeout }));
  const given = bots.split(',').map((name) => (name.trim().toLowerCase() === AGENT ? AGENT : botNamed(name)));
  const [only] = given;
  const names =
    given.length === 1 && only !== undefined
      ? Array.from({ length: seats }, (_, seat) => (seat < programs.length ? AGENT : only))
      : given;
  const marked = names.filter((name) => name === AGENT).length;
  const mismatch = new InputError({
    message: `The seats for agents number ${marked}, and the --agent commands ${programs.length}.`,
    hint: 'Mark each such seat "agent" in --bots, and give one --agent for them all or one for each.',
  });
  if (programs.length > marked) throw mismatch;
  let next = 0;
  return names.map((name) => {
    const player = name === AGENT ? programs[programs.length === 1 ? 0 : next++] : name;
    if (player === undefined) throw mismatch;
    return player;
  });
}
