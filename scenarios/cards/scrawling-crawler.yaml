name: Scrawling Crawler has everyone draw in your upkeep, and an opponent pays 1 life for each card
players:
  A:
    battlefield: [3 Plains]
    hand: [Scrawling Crawler]
  B:
    battlefield: [3 Island]
    hand: [Quick Study]
steps:
  - { by: A, cast: Scrawling Crawler }
  - resolve: all
  - { by: B, cast: Quick Study }
  - resolve: all
  - expect:
      B: { life: 18 }
  - advance: { step: upkeep, active: A }
  - expect:
      B: { life: 17 }
  - resolve: all
  - expect:
      A: { life: 20, hand: 1 }
      B: { life: 16, hand: 4 }
