name: Battlesong Berserker triggers once for an attack
players:
  A:
    battlefield: [4 Mountain, Walking Corpse, Centaur Courser]
    hand: [Battlesong Berserker]
  B: {}
steps:
  - { by: A, cast: Battlesong Berserker }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B, Centaur Courser: B } }
  - { by: A, answer: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 3, toughness: 2, has: [menace] }
