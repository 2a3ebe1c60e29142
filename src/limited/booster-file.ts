// What a set's boosters hold, as it is written in `cards/boosters`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../catalog/package-files.ts';
import { RARITIES } from '../catalog/printings.ts';
import { InputError } from '../input/input-error.ts';

/** Collector numbers, from and to. */
const rangeSchema = z.tuple([z.int().min(1), z.int().min(1)]);
export type Range = z.infer<typeof rangeSchema>;

const slotSchema = z.strictObject({
  count: z.int().min(1).max(20),
  /** For each of its cards: how likely each sheet is. */
  odds: z.record(z.string(), z.int().min(1)).refine((odds) => Object.keys(odds).length > 0, 'Name a sheet'),
});
export type Slot = z.infer<typeof slotSchema>;

const boosterFileSchema = z.strictObject({
  version: z.literal(1),
  set: z.string(),
  numbers: rangeSchema,
  /** A card is on the first that it fits. Entries of one name are one sheet. */
  sheets: z.array(
    z.strictObject({ name: z.string(), numbers: rangeSchema.optional(), rarity: z.enum(RARITIES).optional() }),
  ),
  slots: z.array(slotSchema).min(1),
});
export type BoosterFile = z.infer<typeof boosterFileSchema>;

export function parseBoosterFile(json: unknown, file: string): BoosterFile {
  const { data, error } = boosterFileSchema.safeParse(json);
  if (error)
    throw new InputError(
      error.issues.map(({ path, message }) => ({ file, message: `${path.join('.')}: ${message}.` })),
    );
  const unknown = data.slots
    .flatMap(({ odds }) => Object.keys(odds))
    .find((sheet) => !data.sheets.some(({ name }) => name === sheet));
  if (unknown !== undefined) throw new InputError({ file, message: `There is no sheet "${unknown}".` });
  return data;
}

let files: readonly BoosterFile[] | undefined;

export function bundledBoosterFiles(): readonly BoosterFile[] {
  const dir = packagePath('cards/boosters');
  files ??= readdirSync(dir)
    .filter((fileName) => fileName.endsWith('.json') && !fileName.startsWith('.'))
    .map((fileName) => parseBoosterFile(JSON.parse(readFileSync(join(dir, fileName), 'utf8')), fileName));
  return files;
}
