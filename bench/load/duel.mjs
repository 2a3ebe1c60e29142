// Two people at one table, each with a socket and an address of their own.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { PROTOCOL_VERSION } from '../../dist/protocol/wire/version.js';
import { answerTo } from './answers.mjs';

const OPTIONS = { access: 'open', clockMinutes: null, undo: true };
const agent = new Agent({ keepAlive: true });
let people = 0;

/** It is only ever text in a header. The range is the one set aside for benchmarks. */
function newPerson() {
  people++;
  return { 'x-forwarded-for': `198.${18 + ((people >> 16) & 1)}.${(people >> 8) & 255}.${people & 255}` };
}

async function post(url, person, body) {
  const sent = request(url, { method: 'POST', agent, headers: { ...person, 'content-type': 'application/json' } });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  const reply = await json(response);
  if (response.statusCode !== 201) throw new Error(`A seat was refused: ${reply.error}`);
  return reply;
}

/** Most of a state is the board, which these people never look at, so only this much of it is parsed. */
function between(data, opening, closing) {
  const start = data.indexOf(opening) + opening.length;
  return JSON.parse(data.toString('utf8', start, data.indexOf(closing, start)));
}

export class Duel {
  moves = 0;
  #sockets = [];
  #listener;
  /** The decision that is open, and the move that awaits its acknowledgement. */
  #asked = null;
  #sent = null;
  #answered = 0;
  #isOver = false;

  /** `listener` has `counts` to add to, and hears `ready`, `acknowledged`, `ended` and `failed`. */
  constructor(listener) {
    this.#listener = listener;
  }

  async open(url) {
    const [host, guest] = [newPerson(), newPerson()];
    const wanted = { name: 'Ada', deck: 'random', others: [{ kind: 'person' }], options: OPTIONS };
    const first = await post(`${url}/api/tables`, host, wanted);
    await this.#connect(url, host, first);
    await this.#connect(
      url,
      guest,
      await post(`${url}/api/tables/${first.table}/seats`, guest, { name: 'Bo', deck: 'random' }),
    );
  }

  move(due) {
    this.#sent = { ...this.#asked, due };
    this.#answered = this.#asked.seq;
    this.#asked = null;
    this.#send(answerTo(this.#sent.decision));
  }

  close() {
    for (const socket of this.#sockets) socket.removeAllListeners('close').removeAllListeners('message').close();
  }

  async #connect(url, headers, { table, token }) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, { headers, skipUTF8Validation: true });
    this.#sockets.push(socket);
    socket.on('message', (data) => this.#receive(socket, data));
    socket.on('error', (error) => this.#listener.failed(error));
    socket.on('close', (code) => this.#listener.failed(new Error(`The server closed a socket with ${code}.`)));
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, table, key: token, keepsObjects: true }));
  }

  #send(answer) {
    const { socket, seq } = this.#sent;
    this.#sent.answer = answer;
    socket.send(JSON.stringify({ type: 'answer', id: `move-${seq}`, seq, answer }));
  }

  #receive(socket, data) {
    this.#listener.counts.received += data.length;
    const wasWaiting = this.#asked === null || this.#sent !== null;
    if (data.toString('latin1', 0, 15) === '{"type":"state"') this.#see(socket, data);
    else this.#hear(JSON.parse(data));
    if (this.#sent !== null) return;
    if (this.#isOver) this.#listener.ended(this);
    else if (wasWaiting && this.#asked !== null) this.#listener.ready(this);
  }

  #see(socket, data) {
    const status = between(data, '"status":', ',');
    if (status === 'finished') {
      const { kind, text } = between(data, '"result":', '},"decision":');
      if (kind !== 'win' && kind !== 'draw') this.#listener.failed(new Error(text));
      this.#isOver = true;
    }
    if (status !== 'playing') return;
    const seq = between(data, '"game":{"seq":', ',');
    const decision = between(data, ',"decision":', ',"repeatable":');
    if (decision !== null && seq > this.#answered) this.#asked = { socket, seq, decision };
  }

  #hear({ type, code, message }) {
    const sent = this.#sent;
    if (type === 'ack') {
      this.moves++;
      this.#sent = null;
      this.#listener.acknowledged(sent.due);
    } else if (code === 'illegal' && sent.answer !== sent.decision.suggested) {
      this.#listener.counts.refused++;
      this.#send(sent.decision.suggested);
    } else this.#listener.failed(new Error(`The server said ${code}: ${message}`));
  }
}
