name: Prideful Parent brings a Cat
players:
  A:
    battlefield: [3 Plains]
    hand: [Prideful Parent]
  B: {}
steps:
  - { by: A, cast: Prideful Parent }
  - resolve: all
  - expect:
      Cat: { power: 1, toughness: 1, colors: [white], token: true }
      Prideful Parent: { has: [vigilance] }
