name: Fiendish Panda grows, and returns a non-Bear up to its last power
players:
  A:
    battlefield: [5 Plains, Swamp, Food]
    hand: [Fiendish Panda]
    graveyard: [Highborn Vampire, Bear Cub, Air Elemental]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Fiendish Panda }
  - resolve: all
  - { by: A, activate: Food }
  - resolve: all
  - expect:
      Fiendish Panda: { counters: { "+1/+1": 1 } }
  - { by: B, cast: Murder, targets: [Fiendish Panda] }
  - resolve: all
  - expect:
      Highborn Vampire: { zone: battlefield }
      Bear Cub: { zone: graveyard }
      Air Elemental: { zone: graveyard }
