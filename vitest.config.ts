import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const EVERYTHING = ['src/**/*.test.ts', 'tests/**/*.test.ts'];

/** Too dear for `npm test`. Each area that is here has other tests there. */
const LONG = [
  // Real installs.
  'tests/package.test.ts',
  // Whole games and journeys through the page.
  'tests/browser/{balance,bots,builder,formats,games,guards,lab,limited,mechanics}.test.ts',
  'tests/browser/{outages,pacing,pages,sandbox,sets,studio,table}.test.ts',
  // Many processes.
  'tests/{lab,set,worker}-command.test.ts',
  'tests/{cards-import,report}.test.ts',
  'tests/server/{lab,lab-nodes,logs,serve,upkeep}.test.ts',
  // Many whole games and drafts.
  'tests/{balance,written-scenarios}.test.ts',
  'tests/agent/session.test.ts',
  'tests/bots/search.test.ts',
  'tests/server/{draft,fuzz,games,nodes,runaway}.test.ts',
];

/** The slowest kinds start first, so that no core is left waiting at the end. */
const FIRST = ['/tests/package.', '/tests/browser/', '/tests/'];

function seededFiles(): string[] {
  return ['src', 'tests']
    .flatMap((folder) =>
      readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        posix.join(folder, ...file.split(sep)),
      ),
    )
    .filter((file) => file.endsWith('.test.ts'))
    .filter((file) => readFileSync(join(import.meta.dirname, file), 'utf8').includes("support/scale.ts'"));
}

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [...FIRST, ''].findIndex((part) => moduleId.slice(this.ctx.config.root.length).startsWith(part));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

// `npm test` is the mode `quick`, and `npm run test:long` is the rest. With no mode, any file runs, at full size.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'long' ? [...LONG, ...seededFiles()] : EVERYTHING,
    exclude: mode === 'quick' ? LONG : [],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    env: {
      // The commands that tests run must not find a developer's own database.
      MANAFOLD_DB: '',
      PROPERTY_SCALE: process.env.PROPERTY_SCALE ?? (mode === 'quick' ? '0.1' : '1'),
    },
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    experimental: { fsModuleCache: true },
    globalSetup: ['tests/support/skip-notice.ts', 'tests/support/shared-postgres.ts'],
    expect: { poll: { interval: 25, timeout: 60_000 } },
  },
}));
