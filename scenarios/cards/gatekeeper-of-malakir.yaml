name: Gatekeeper of Malakir forces a sacrifice only if kicked
players:
  A:
    battlefield: [5 Swamp]
    hand: [Gatekeeper of Malakir, Gatekeeper of Malakir]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Gatekeeper of Malakir }
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield }
  - { by: A, cast: Gatekeeper of Malakir, method: kicker }
  - resolve: all
  - { by: A, answer: [B] }
  - expect:
      Walking Corpse: { zone: graveyard }
