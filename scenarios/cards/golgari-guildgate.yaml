name: Golgari Guildgate enters tapped and makes black or green
players:
  A:
    hand: [Golgari Guildgate]
  B: {}
steps:
  - { by: A, play: Golgari Guildgate }
  - expect:
      Golgari Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Golgari Guildgate }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Golgari Guildgate }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
