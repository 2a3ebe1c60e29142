name: Izzet Guildgate enters tapped and makes blue or red
players:
  A:
    hand: [Izzet Guildgate]
  B: {}
steps:
  - { by: A, play: Izzet Guildgate }
  - expect:
      Izzet Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Izzet Guildgate }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Izzet Guildgate }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
