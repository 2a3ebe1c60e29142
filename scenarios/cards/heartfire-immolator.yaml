name: Heartfire Immolator deals the power that it last had
players:
  A:
    battlefield: [4 Mountain]
    hand: [Heartfire Immolator, Shock]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, cast: Heartfire Immolator }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, activate: Heartfire Immolator, targets: [Colossal Dreadmaw] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { damage: 3 }
      Heartfire Immolator: { zone: graveyard }
