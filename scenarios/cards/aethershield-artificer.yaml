name: Aethershield Artificer shields one of your artifact creatures in your own combat
players:
  A:
    battlefield: [4 Plains, { card: Field Creeper, as: creeper }, { card: Skyscanner, as: scanner }, Millstone]
    hand: [Aethershield Artificer]
  B:
    battlefield: [3 Swamp, Meteor Golem]
    hand: [Murder]
steps:
  - { by: A, cast: Aethershield Artificer }
  - resolve: all
  - advance: begin_combat
  - expect:
      question: { by: A, options: [creeper, scanner] }
  - { by: A, answer: [creeper] }
  - resolve: all
  - { by: B, cast: Murder, targets: [creeper] }
  - resolve: all
  - expect:
      creeper: { zone: battlefield, power: 4, toughness: 3, has: [indestructible] }
      scanner: { power: 1 }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
      question: none
      creeper: { power: 2, toughness: 1, lacks: [indestructible] }
