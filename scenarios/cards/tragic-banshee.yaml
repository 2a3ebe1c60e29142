name: Tragic Banshee gives -1/-1, or -13/-13 instead if a creature died
players:
  A:
    battlefield: [10 Swamp, Mountain]
    hand: [2 Tragic Banshee, Shock]
  B:
    battlefield: [Llanowar Elves, { card: Gigantosaurus, counters: { "+1/+1": 5 } }]
steps:
  - { by: A, cast: Tragic Banshee }
  - resolve: all
  - expect:
      question: { by: A, options: [Llanowar Elves, Gigantosaurus] }
  - { by: A, answer: [Gigantosaurus] }
  - resolve: all
  - expect:
      Gigantosaurus: { power: 14, toughness: 14 }
  - { by: A, cast: Tragic Banshee }
  - resolve: top
  - { by: A, answer: [Gigantosaurus] }
  - { by: A, cast: Shock, targets: [Llanowar Elves] }
  - resolve: all
  - expect:
      Gigantosaurus: { power: 1, toughness: 1 }
  - advance: upkeep
  - expect:
      Gigantosaurus: { power: 15 }
