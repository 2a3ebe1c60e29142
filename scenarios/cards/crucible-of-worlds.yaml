name: Crucible of Worlds lets you make your one land play from your own graveyard
why: By its rulings the timing and the limit of one land a turn still hold.
players:
  A:
    battlefield: [4 Mountain]
    hand: [Crucible of Worlds]
    graveyard: [Forest, Island, Shock]
  B:
    graveyard: [Swamp]
steps:
  - refuse: { by: A, play: Forest }
  - { by: A, cast: Crucible of Worlds }
  - resolve: all
  - refuse: { by: A, play: Swamp }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - advance: begin_combat
  - refuse: { by: A, play: Forest }
  - advance: main2
  - { by: A, play: Forest }
  - refuse: { by: A, play: Island }
  - expect:
      Forest: { zone: battlefield }
  - advance: { step: main1, active: B }
  - refuse: { by: B, play: Swamp }
