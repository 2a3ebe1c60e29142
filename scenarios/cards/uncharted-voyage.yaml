name: Uncharted Voyage lets the creature's owner choose top or bottom, and then you surveil
players:
  A:
    battlefield: [8 Island, { card: Walking Corpse, owner: B }]
    hand: [2 Uncharted Voyage]
    library: [Shock, Forest]
  B:
    battlefield: [Bear Cub]
    library: [Swamp]
steps:
  - { by: A, cast: Uncharted Voyage, targets: [Bear Cub] }
  - resolve: all
  - { by: B, answer: 1 }
  - { by: A, answer: [Shock] }
  - expect:
      B: { library: [Bear Cub, Swamp] }
      A: { graveyard: [Shock, Uncharted Voyage] }
  - { by: A, cast: Uncharted Voyage, targets: [Walking Corpse] }
  - resolve: all
  - { by: B, answer: 2 }
  - { by: A, answer: [] }
  - expect:
      B: { library: [Bear Cub, Swamp, Walking Corpse] }
      A: { library: [Forest] }
