import type { Blocker } from '../catalog/import/blockers.ts';
import { downloadStream } from '../catalog/import/download.ts';
import { type ImportResult, importCards } from '../catalog/import/index.ts';
import { fileStream } from '../catalog/printed/stream.ts';
import { InputError } from '../input/input-error.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { printNotes, type Report } from './output.ts';
import { withProgress } from './progress.ts';
import { homeFolder } from './user-catalog.ts';

export interface ImportFlags {
  readonly out?: string;
  readonly download?: boolean;
  readonly report?: boolean;
  readonly dryRun?: boolean;
  readonly threads?: number;
}

const SCRYFALL_API = 'https://api.scryfall.com';
const MOST_REFUSALS_SHOWN = 10;
const MOST_BLOCKERS_SHOWN = 50;
const NAMES_SHOWN = 3;

const number = (count: number): string => count.toLocaleString('en');

function describeBlockers(blockers: readonly Blocker[]): Line[] {
  const rows = blockers.slice(0, MOST_BLOCKERS_SHOWN).map(({ blocker, unlocks, blocks, examples }): Line => {
    const names = examples.slice(0, NAMES_SHOWN).map(({ name }) => name);
    return [
      `${number(unlocks).padStart(7)}  ${number(blocks).padStart(6)}  ${blocker}  `,
      styled('dim', names.join('; ')),
    ];
  });
  const more = blockers.length - rows.length;
  return [
    styled('bold', 'Unlocks  Blocks  Blocker'),
    ...rows,
    ...(more > 0 ? [`...and ${number(more)} more blockers; --json lists them all.`] : []),
  ];
}

function describeRefusals(refused: ImportResult['refused']): Line[] {
  if (refused.length > MOST_REFUSALS_SHOWN)
    return [styled('dim', '--json gives the reason for each refusal, and --report ranks what blocks them.')];
  return refused.map(({ name, reason }) => [styled('bold', name), ` is refused. ${reason}`]);
}

function describeFolder({ stored }: ImportResult, folder: string | undefined, flags: ImportFlags): string {
  if (folder === undefined) return 'Nothing was written.';
  const use =
    flags.out === undefined ? 'Every command now uses them; restart a running server.' : 'Give it to --cards.';
  return `Playable cards in ${folder}: ${number(stored)}. ${use}`;
}

function noteWait(seconds: number): void {
  printNotes([{ message: `The server asks for a pause. Trying again in ${seconds} s.` }]);
}

export async function cardsImport(files: readonly string[], flags: ImportFlags): Promise<Report> {
  if (files.length === 0 && !flags.download)
    throw new InputError({ message: 'There is nothing to import.', hint: 'Name a card file, or add --download.' });
  const streams = files.map(fileStream);
  if (flags.download) streams.push(await downloadStream(process.env.MANAFOLD_SCRYFALL_URL || SCRYFALL_API, noteWait));
  const folder = flags.dryRun ? undefined : (flags.out ?? homeFolder());
  const options = {
    folder,
    hasCardFiles: flags.out !== undefined,
    findsBlockers: flags.report,
    threads: flags.threads,
  };
  const result = await withProgress('cards', (onProgress) => importCards(streams, { ...options, onProgress }));
  const { total, accepted, refused, blockers, keptFiles } = result;
  printNotes(keptFiles.map((file) => ({ file, message: 'It was written or edited by hand, and is left as it is.' })));
  return {
    json: { ...result, refused: refused.length, refusals: refused, folder: folder ?? null },
    lines: [
      ...(blockers?.length ? describeBlockers(blockers) : describeRefusals(refused)),
      styled('green', `Of ${number(total)}: ${number(accepted)} accepted, ${number(refused.length)} refused.`),
      describeFolder(result, folder, flags),
    ],
  };
}
