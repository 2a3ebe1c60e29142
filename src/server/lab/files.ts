import type { FastifyReply } from 'fastify';
import { mapPaced } from '../builder/paced.ts';
import { Refusal } from '../refusal.ts';

/** Without it, Excel reads a file in the system's old encoding. */
const BYTE_ORDER_MARK = '\ufeff';

interface Files<Table> {
  readonly name: string;
  readonly tables: readonly Table[];
  readonly csv: (table: Table) => Iterable<string>;
  readonly json: () => object;
}

/** `report.json`, or a table such as `cards.csv`. */
export async function sendFile<Table extends string>(
  reply: FastifyReply,
  file: string,
  { name, tables, csv, json }: Files<Table>,
): Promise<FastifyReply> {
  const table = tables.find((each) => `${each}.csv` === file);
  if (table === undefined && file !== 'report.json') throw new Refusal('not_found', 'There is no such file.');
  reply.header('content-disposition', `attachment; filename="manafold-${name}-${file}"`);
  if (table === undefined) return reply.send(json());
  const lines = await mapPaced(csv(table), (line) => `${line}\r\n`);
  return reply.type('text/csv; charset=utf-8').send(BYTE_ORDER_MARK + lines.join(''));
}
