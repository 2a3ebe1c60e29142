name: Flashfreeze counters a red spell but not a black one
players:
  A:
    battlefield: [2 Island, Walking Corpse]
    hand: [Flashfreeze]
  B:
    battlefield: [3 Swamp, Mountain]
    hand: [Murder, Shock]
steps:
  - { by: B, cast: Murder, targets: [Walking Corpse] }
  - { by: B, cast: Shock, targets: [A] }
  - refuse: { by: A, cast: Flashfreeze, targets: [Murder] }
  - { by: A, cast: Flashfreeze, targets: [Shock] }
  - resolve: all
  - expect:
      A: { life: 20 }
      Walking Corpse: { zone: graveyard }
