name: Dimir Guildgate enters tapped and makes blue or black
players:
  A:
    hand: [Dimir Guildgate]
  B: {}
steps:
  - { by: A, play: Dimir Guildgate }
  - expect:
      Dimir Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Dimir Guildgate }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Dimir Guildgate }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
