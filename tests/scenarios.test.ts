import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../src/catalog/catalog.ts';
import { describeFailure, findScenarioFiles, runScenarioFiles } from '../src/scenario/index.ts';

const FOLDER = fileURLToPath(new URL('../scenarios', import.meta.url));
const catalog = loadCatalog();

// A scenario takes milliseconds and its name is in the file, so each file is played as its tests are collected.
for (const file of findScenarioFiles([FOLDER])) {
  describe(relative(FOLDER, file), () => {
    for (const { name, failure } of runScenarioFiles([file], catalog).results) {
      it(name, () => {
        if (failure !== null) expect.fail(describeFailure(failure));
      });
    }
  });
}
