#!/usr/bin/env node
import { reportFailure } from './failure.ts';
import { makeProgram } from './program.ts';

// A reader such as `head` may stop listening, which is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

// Read before parsing, since a failure to parse must be reported as JSON too.
const wantsJson = process.argv.includes('--json');

try {
  await makeProgram(wantsJson).parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error, wantsJson);
}
