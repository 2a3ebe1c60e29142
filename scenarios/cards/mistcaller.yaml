name: Mistcaller exiles a creature that enters without being cast, for this turn only
players:
  A:
    battlefield: [Island]
    hand: [Mistcaller]
  B:
    battlefield: [4 Swamp]
    graveyard: [{ card: Reassembling Skeleton, as: first }, { card: Reassembling Skeleton, as: second }]
steps:
  - { by: A, cast: Mistcaller }
  - resolve: all
  - { by: B, activate: first }
  - { by: A, activate: Mistcaller }
  - resolve: all
  - expect:
      first: { zone: exile }
      Mistcaller: { zone: graveyard }
  - advance: upkeep
  - { by: B, activate: second }
  - resolve: all
  - expect:
      second: { zone: battlefield }
---
name: Mistcaller lets cast creatures and tokens in
players:
  A:
    battlefield: [2 Mountain]
    hand: [Goblin Instigator]
  B:
    battlefield: [Mistcaller]
steps:
  - { by: B, activate: Mistcaller }
  - resolve: all
  - { by: A, cast: Goblin Instigator }
  - resolve: all
  - expect:
      A: { controls: { Goblin Instigator: 1, Goblin: 1 }, exile: 0 }
