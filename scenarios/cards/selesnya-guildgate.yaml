name: Selesnya Guildgate enters tapped and makes green or white
players:
  A:
    hand: [Selesnya Guildgate]
  B: {}
steps:
  - { by: A, play: Selesnya Guildgate }
  - expect:
      Selesnya Guildgate: { tapped: true, subtypes: [Gate] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Selesnya Guildgate }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Selesnya Guildgate }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
