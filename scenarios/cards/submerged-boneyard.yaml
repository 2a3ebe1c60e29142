name: Submerged Boneyard enters tapped, then makes blue or black mana and no other colour
players:
  A:
    hand: [Submerged Boneyard, Mist-Cloaked Herald, Vampire Neonate, Rustwing Falcon, Goblin Motivator, Wall of Vines]
  B: {}
steps:
  - { by: A, play: Submerged Boneyard }
  - expect:
      Submerged Boneyard: { zone: battlefield, tapped: true }
  - refuse: { by: A, cast: Mist-Cloaked Herald }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Rustwing Falcon }
  - refuse: { by: A, cast: Goblin Motivator }
  - refuse: { by: A, cast: Wall of Vines }
  - { by: A, cast: Mist-Cloaked Herald }
  - resolve: all
  - refuse: { by: A, cast: Vampire Neonate }
  - advance: { step: main1, active: A }
  - { by: A, cast: Vampire Neonate }
  - resolve: all
  - expect:
      A: { battlefield: [Submerged Boneyard, Mist-Cloaked Herald, Vampire Neonate] }
