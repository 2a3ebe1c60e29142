import type { TableOptions } from './table.ts';

/** The options of a table for which nobody has chosen any. */
export const PRIVATE_TABLE: Readonly<TableOptions> = {
  access: 'invitation',
  clockMinutes: null,
  undo: true,
  format: 'casual',
  bestOf: 1,
  randomSeats: false,
};
