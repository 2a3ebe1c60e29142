name: Llanowar Elves taps for green once it is no longer summoning sick
players:
  A:
    battlefield: [Forest]
    hand: [{ card: Llanowar Elves, as: elves }, Wall of Vines, Highland Game, Shock]
  B: {}
steps:
  - { by: A, cast: elves }
  - resolve: all
  - refuse: { by: A, cast: Wall of Vines }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Highland Game }
  - resolve: all
  - expect:
      elves: { tapped: true }
      Highland Game: { zone: battlefield }
