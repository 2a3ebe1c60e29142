name: Orzhov Guildgate enters tapped and makes white or black
players:
  A:
    hand: [Orzhov Guildgate]
  B: {}
steps:
  - { by: A, play: Orzhov Guildgate }
  - expect:
      Orzhov Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Orzhov Guildgate }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Orzhov Guildgate }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
