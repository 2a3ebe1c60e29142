import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { packagePath } from '../catalog/package-files.ts';
import { allFormats, type Format, loadFormat } from './formats.ts';

const size = z.int().nonnegative();
const schema: z.ZodType<Format> = z.strictObject({
  version: z.literal(1),
  name: z.string(),
  title: z.string(),
  order: size,
  about: z.string(),
  deck: z.strictObject({ least: size, most: size.optional() }),
  copies: size.optional(),
  sideboard: size.optional(),
  life: size,
  commander: z.literal(true).optional(),
  freeBasics: z.literal(true).optional(),
  list: z.string().optional(),
});

test('every format file is named, and has the shape that the loader trusts', () => {
  expect(readdirSync(packagePath('formats')).sort()).toEqual(
    allFormats()
      .map(({ name }) => `${name}.json`)
      .sort(),
  );
  for (const format of allFormats()) expect(schema.parse(format)).toEqual(format);
});

test('a format is found in any letter case, and a misspelt one gets a suggestion', () => {
  expect(loadFormat('Commander')).toMatchObject({ life: 40, commander: true });
  expect(() => loadFormat('comander')).toThrow('Did you mean "commander"?');
  expect(() => loadFormat('../package')).toThrow('The formats are: casual, commander, constructed, limited,');
});
