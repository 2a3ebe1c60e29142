// Regenerates the JSON Schema that editors use: npx tsx scripts/card-schema.ts
import { writeFileSync } from 'node:fs';
import { makeJsonSchema } from '../src/language/schema/card.ts';

writeFileSync(new URL('../cards/card.schema.json', import.meta.url), makeJsonSchema());
