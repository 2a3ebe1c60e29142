name: Fountain of Renewal gains a life in your upkeep and can be cashed in for a card
players:
  A:
    battlefield: [3 Plains]
    hand: [{ card: Fountain of Renewal, as: fountain }]
  B: {}
steps:
  - { by: A, cast: fountain }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      stack: 0
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      A: { life: 21 }
  - { by: A, activate: fountain }
  - expect:
      fountain: { zone: graveyard }
  - resolve: all
  - expect:
      A: { hand: 1 }
