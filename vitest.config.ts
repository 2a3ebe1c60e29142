import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    // The commands that tests run must not find a developer's own database.
    env: { MANAFOLD_DB: '' },
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    globalSetup: ['tests/support/skip-notice.ts', 'tests/support/shared-postgres.ts'],
    expect: { poll: { interval: 25, timeout: 20_000 } },
  },
});
