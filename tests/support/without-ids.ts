import type { View } from '../../src/engine/index.ts';

/** A view with each object's id replaced by its place in its zone, so that two games can be compared. */
export function withoutIds(view: View) {
  const zones = {
    battlefield: view.battlefield,
    stack: view.stack,
    exile: view.exile,
    command: view.command,
    ...Object.fromEntries(
      view.players.flatMap(({ seat, hand, graveyard, library }) => [
        [`hand ${seat}`, hand],
        [`graveyard ${seat}`, graveyard],
        [`library ${seat}`, library.map(({ id }) => id)],
      ]),
    ),
  };
  const places = new Map(
    Object.entries(zones).flatMap(([zone, ids]) => ids.map((id, index) => [id, `${zone} #${index}`])),
  );
  const place = (id: number | null) =>
    id === null || id < 8 ? id : (places.get(id) ?? `gone: ${view.objects[id]?.name}`);
  const describe = (id: number) => {
    const { stack, attachedTo, attacking, blocking, exiledWith, ...rest } = view.objects[id];
    return {
      ...rest,
      id: place(id),
      attachedTo: place(attachedTo),
      exiledWith: place(exiledWith),
      attacking: place(attacking),
      blocking: blocking.map(place),
      stack: stack && {
        ...stack,
        source: place(stack.source),
        targets: stack.targets.map((group) => group.map(place)),
      },
    };
  };
  const { decision } = view;
  return {
    ...view,
    battlefield: null,
    stack: null,
    exile: null,
    command: null,
    players: view.players.map((player) => ({
      ...player,
      hand: null,
      graveyard: null,
      library: player.library.map(({ depth }) => depth),
    })),
    objects: [...places.keys()].map(describe),
    decision: decision && [decision.kind, decision.seat, decision.kind === 'priority' ? decision.actions.length : null],
  };
}
