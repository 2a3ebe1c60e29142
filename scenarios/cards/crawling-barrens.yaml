name: Crawling Barrens gathers counters and may become a creature
players:
  A:
    battlefield: [7 Forest]
    hand: [Crawling Barrens]
  B: {}
steps:
  - { by: A, play: Crawling Barrens }
  - { by: A, activate: Crawling Barrens }
  - expect:
      A: { pool: [colorless] }
  - { by: A, activate: Crawling Barrens, ability: 2 }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      Crawling Barrens: { counters: { "+1/+1": 2 }, types: [Land] }
  - { by: A, activate: Crawling Barrens, ability: 2 }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Crawling Barrens: { power: 4, toughness: 4, types: [Land, Creature], subtypes: [Elemental] }
  - advance: upkeep
  - expect:
      Crawling Barrens: { types: [Land] }
