name: Divination draws two cards, at sorcery speed
turn: { active: A, step: upkeep }
players:
  A:
    battlefield: [3 Island]
    hand: [Divination]
    library: [Plains, Shock, Murder, Forest]
  B: {}
steps:
  - refuse: { by: A, cast: Divination }
  - advance: main1
  - { by: A, cast: Divination }
  - resolve: all
  - expect:
      A: { hand: [Plains, Shock, Murder], library: [Forest] }
