name: Simic Guildgate enters tapped and makes green or blue
players:
  A:
    hand: [Simic Guildgate]
  B: {}
steps:
  - { by: A, play: Simic Guildgate }
  - expect:
      Simic Guildgate: { tapped: true, subtypes: [Gate] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Simic Guildgate }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Simic Guildgate }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
