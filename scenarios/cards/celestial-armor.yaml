name: Celestial Armor attaches itself and protects for the turn
players:
  A:
    battlefield: [6 Plains, Walking Corpse]
    hand: [Celestial Armor, Oreskos Swiftclaw]
  B: {}
steps:
  - { by: A, cast: Celestial Armor }
  - resolve: all
  - expect:
      Walking Corpse: { power: 4, toughness: 2, has: [flying, hexproof, indestructible] }
  - advance: { step: main1, active: A }
  - expect:
      Walking Corpse: { has: [flying], lacks: [hexproof, indestructible] }
  - { by: A, cast: Oreskos Swiftclaw }
  - resolve: all
  - { by: A, activate: Celestial Armor, targets: [Oreskos Swiftclaw] }
  - resolve: all
  - expect:
      Oreskos Swiftclaw: { power: 5, toughness: 1 }
