// "Report a problem": the position as a scenario file.
import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import { reportSchema } from '../../protocol/wire/http.ts';
import { makeScenario } from '../../scenario/index.ts';
import { Refusal } from '../refusal.ts';
import type { Settled } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { withoutNamesakes } from '../sandbox/namesakes.ts';
import { parsed } from './parsed.ts';

function remarksOn({ isOver, isCurrent, onTrial }: Settled, version: string): string[] {
  const opening = `Saved by Manafold ${version}. To see it: manafold scenario open FILE. To make it a test, add steps.`;
  if (isOver) return [opening, 'The game is over. This is its last position before the end, with every card shown.'];
  const hidden = onTrial ? 'Every card is shown.' : 'A card that the reporter could not see is "unknown".';
  if (isCurrent) return [opening, hidden];
  return [opening, hidden, 'A question was pending. This is the last position before it at which a player could act.'];
}

function reportOf(settled: Settled | null, note: string, version: string): string {
  const situation = settled?.game.positionFor(settled.isOver || settled.onTrial ? 'referee' : settled.viewer);
  if (!settled || !situation)
    throw new Refusal('illegal', 'There is no position to save until mulligans are over and the first turn has begun.');
  const { onTrial } = settled;
  return makeScenario(onTrial ? withoutNamesakes(situation, onTrial) : situation, {
    name: onTrial ? `${onTrial.name} in turn ${situation.turn}` : `Report from turn ${situation.turn}`,
    why: note,
    seat: settled.viewer,
    remarks: remarksOn(settled, version),
  });
}

export function addReportRoute(
  app: FastifyInstance,
  rooms: Rooms,
  options: RouteShorthandOptions,
  version: () => string,
): void {
  app.post<{ Params: { id: string } }>('/api/tables/:id/report', options, async ({ params, body }, reply) => {
    const { key, note } = parsed(reportSchema, body);
    const file = reportOf(await rooms.at(params.id).settledFor(key), note, version());
    return reply
      .type('application/yaml; charset=utf-8')
      .header('content-disposition', 'attachment; filename="manafold-report.yaml"')
      .send(file);
  });
}
