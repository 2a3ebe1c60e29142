name: Thud deals the power its sacrifice last had on the battlefield
players:
  A:
    battlefield: [Mountain, { card: Centaur Courser, as: courser, counters: { "+1/+1": 2 } }]
    hand: [Thud]
  B:
    battlefield: [Giant Spider]
steps:
  - refuse: { by: A, cast: Thud, targets: [B], pay: [Giant Spider] }
  - { by: A, cast: Thud, targets: [B], pay: [courser] }
  - expect:
      courser: { zone: graveyard }
  - resolve: all
  - expect:
      B: { life: 15 }
