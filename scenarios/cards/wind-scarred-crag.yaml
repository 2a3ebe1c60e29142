name: Wind-Scarred Crag enters tapped, gains 1 life and makes red or white
players:
  A:
    hand: [Wind-Scarred Crag]
  B: {}
steps:
  - { by: A, play: Wind-Scarred Crag }
  - resolve: all
  - expect:
      Wind-Scarred Crag: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Wind-Scarred Crag }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Wind-Scarred Crag }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
