name: Incinerating Blast deals 6 damage and may rummage
players:
  A:
    battlefield: [5 Mountain]
    hand: [Incinerating Blast, Shock]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, cast: Incinerating Blast, targets: [Colossal Dreadmaw] }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      Colossal Dreadmaw: { zone: graveyard }
      A: { hand: [Plains] }
