name: Meandering River enters tapped, then makes white or blue mana and no other colour
players:
  A:
    hand: [Meandering River, Rustwing Falcon, Mist-Cloaked Herald, Vampire Neonate, Goblin Motivator, Wall of Vines]
  B: {}
steps:
  - { by: A, play: Meandering River }
  - expect:
      Meandering River: { zone: battlefield, tapped: true }
  - refuse: { by: A, cast: Rustwing Falcon }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Vampire Neonate }
  - refuse: { by: A, cast: Goblin Motivator }
  - refuse: { by: A, cast: Wall of Vines }
  - { by: A, cast: Rustwing Falcon }
  - resolve: all
  - refuse: { by: A, cast: Mist-Cloaked Herald }
  - advance: { step: main1, active: A }
  - { by: A, cast: Mist-Cloaked Herald }
  - resolve: all
  - expect:
      A: { battlefield: [Meandering River, Rustwing Falcon, Mist-Cloaked Herald] }
