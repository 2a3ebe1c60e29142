name: Boros Guildgate enters tapped and makes red or white
players:
  A:
    hand: [Boros Guildgate]
  B: {}
steps:
  - { by: A, play: Boros Guildgate }
  - expect:
      Boros Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Boros Guildgate }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Boros Guildgate }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
