name: Scoured Barrens enters tapped, gains 1 life and makes white or black
players:
  A:
    hand: [Scoured Barrens]
  B: {}
steps:
  - { by: A, play: Scoured Barrens }
  - resolve: all
  - expect:
      Scoured Barrens: { tapped: true }
      A: { life: 21 }
  - advance: { step: main1, active: A }
  - { by: A, activate: Scoured Barrens }
  - { by: A, answer: white }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, activate: Scoured Barrens }
  - { by: A, answer: black }
  - expect:
      A: { pool: [black] }
