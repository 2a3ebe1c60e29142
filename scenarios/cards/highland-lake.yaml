name: Highland Lake enters tapped, then makes blue or red mana and no other
players:
  A:
    hand: [{ card: Highland Lake, as: land }, Mistcaller, Goblin Motivator, Wall of Vines]
  B: {}
steps:
  - { by: A, play: land }
  - expect:
      land: { tapped: true }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Wall of Vines }
  - { by: A, cast: Mistcaller }
  - resolve: all
  - refuse: { by: A, cast: Goblin Motivator }
  - advance: { step: main1, active: A }
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - expect:
      A: { battlefield: [Highland Lake, Mistcaller, Goblin Motivator] }
