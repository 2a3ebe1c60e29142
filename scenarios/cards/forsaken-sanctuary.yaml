name: Forsaken Sanctuary enters tapped, then makes white or black mana and no other
players:
  A:
    hand: [{ card: Forsaken Sanctuary, as: land }, Rustwing Falcon, Vampire Neonate, Wall of Vines]
  B: {}
steps:
  - { by: A, play: land }
  - expect:
      land: { tapped: true }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Wall of Vines }
  - { by: A, cast: Rustwing Falcon }
  - resolve: all
  - refuse: { by: A, cast: Vampire Neonate }
  - advance: { step: main1, active: A }
  - { by: A, cast: Vampire Neonate }
  - resolve: all
  - expect:
      A: { battlefield: [Forsaken Sanctuary, Rustwing Falcon, Vampire Neonate] }
