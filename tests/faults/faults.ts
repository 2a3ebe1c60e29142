// What is done to a run. Each fault resolves when it has been undone.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Database, Outage } from './databases.ts';
import { helloFor, type Line, socketFor } from './line.ts';
import { LEASE_MS, type Node, type Nodes } from './nodes.ts';
import type { Scene } from './scene.ts';

const CUTS = 6;
/** SQLite waits five seconds for a lock. */
const LONGEST_OUTAGE_MS = 6000;

export interface Target {
  readonly scene: Scene;
  readonly nodes: Nodes;
  readonly waitingRoom: Line;
  /** Resolves when every game has gone on. */
  progress(): Promise<void>;
}

export type Fault = (target: Target, chance: Chance) => Promise<void>;

/** Chance alone would seldom find a node between a request and its acknowledgement. */
async function victim({ scene, nodes }: Target, chance: Chance): Promise<Node> {
  const [moment, ms, anyone] = [chance.among(['any', 'request', 'ack']), chance.below(12), chance.among(nodes.running)];
  await sleep(chance.below(500));
  if (moment === 'any') return anyone;
  const [line] = await once(scene.traffic, moment);
  const node = nodes.running.find(({ port }) => port === line.node) ?? anyone;
  if (moment === 'request') await sleep(ms);
  return node;
}

export const kill: Fault = async (target, chance) => {
  const { nodes } = target;
  await nodes.kill(await victim(target, chance));
  await nodes.start();
};

/** The others must carry every game by themselves. */
const loseNode: Fault = async (target, chance) => {
  await target.nodes.kill(await victim(target, chance));
  await target.progress();
  await target.nodes.start();
};

const killAll: Fault = async (target, chance) => {
  const { nodes } = target;
  const starts = nodes.running.map(() => () => nodes.start());
  await victim(target, chance);
  await nodes.killAll();
  await Promise.all(starts.map((start) => start()));
};

/** It wakes with old requests in its sockets, and its timers overdue. */
const freeze: Fault = async (target, chance) => {
  const { process } = await victim(target, chance);
  process.kill('SIGSTOP');
  await sleep(LEASE_MS + chance.below(LEASE_MS));
  if (target.nodes.running.length > 1) await target.progress();
  process.kill('SIGCONT');
};

const cut: Fault = async ({ scene }, chance) => {
  for (let count = 0; count < CUTS; count++) await scene.balancer.cut(count % 2 ? 'reply' : 'request', chance);
  scene.count('messages cut short', CUTS);
};

/** It goes past the balancer, which would read for it. It learns that it has been dropped when it cannot write. */
const neverRead: Fault = async ({ scene, nodes, progress }, chance) => {
  const ticket = scene.tickets.findLast(({ kind }) => kind === 'table');
  const socket = socketFor(`http://127.0.0.1:${chance.among(nodes.running).port}`, ticket);
  const dropped = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  await once(socket, 'open');
  socket.pause();
  socket.send(helloFor(ticket));
  const pestering = setInterval(() => socket.send('{"type":"ping"}'), 100);
  await Promise.all([progress(), dropped]);
  clearInterval(pestering);
};

function during(outage: Outage): Fault {
  return async (target, chance) => {
    const { scene, nodes, waitingRoom } = target;
    await victim(target, chance);
    const end = await outage(nodes.running);
    scene.oracle.outage = {};
    const probe = scene.named({ type: 'chat' });
    const asked = waitingRoom.ask({ ...probe, text: probe.id });
    await Promise.race([asked, waitingRoom.refusal(), sleep(LONGEST_OUTAGE_MS)]);
    // Some end within a lease, and some outlast it.
    await sleep(chance.below(2 * LEASE_MS));
    scene.oracle.outage = null;
    await end();
    await asked;
  };
}

/** All but `kill`. */
export function otherFaults({ nodes, outages }: Database): Record<string, Fault> {
  return {
    'node frozen': freeze,
    'connections cut': cut,
    'client that never reads': neverRead,
    ...(nodes > 1 && { 'node killed and not replaced': loseNode, 'every node killed': killAll }),
    ...Object.fromEntries(Object.entries(outages).map(([name, outage]) => [name, during(outage)])),
  };
}
