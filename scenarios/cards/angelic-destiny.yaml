name: Angelic Destiny makes an Angel and comes back when it dies
players:
  A:
    battlefield: [4 Plains, Walking Corpse]
    hand: [Angelic Destiny]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Angelic Destiny, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Walking Corpse: { power: 6, toughness: 6, has: [flying, first strike], subtypes: [Zombie, Angel] }
  - { by: B, cast: Murder, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Angelic Destiny: { zone: hand }
