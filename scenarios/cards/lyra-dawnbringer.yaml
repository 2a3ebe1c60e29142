name: Lyra strengthens only your other Angels
players:
  A:
    battlefield: [5 Plains, Angel of the Dawn, Bear Cub]
    hand: [Lyra Dawnbringer]
  B:
    battlefield: [Serra's Guardian]
steps:
  - { by: A, cast: Lyra Dawnbringer }
  - resolve: all
  - expect:
      Lyra Dawnbringer: { power: 5, toughness: 5, has: [flying, first strike, lifelink] }
      Angel of the Dawn: { power: 4, toughness: 4, has: [lifelink] }
      Bear Cub: { power: 2, toughness: 2 }
      Serra's Guardian: { power: 5, toughness: 5, lacks: [lifelink] }
---
name: Damage on an Angel becomes lethal when Lyra leaves
players:
  A:
    battlefield: [Lyra Dawnbringer, { card: Angel of the Dawn, damage: 3 }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [Lyra Dawnbringer] }
  - resolve: all
  - expect:
      Angel of the Dawn: { zone: graveyard }
