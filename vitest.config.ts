import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    globalSetup: 'tests/support/skip-notice.ts',
    expect: { poll: { interval: 25, timeout: 20_000 } },
  },
});
