name: The mana of Savage Ventmaw lasts the turn, even without it
players:
  A:
    battlefield: [3 Mountain, 3 Forest]
    hand: [Savage Ventmaw]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Savage Ventmaw }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Savage Ventmaw: B } }
  - expect:
      stack: 1
      Savage Ventmaw: { has: [flying] }
  - resolve: all
  - { by: B, cast: Murder, targets: [Savage Ventmaw] }
  - resolve: all
  - advance: end
  - expect:
      A: { pool: [3 red, 3 green] }
  - advance: { step: upkeep, active: B }
  - expect:
      A: { pool: 0 }
