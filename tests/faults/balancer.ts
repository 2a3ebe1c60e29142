// Gives each TCP connection to the next node in turn, knowing nothing of tables. It can cut one in mid-message.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Chance } from './chance.ts';

export type Direction = 'request' | 'reply';

/** The first byte of a WebSocket's text frame. */
const TEXT_FRAME = 0x81;

/** `ports` gives those of the nodes that are running. */
export async function openBalancer(ports: () => readonly number[]) {
  const routes = new Map<number, number>();
  const sockets = new Set<Socket>();
  let turn = 0;
  let knife: { direction: Direction; chance: Chance; done(): void } | null = null;

  function relay(from: Socket, to: Socket, direction: Direction) {
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => {
      if (to.writableEnded) return;
      if (knife?.direction !== direction || chunk[0] !== TEXT_FRAME) return void to.write(chunk);
      // No frame is shorter than this, so the cut falls inside the first.
      const shortest = Math.min(chunk.length, 2 + (chunk[1] & 0x7f));
      to.end(chunk.subarray(0, 1 + knife.chance.below(shortest - 1)));
      from.destroy();
      knife.done();
      knife = null;
    });
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      to.end();
    });
  }

  const server = createServer((client) => {
    const running = ports();
    if (running.length === 0) return void client.destroy();
    const port = running[turn++ % running.length];
    const node = connect(port, '127.0.0.1');
    routes.set(client.remotePort, port);
    relay(client, node, 'request');
    relay(node, client, 'reply');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The port of the node behind a client's own. */
    nodeBehind: (clientPort: number) => routes.get(clientPort),
    /** Resolves when the next message that goes that way has been cut. */
    cut: (direction: Direction, chance: Chance) =>
      new Promise<void>((done) => {
        knife = { direction, chance, done };
      }),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
