import type { Table } from '../../protocol/wire/table.ts';

export function optionsText({ seats, options, formatTitle, spectators, customSet }: Table): string {
  return [
    formatTitle,
    ...(customSet ? [`custom set ${customSet.code}`] : []),
    seats.length > 2 ? `free-for-all, ${seats.length} seats` : options.bestOf > 1 ? 'best of three' : 'duel',
    options.clockMinutes === null ? 'no clock' : `${options.clockMinutes} minutes each`,
    options.undo ? 'undo allowed' : 'no undo',
    ...(spectators > 0 ? [`${spectators} watching`] : []),
  ].join(' · ');
}
