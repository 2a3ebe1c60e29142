name: Battle-Rattle Shaman may give +2/+0 as your combat begins
players:
  A:
    battlefield: [4 Mountain, Walking Corpse]
    hand: [Battle-Rattle Shaman]
  B: {}
steps:
  - { by: A, cast: Battle-Rattle Shaman }
  - resolve: all
  - advance: begin_combat
  - { by: A, answer: [Walking Corpse] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Walking Corpse: { power: 4, toughness: 2 }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
