name: Blossoming Sands enters tapped, gains 1 life and makes green or white
players:
  A:
    hand: [Blossoming Sands]
  B: {}
steps:
  - { by: A, play: Blossoming Sands }
  - resolve: all
  - expect:
      Blossoming Sands: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Blossoming Sands }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Blossoming Sands }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
