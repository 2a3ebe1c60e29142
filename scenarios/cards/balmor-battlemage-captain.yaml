name: Balmor gives +1/+0 and trample for an instant
players:
  A:
    battlefield: [Island, 2 Mountain, Walking Corpse]
    hand: [{ card: "Balmor, Battlemage Captain", as: balmor }, Shock]
  B: {}
steps:
  - { by: A, cast: balmor }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 3, toughness: 2, has: [trample] }
      balmor: { power: 2, toughness: 3 }
