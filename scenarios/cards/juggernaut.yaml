name: Juggernaut must attack once it can, and Walls cannot block it
players:
  A:
    battlefield: [4 Plains]
    hand: [Juggernaut]
  B:
    battlefield: [Wall of Mist, Aegis Turtle]
steps:
  - { by: A, cast: Juggernaut }
  - resolve: all
  - advance: end
  - expect:
      Juggernaut: { tapped: false }
  - advance: { step: main1, active: A }
  - refuse: { by: A, attack: {} }
  - { by: A, attack: { Juggernaut: B } }
  - refuse: { by: B, block: { Wall of Mist: Juggernaut } }
  - { by: B, block: { Aegis Turtle: Juggernaut } }
  - advance: main2
  - expect:
      Aegis Turtle: { zone: graveyard }
