name: Linden gains 1 life for each white attacker of yours
players:
  A:
    battlefield: [3 Plains, Savannah Lions, Bear Cub]
    hand: ["Linden, the Steadfast Queen"]
  B: {}
steps:
  - { by: A, cast: "Linden, the Steadfast Queen" }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { "Linden, the Steadfast Queen": B, Savannah Lions: B, Bear Cub: B } }
  - expect:
      stack: 2
  - resolve: all
  - expect:
      A: { life: 22 }
      "Linden, the Steadfast Queen": { tapped: false }
