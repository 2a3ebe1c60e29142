name: Stone Quarry enters tapped, then makes red or white mana and no other colour
players:
  A:
    hand: [Stone Quarry, Goblin Motivator, Rustwing Falcon, Mist-Cloaked Herald, Vampire Neonate, Wall of Vines]
  B: {}
steps:
  - { by: A, play: Stone Quarry }
  - expect:
      Stone Quarry: { zone: battlefield, tapped: true }
  - refuse: { by: A, cast: Goblin Motivator }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Mist-Cloaked Herald }
  - refuse: { by: A, cast: Vampire Neonate }
  - refuse: { by: A, cast: Wall of Vines }
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - refuse: { by: A, cast: Rustwing Falcon }
  - advance: { step: main1, active: A }
  - { by: A, cast: Rustwing Falcon }
  - resolve: all
  - expect:
      A: { battlefield: [Stone Quarry, Goblin Motivator, Rustwing Falcon] }
