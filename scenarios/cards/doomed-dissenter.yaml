name: Doomed Dissenter leaves a Zombie when it dies, but not when it is bounced
players:
  A:
    battlefield: [4 Swamp]
    hand: [{ card: Doomed Dissenter, as: dissenter }]
  B:
    battlefield: [2 Island, 2 Mountain]
    hand: [Disperse, Shock]
steps:
  - { by: A, cast: dissenter }
  - resolve: all
  - { by: B, cast: Disperse, targets: [dissenter] }
  - resolve: all
  - expect:
      A: { controls: { Zombie: 0 } }
  - advance: { step: main1, active: A }
  - { by: A, cast: dissenter }
  - resolve: all
  - { by: B, cast: Shock, targets: [dissenter] }
  - resolve: all
  - expect:
      Zombie: { controller: A, power: 2, toughness: 2, colors: [black], tapped: false }
