import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { onTestFinished } from 'vitest';

/** A local server for the running test. `entry` gives the bulk entry of Oracle cards, and `serve` all other answers. */
export async function scryfallStandIn(entry: (url: string) => object, serve: RequestListener): Promise<string> {
  let url = '';
  const server = createServer((request, response) => {
    if (request.url !== '/bulk-data') return serve(request, response);
    const isPolite = request.headers.accept && request.headers['user-agent']?.startsWith('Manafold/');
    const data = [{ type: 'rulings' }, { type: 'oracle_cards', ...entry(url) }];
    response.writeHead(isPolite ? 200 : 400).end(JSON.stringify({ data }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const address = server.address();
  url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : address}`;
  return url;
}
