// Hints by NOTIFY, outside the transactions that they tell of, since a commit that notifies waits for all others that do.
import pg from 'pg';
import type { Hints } from './store.ts';

const CHANNEL = 'manafold';
const RECONNECT_MS = 1000;
const QUERY_MS = 5000;

export class PostgresHints implements Hints {
  readonly #config: pg.ClientConfig;
  readonly #listeners: ((place: string) => void)[] = [];
  readonly #unsent = new Set<string>();
  #client: pg.Client | null = null;
  /** Connecting or sending. */
  #work: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(config: pg.ClientConfig) {
    this.#config = { ...config, query_timeout: QUERY_MS };
    this.#connect();
  }

  hint(place: string): void {
    if (this.#client === null) return;
    this.#unsent.add(place);
    this.#flush();
  }

  onHint(hear: (place: string) => void): void {
    this.#listeners.push(hear);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    while (this.#work !== null) await this.#work;
    await this.#client?.end();
  }

  #connect(): void {
    const client = new pg.Client(this.#config);
    this.#client = client;
    client.on('error', () => this.#lose(client));
    this.#begin(client, async () => {
      await client.connect();
      const { rows } = await client.query<{ own: number }>('select pg_backend_pid() as own');
      client.on('notification', ({ processId, payload = '' }) => {
        if (processId !== rows[0]?.own) for (const hear of this.#listeners) hear(payload);
      });
      await client.query(`listen ${CHANNEL}`);
    });
  }

  /** Those that come while one batch is on its way go together in the next. */
  #flush(): void {
    const client = this.#client;
    if (client === null || this.#work !== null || this.#unsent.size === 0) return;
    const places = [...this.#unsent];
    this.#unsent.clear();
    this.#begin(client, async () => {
      await client.query('select pg_notify($1, unnest($2::text[]))', [CHANNEL, places]);
    });
  }

  #begin(client: pg.Client, work: () => Promise<void>): void {
    this.#work = work()
      .catch(() => this.#lose(client))
      .finally(() => {
        this.#work = null;
        this.#flush();
      });
  }

  #lose(client: pg.Client): void {
    if (this.#client !== client) return;
    this.#client = null;
    this.#unsent.clear();
    void client.end();
    if (!this.#isClosed) this.#retry = setTimeout(() => this.#connect(), RECONNECT_MS);
  }
}
