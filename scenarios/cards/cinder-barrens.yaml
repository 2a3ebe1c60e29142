name: Cinder Barrens enters tapped, then makes black or red mana and no other
players:
  A:
    hand: [{ card: Cinder Barrens, as: land }, Vampire Neonate, Goblin Motivator, Wall of Vines]
  B: {}
steps:
  - { by: A, play: land }
  - expect:
      land: { tapped: true }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Wall of Vines }
  - { by: A, cast: Vampire Neonate }
  - resolve: all
  - refuse: { by: A, cast: Goblin Motivator }
  - advance: { step: main1, active: A }
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - expect:
      A: { battlefield: [Cinder Barrens, Vampire Neonate, Goblin Motivator] }
