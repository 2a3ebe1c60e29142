name: Foul Orchard enters tapped, then makes black or green mana and no other
players:
  A:
    hand: [{ card: Foul Orchard, as: land }, Vampire Neonate, Wall of Vines, Goblin Motivator]
  B: {}
steps:
  - { by: A, play: land }
  - expect:
      land: { tapped: true }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Goblin Motivator }
  - { by: A, cast: Vampire Neonate }
  - resolve: all
  - refuse: { by: A, cast: Wall of Vines }
  - advance: { step: main1, active: A }
  - { by: A, cast: Wall of Vines }
  - resolve: all
  - expect:
      A: { battlefield: [Foul Orchard, Vampire Neonate, Wall of Vines] }
