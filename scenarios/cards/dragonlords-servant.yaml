name: Dragonlord's Servant makes a Dragon cheaper
players:
  A:
    battlefield: [7 Mountain]
    hand: [Dragonlord's Servant, Shivan Dragon]
  B: {}
steps:
  - { by: A, cast: Dragonlord's Servant }
  - resolve: all
  - { by: A, cast: Shivan Dragon }
  - resolve: all
  - expect:
      Shivan Dragon: { zone: battlefield }
