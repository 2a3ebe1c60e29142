name: Rakdos Guildgate enters tapped and makes black or red
players:
  A:
    hand: [Rakdos Guildgate]
  B: {}
steps:
  - { by: A, play: Rakdos Guildgate }
  - expect:
      Rakdos Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Rakdos Guildgate }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Rakdos Guildgate }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
