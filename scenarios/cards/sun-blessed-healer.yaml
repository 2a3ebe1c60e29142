name: Kicked, Sun-Blessed Healer returns a cheap nonland permanent card
players:
  A:
    battlefield: [6 Plains]
    hand: [{ card: Sun-Blessed Healer, as: first }, Sun-Blessed Healer]
    graveyard: [Bear Cub, Swiftfoot Boots, Centaur Courser, Forest, Shock]
  B:
    graveyard: [Walking Corpse]
steps:
  - { by: A, cast: first }
  - resolve: all
  - expect:
      question: none
      first: { has: [lifelink] }
  - { by: A, cast: Sun-Blessed Healer, method: kicker }
  - resolve: all
  - expect:
      question: { by: A, options: [Bear Cub, Swiftfoot Boots] }
  - { by: A, answer: [Swiftfoot Boots] }
  - resolve: all
  - expect:
      Swiftfoot Boots: { zone: battlefield }
