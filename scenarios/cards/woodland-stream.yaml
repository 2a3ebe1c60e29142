name: Woodland Stream enters tapped, then makes green or blue mana and no other colour
players:
  A:
    hand: [Woodland Stream, Wall of Vines, Mist-Cloaked Herald, Rustwing Falcon, Vampire Neonate, Goblin Motivator]
  B: {}
steps:
  - { by: A, play: Woodland Stream }
  - expect:
      Woodland Stream: { zone: battlefield, tapped: true }
  - refuse: { by: A, cast: Wall of Vines }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Rustwing Falcon }
  - refuse: { by: A, cast: Vampire Neonate }
  - refuse: { by: A, cast: Goblin Motivator }
  - { by: A, cast: Wall of Vines }
  - resolve: all
  - refuse: { by: A, cast: Mist-Cloaked Herald }
  - advance: { step: main1, active: A }
  - { by: A, cast: Mist-Cloaked Herald }
  - resolve: all
  - expect:
      A: { battlefield: [Woodland Stream, Wall of Vines, Mist-Cloaked Herald] }
