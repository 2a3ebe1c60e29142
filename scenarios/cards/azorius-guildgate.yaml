name: Azorius Guildgate enters tapped and makes white or blue
players:
  A:
    hand: [Azorius Guildgate]
  B: {}
steps:
  - { by: A, play: Azorius Guildgate }
  - expect:
      Azorius Guildgate: { tapped: true }
      A: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Azorius Guildgate }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Azorius Guildgate }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [blue] }
