import type { FastifyInstance } from 'fastify';
import { codeOf } from '../../input/error-code.ts';
import { InputError, type Problem, quote } from '../../input/input-error.ts';

const DEFAULT_PORT = 4747;
const PORTS_TRIED = 50;

function problemOf(code: unknown, host: string, port: number, flag: string): Problem | null {
  if (code === 'EADDRINUSE') return { message: `Port ${port} is taken.`, hint: `Choose another with ${flag}port.` };
  if (code === 'EACCES')
    return { message: `This user may not listen on port ${port}.`, hint: 'Choose one above 1023.' };
  if (typeof code !== 'string' || !/^(EADDRNOTAVAIL|ENOTFOUND|EAI_\w+|EINVAL|EAFNOSUPPORT)$/.test(code)) return null;
  return { message: `${quote(host)} is not an address of this machine.`, hint: `Try ${flag}host 0.0.0.0.` };
}

export function portOf({ server }: FastifyInstance): number {
  const address = server.address();
  return typeof address === 'object' ? (address?.port ?? 0) : 0;
}

/** Returns the port. Without one, it takes the first that is free from the default up. `flag` begins the flags' names. */
export async function listen(
  app: FastifyInstance,
  host: string,
  asked: number | undefined,
  flag = '--',
): Promise<number> {
  for (let port = asked ?? DEFAULT_PORT; ; port++) {
    try {
      await app.listen({ host, port });
      return portOf(app);
    } catch (error) {
      const code = codeOf(error);
      if (code === 'EADDRINUSE' && asked === undefined && port < DEFAULT_PORT + PORTS_TRIED) continue;
      const problem = problemOf(code, host, port, flag);
      throw problem === null ? error : new InputError(problem);
    }
  }
}
