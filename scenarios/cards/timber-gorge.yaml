name: Timber Gorge enters tapped, then makes red or green mana and no other colour
players:
  A:
    hand: [Timber Gorge, Goblin Motivator, Wall of Vines, Rustwing Falcon, Mist-Cloaked Herald, Vampire Neonate]
  B: {}
steps:
  - { by: A, play: Timber Gorge }
  - expect:
      Timber Gorge: { zone: battlefield, tapped: true }
  - refuse: { by: A, cast: Goblin Motivator }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Rustwing Falcon }
  - refuse: { by: A, cast: Mist-Cloaked Herald }
  - refuse: { by: A, cast: Vampire Neonate }
  - { by: A, cast: Goblin Motivator }
  - resolve: all
  - refuse: { by: A, cast: Wall of Vines }
  - advance: { step: main1, active: A }
  - { by: A, cast: Wall of Vines }
  - resolve: all
  - expect:
      A: { battlefield: [Timber Gorge, Goblin Motivator, Wall of Vines] }
