name: Thousand-Year Storm copies a spell for each instant and sorcery that you cast before it
players:
  A:
    battlefield: [2 Island, 8 Mountain]
    hand: [Thousand-Year Storm, 3 Boltwave]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Thousand-Year Storm }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      B: { life: 17 }
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      B: { life: 11 }
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      B: { life: 2 }
---
name: Thousand-Year Storm counts a countered spell, and copies one, with new targets
players:
  A:
    battlefield: [Thousand-Year Storm, 2 Mountain]
    hand: [Boltwave, Shock]
  B:
    battlefield: [6 Island, Bear Cub]
    hand: [2 Cancel]
steps:
  - { by: A, cast: Boltwave }
  - { by: B, cast: Cancel, targets: [Boltwave] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - { by: B, cast: Cancel, targets: [Shock] }
  - resolve: all
  - { by: A, answer: [Bear Cub] }
  - expect:
      Bear Cub: { zone: graveyard }
      B: { life: 20 }
---
name: Thousand-Year Storm does not count a spell cast in response to its trigger
players:
  A:
    battlefield: [Thousand-Year Storm, 2 Mountain]
    hand: [Boltwave, Shock]
  B: {}
steps:
  - { by: A, cast: Boltwave }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      B: { life: 13 }
