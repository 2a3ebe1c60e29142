name: Elvish Clancaller boosts your other Elves and fetches another of itself
players:
  A:
    battlefield: [6 Forest, { card: Greenwood Sentinel, as: elf }, Centaur Courser]
    hand: [{ card: Elvish Clancaller, as: first }]
    library: [Plains, { card: Elvish Clancaller, as: second }, Llanowar Elves]
  B:
    battlefield: [{ card: Druid of the Cowl, as: theirs }]
steps:
  - { by: A, cast: first }
  - resolve: all
  - expect:
      first: { power: 1, toughness: 1 }
      elf: { power: 3, toughness: 3 }
      theirs: { power: 1 }
      Centaur Courser: { power: 3 }
  - advance: { step: main1, active: A }
  - { by: A, activate: first }
  - resolve: all
  - expect:
      question: { by: A, options: [second] }
  - { by: A, answer: [second] }
  - expect:
      first: { tapped: true, power: 2 }
      second: { zone: battlefield, tapped: false, power: 2 }
      elf: { power: 4, toughness: 4 }
