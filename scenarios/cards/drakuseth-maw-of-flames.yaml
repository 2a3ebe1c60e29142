name: Drakuseth deals 4, 3 and 3 to different targets
players:
  A:
    battlefield: [7 Mountain]
    hand: [{ card: "Drakuseth, Maw of Flames", as: drakuseth }]
  B:
    battlefield: [Colossal Dreadmaw, Centaur Courser]
steps:
  - { by: A, cast: drakuseth }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { drakuseth: B } }
  - refuse: { by: A, answer: [B, B] }
  - { by: A, answer: [Colossal Dreadmaw, B, Centaur Courser] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { damage: 4 }
      B: { life: 17 }
      Centaur Courser: { zone: graveyard }
