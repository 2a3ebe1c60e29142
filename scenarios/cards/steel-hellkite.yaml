name: Steel Hellkite pumps, and its sweep does nothing before it has dealt combat damage
players:
  A:
    battlefield: [12 Plains]
    hand: [Steel Hellkite]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Steel Hellkite }
  - resolve: all
  - { by: A, activate: Steel Hellkite }
  - resolve: all
  - expect:
      Steel Hellkite: { power: 6, toughness: 5, has: [flying] }
  - { by: A, activate: Steel Hellkite, ability: 2, x: 2 }
  - resolve: all
  - expect:
      Bear Cub: { zone: battlefield }
  - refuse: { by: A, activate: Steel Hellkite, ability: 2, x: 2 }
  - advance: upkeep
  - expect:
      Steel Hellkite: { power: 5 }
---
name: Steel Hellkite destroys exactly that mana value, for the player it damaged
players:
  A:
    battlefield: [Steel Hellkite, 2 Plains, Sun Sentinel]
  B:
    battlefield: [Bear Cub, Swiftfoot Boots, Llanowar Elves, Centaur Courser]
  C:
    battlefield: [Walking Corpse]
steps:
  - { by: A, attack: { Steel Hellkite: B, Sun Sentinel: C } }
  - advance: main2
  - { by: A, activate: Steel Hellkite, ability: 2, x: 2 }
  - resolve: all
  - expect:
      B: { graveyard: [Bear Cub, Swiftfoot Boots] }
      C: { life: 18, graveyard: 0 }
      A: { graveyard: 0 }
---
name: With X of 0, Steel Hellkite destroys tokens and spares lands, even after it has died
players:
  A:
    battlefield: [Steel Hellkite]
  B:
    battlefield: [Treasure, 3 Swamp]
    hand: [Murder]
steps:
  - { by: A, attack: { Steel Hellkite: B } }
  - advance: main2
  - { by: A, activate: Steel Hellkite, ability: 2, x: 0 }
  - { by: B, cast: Murder, targets: [Steel Hellkite] }
  - expect:
      B: { controls: { Treasure: 1 } }
  - resolve: all
  - expect:
      B: { battlefield: [3 Swamp] }
