name: Tranquil Expanse enters tapped, then makes green or white mana and no other colour
players:
  A:
    hand: [Tranquil Expanse, Wall of Vines, Rustwing Falcon, Mist-Cloaked Herald, Vampire Neonate, Goblin Motivator]
  B: {}
steps:
  - { by: A, play: Tranquil Expanse }
  - expect:
      Tranquil Expanse: { zone: battlefield, tapped: true }
  - refuse: { by: A, cast: Wall of Vines }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Mist-Cloaked Herald }
  - refuse: { by: A, cast: Vampire Neonate }
  - refuse: { by: A, cast: Goblin Motivator }
  - { by: A, cast: Wall of Vines }
  - resolve: all
  - refuse: { by: A, cast: Rustwing Falcon }
  - advance: { step: main1, active: A }
  - { by: A, cast: Rustwing Falcon }
  - resolve: all
  - expect:
      A: { battlefield: [Tranquil Expanse, Wall of Vines, Rustwing Falcon] }
