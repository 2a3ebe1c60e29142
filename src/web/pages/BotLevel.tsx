import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../net/device.ts';

const BOT_LEVELS = [
  { bot: 'novice', label: 'Easy' },
  { bot: 'heuristic', label: 'Normal' },
  { bot: 'search', label: 'Hard' },
] as const;

/** The bot of the level that was last chosen on this device. */
export function useChosenBot(): string {
  const { bot } = usePreferences();
  return BOT_LEVELS.some((level) => level.bot === bot) ? bot : 'heuristic';
}

export function BotOptions(): ReactNode {
  return BOT_LEVELS.map(({ bot, label }) => (
    <option key={bot} value={bot}>
      {label} bot
    </option>
  ));
}

export function BotLevel(): ReactNode {
  return (
    <select aria-label="Difficulty" value={useChosenBot()} onChange={({ target }) => prefer({ bot: target.value })}>
      <BotOptions />
    </select>
  );
}
