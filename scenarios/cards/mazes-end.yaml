name: Maze's End enters tapped and makes colorless mana
players:
  A:
    hand: [Maze's End]
  B: {}
steps:
  - { by: A, play: Maze's End }
  - expect:
      Maze's End: { tapped: true }
  - advance: { step: main1, active: A }
  - { by: A, activate: Maze's End }
  - expect:
      A: { pool: [colorless] }
---
name: Maze's End wins when the Gate that it finds is the tenth name
players:
  A:
    battlefield:
      [
        Maze's End,
        3 Plains,
        Azorius Guildgate,
        Boros Guildgate,
        Dimir Guildgate,
        Golgari Guildgate,
        Gruul Guildgate,
        Izzet Guildgate,
        Orzhov Guildgate,
        Rakdos Guildgate,
        Selesnya Guildgate,
      ]
    library: [Forest, Simic Guildgate]
  B: {}
steps:
  - { by: A, activate: Maze's End, ability: 2 }
  - expect:
      Maze's End: { zone: hand }
      winner: none
  - resolve: all
  - refuse: { by: A, answer: [Forest] }
  - { by: A, answer: [Simic Guildgate] }
  - expect:
      winner: A
---
name: Maze's End ignores Gates of the same name, and can be played again
players:
  A:
    battlefield: [Maze's End, 3 Plains, 9 Boros Guildgate]
    library: [Forest, Izzet Guildgate]
  B: {}
steps:
  - { by: A, activate: Maze's End, ability: 2 }
  - resolve: all
  - { by: A, answer: [Izzet Guildgate] }
  - expect:
      winner: none
      Izzet Guildgate: { zone: battlefield, tapped: true }
  - { by: A, play: Maze's End }
  - expect:
      A: { hand: 0 }
