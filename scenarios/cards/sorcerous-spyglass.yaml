name: Sorcerous Spyglass stops the named permanent's abilities, but for mana abilities
players:
  A:
    battlefield: [2 Plains]
    hand: [Sorcerous Spyglass]
  B:
    battlefield: [Soulstone Sanctuary, 8 Island, Spectral Sailor]
    hand: [Shock]
steps:
  - { by: A, cast: Sorcerous Spyglass }
  - resolve: all
  - { by: A, answer: Soulstone Sanctuary }
  - refuse: { by: B, activate: Soulstone Sanctuary, ability: 2 }
  - { by: B, activate: Soulstone Sanctuary }
  - expect:
      B: { pool: [colorless] }
  - { by: B, activate: Spectral Sailor }
  - resolve: all
  - expect:
      B: { hand: 2 }
---
name: Sorcerous Spyglass reaches cards in a graveyard, your own included, and can't name a token
players:
  A:
    battlefield: [4 Swamp]
    hand: [Sorcerous Spyglass]
    graveyard: [Reassembling Skeleton]
  B: {}
steps:
  - { by: A, cast: Sorcerous Spyglass }
  - resolve: all
  - refuse: { by: A, answer: Treasure }
  - { by: A, answer: Reassembling Skeleton }
  - refuse: { by: A, activate: Reassembling Skeleton }
---
name: Sorcerous Spyglass stops equip, and leaves triggered abilities alone
players:
  A:
    battlefield: [4 Plains]
    hand: [2 Sorcerous Spyglass]
  B:
    battlefield: [3 Plains, Swiftfoot Boots, Bear Cub]
    hand: [Soul-Guide Lantern]
    graveyard: [Shock]
steps:
  - { by: A, cast: Sorcerous Spyglass }
  - resolve: all
  - { by: A, answer: Swiftfoot Boots }
  - { by: A, cast: Sorcerous Spyglass }
  - resolve: all
  - { by: A, answer: Soul-Guide Lantern }
  - advance: { step: main1, active: B }
  - refuse: { by: B, activate: Swiftfoot Boots, targets: [Bear Cub] }
  - { by: B, cast: Soul-Guide Lantern }
  - resolve: all
  - expect:
      Shock: { zone: exile }
  - refuse: { by: B, activate: Soul-Guide Lantern }
