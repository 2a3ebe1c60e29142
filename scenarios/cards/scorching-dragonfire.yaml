name: Scorching Dragonfire exiles what dies this turn, for whatever reason
players:
  A:
    battlefield: [4 Mountain]
    hand: [2 Scorching Dragonfire]
  B:
    battlefield: [3 Swamp, Colossal Dreadmaw, "Kaito, Cunning Infiltrator"]
    hand: [Murder]
steps:
  - refuse: { by: A, cast: Scorching Dragonfire, targets: [B] }
  - { by: A, cast: Scorching Dragonfire, targets: ["Kaito, Cunning Infiltrator"] }
  - { by: A, cast: Scorching Dragonfire, targets: [Colossal Dreadmaw] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { damage: 3 }
  - { by: B, cast: Murder, targets: [Colossal Dreadmaw] }
  - resolve: all
  - expect:
      B: { exile: 2, graveyard: [Murder] }
