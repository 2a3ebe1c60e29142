name: Gruul Guildgate enters tapped and makes red or green
players:
  A:
    hand: [Gruul Guildgate]
  B: {}
steps:
  - { by: A, play: Gruul Guildgate }
  - expect:
      Gruul Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Gruul Guildgate }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Gruul Guildgate }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
