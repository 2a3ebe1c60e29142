name: Obliterating Bolt exiles a creature or planeswalker that dies this turn
players:
  A:
    battlefield: [4 Mountain]
    pool: [red]
    hand: [2 Obliterating Bolt, Shock]
  B:
    battlefield: [Thornhide Wolves, "Ajani, Caller of the Pride"]
steps:
  - refuse: { by: A, cast: Obliterating Bolt, targets: [B] }
  - { by: A, cast: Obliterating Bolt, targets: [Thornhide Wolves] }
  - resolve: all
  - expect:
      Thornhide Wolves: { damage: 4 }
  - { by: A, cast: Shock, targets: [Thornhide Wolves] }
  - resolve: all
  - { by: A, cast: Obliterating Bolt, targets: ["Ajani, Caller of the Pride"] }
  - resolve: all
  - expect:
      B: { exile: 2, graveyard: 0 }
