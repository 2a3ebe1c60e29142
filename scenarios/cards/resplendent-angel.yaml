name: Resplendent Angel's own pump gains exactly the 5 life that makes an Angel
players:
  A:
    battlefield: [6 Plains]
    hand: [{ card: Resplendent Angel, as: angel }]
  B: {}
steps:
  - { by: A, cast: angel }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: angel }
  - resolve: all
  - { by: A, attack: { angel: B } }
  - advance: end
  - resolve: all
  - expect:
      A: { life: 25 }
      Angel: { power: 4, toughness: 4, colors: [white], has: [flying, vigilance] }
  - advance: { step: end, active: B }
  - expect:
      angel: { power: 3, lacks: [lifelink] }
      stack: 0
---
name: Resplendent Angel adds up the life gained within one turn, on anyone's turn
players:
  A:
    battlefield: [6 Plains, Resplendent Angel]
    hand: [3 Revitalize]
  B: {}
steps:
  - { by: A, cast: Revitalize }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: B }
  - { by: A, cast: Revitalize }
  - resolve: all
  - { by: A, cast: Revitalize }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      A: { controls: { Angel: 1 } }
