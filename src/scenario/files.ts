import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { accessing } from '../catalog/text-file.ts';
import { InputError } from '../input/input-error.ts';

const NOT_A_SCENARIO = /^\.|^node_modules$|^__MACOSX$/;

/** `above` holds the folders on the way here, since a link may lead back up the tree. */
function filesIn(folder: string, above: readonly string[]): string[] {
  const identity = accessing(folder, () => realpathSync.native(folder));
  if (above.includes(identity)) return [];
  return accessing(folder, () => readdirSync(folder))
    .filter((name) => !NOT_A_SCENARIO.test(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = accessing(path, () => statSync(path, { throwIfNoEntry: false }));
      if (stats?.isDirectory()) return filesIn(path, [...above, identity]);
      return /\.ya?ml$/i.test(name) ? [path] : [];
    });
}

/** The files named, and the YAML files under the folders named. A missing path or an empty folder is an `InputError`. */
export function findScenarioFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    if (!accessing(path, () => statSync(path)).isDirectory()) return [path];
    const found = filesIn(path, []);
    if (found.length === 0) throw new InputError({ file: path, message: 'It holds no .yaml or .yml file.' });
    return found;
  });
  return [...new Set(files)];
}
