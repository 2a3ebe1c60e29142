import type { Table } from '../../protocol/wire/table.ts';

export function optionsText({ seats, options, spectators }: Table): string {
  return [
    `${seats.length} seats`,
    options.clockMinutes === null ? 'no clock' : `${options.clockMinutes} minutes each`,
    options.undo ? 'undo allowed' : 'no undo',
    ...(spectators > 0 ? [`${spectators} watching`] : []),
  ].join(' · ');
}
