// An agent for tests: node scripted-agent.mjs FOLDER [CONDUCT]. It leaves its process ids and all that it read there.
import { spawn } from 'node:child_process';
import { appendFileSync, closeSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [folder, conduct = 'by index'] = process.argv.slice(2);
const send = (message) => console.log(JSON.stringify(message));
const STAY = 'setTimeout(() => {}, 60_000)';

const child = spawn(process.execPath, ['-e', STAY], { stdio: 'ignore' });
child.unref();
writeFileSync(join(folder, 'pids'), `${process.pid} ${child.pid}`);
if (!conduct.startsWith('by ') && conduct !== 'in full') setTimeout(() => {}, 60_000);

const byIndex = ({ id, answers }) => send({ type: 'answer', id, index: id < 2 ? 0 : id % answers.length });
const CONDUCTS = {
  'by index': byIndex,
  'in full': ({ id, answers }) => send({ type: 'answer', id, answer: answers[id < 2 ? 0 : id % answers.length] }),
  lingers: byIndex,
  illegal: ({ id }) => send({ type: 'answer', id, answer: { kind: 'cast', card: 9999 } }),
  'bad index': ({ id }) => send({ type: 'answer', id, index: 99 }),
  stale: ({ id }) => send({ type: 'answer', id: id + 5, index: 0 }),
  empty: ({ id }) => send({ type: 'answer', id }),
  malformed: ({ id }) => send({ type: 'answer', id, index: 'first' }),
  chatty: () => console.log('Thinking...'),
  long: () => process.stdout.write('x'.repeat(2 ** 21)),
  silent: () => writeFileSync(join(folder, 'asked'), ''),
  dreams: () => setInterval(() => send({ type: 'imagine', seed: 1 }), 5),
  exits: () => process.exit(0),
  crashes: () => process.kill(process.pid, 'SIGKILL'),
  closes: () => closeSync(1),
};

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  appendFileSync(join(folder, `seen-${process.pid}`), `${line}\n`);
  if (message.type === 'hello') send({ type: 'ready', version: conduct === 'newer' ? 2 : 1, log: true });
  if (message.type === 'decide') CONDUCTS[conduct](message);
}
writeFileSync(join(folder, 'saved'), '');
