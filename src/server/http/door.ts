// Who is let in. Connections are counted from their first moment, whatever they say or leave unsaid.
import type { Server } from 'node:http';
import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import type { ServerMessage } from '../../protocol/wire/messages.ts';
import type { Limits } from '../limits.ts';
import { serverIsFull, tooManySockets } from '../quotas/refusals.ts';
import type { Refusal } from '../refusal.ts';
import type { ClientOf } from './client.ts';
import { Tally } from './tally.ts';

const TRY_AGAIN_LATER = 1013;
const FAREWELL_MS = 1000;

/** A WebSocket, and the connection that it is written to. */
export interface Link {
  readonly socket: WebSocket;
  readonly stream: Writable;
}

/** A browser cannot read why an upgrade was refused, so the socket is opened to say it. */
function turnAway(socket: WebSocket, { code, message }: Refusal): void {
  socket.send(JSON.stringify({ type: 'error', id: null, code, message } satisfies ServerMessage));
  socket.close(TRY_AGAIN_LATER, code);
  setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
}

export class Door {
  readonly #limits: Limits;
  readonly #clientOf: ClientOf;
  readonly #sockets = new Tally();

  constructor(limits: Limits, clientOf: ClientOf) {
    this.#limits = limits;
    this.#clientOf = clientOf;
  }

  /** The handler of a socket's route. */
  admitting(enter: (link: Link, client: string) => void): (socket: WebSocket, request: FastifyRequest) => void {
    return (socket, request) => {
      const client = this.#clientOf(request);
      if (this.#sockets.of(client) >= this.#limits.socketsPerClient) turnAway(socket, tooManySockets(this.#limits));
      else if (this.#sockets.total >= this.#limits.sockets) turnAway(socket, serverIsFull());
      else {
        this.#sockets.add(client, socket);
        enter({ socket, stream: request.socket }, client);
      }
    };
  }

  /** For TCP connections of any kind. A proxy's are many clients', so it must limit them itself. */
  guard(server: Server, isProxy: (address: string | undefined) => boolean): void {
    const connections = new Tally();
    server.maxConnections = this.#limits.connections;
    server.on('connection', (connection) => {
      if (isProxy(connection.remoteAddress)) return;
      const client = this.#clientOf({ ip: connection.remoteAddress ?? '' });
      if (connections.of(client) >= this.#limits.connectionsPerClient) connection.destroy();
      else connections.add(client, connection);
    });
  }
}
