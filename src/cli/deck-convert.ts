import { exportDeck, exportTarget } from '../decks/export.ts';
import { sizeProblems } from '../decks/resolve.ts';
import { tallyOf } from '../decks/tally.ts';
import { InputError } from '../input/input-error.ts';
import { counted } from '../input/wording.ts';
import { openDeckFile } from './deck-file.ts';
import { type Globals, printNotes, type Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

export async function deckConvert(file: string, to: string, globals: Globals): Promise<Report> {
  const target = exportTarget(to);
  const catalog = await userCatalog(globals);
  const { name, list, resolved, inFile } = openDeckFile(file, catalog);
  // A line that cannot be read would be missing from the result.
  const unread = [...list.problems, ...sizeProblems(resolved.entries)];
  if (unread.length > 0) throw new InputError(inFile(unread));
  const { text, losses } = exportDeck(tallyOf(resolved.entries), name, target, catalog);
  const unknown = [...new Set(resolved.entries.filter(({ card }) => card === undefined).map((entry) => entry.name))];
  const kept =
    unknown.length === 0
      ? []
      : [{ message: `Kept ${counted(unknown.length, 'unknown name')} as written.`, hint: '"deck check" lists them.' }];
  const notes = inFile([...resolved.notes, ...kept, ...losses]);
  if (!globals.json) printNotes(notes);
  return { json: { to: target, text, unknown, notes }, lines: text.trimEnd().split('\n') };
}
