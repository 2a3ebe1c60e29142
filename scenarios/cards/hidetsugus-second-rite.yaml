name: Hidetsugu's Second Rite needs exactly 10 life
players:
  A:
    battlefield: [9 Mountain]
    hand: [Hidetsugu's Second Rite, Hidetsugu's Second Rite, Shock]
  B:
    life: 12
steps:
  - { by: A, cast: Hidetsugu's Second Rite, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 12 }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, cast: Hidetsugu's Second Rite, targets: [B] }
  - resolve: all
  - expect:
      winner: A
