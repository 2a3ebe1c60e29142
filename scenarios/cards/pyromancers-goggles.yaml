name: Pyromancer's Goggles copies a red instant that its mana pays for, with a new target
players:
  A:
    battlefield: [5 Plains]
    hand: [Pyromancer's Goggles, Shock]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Pyromancer's Goggles }
  - resolve: all
  - { by: A, activate: Pyromancer's Goggles }
  - expect:
      A: { pool: [red] }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, answer: [Bear Cub] }
  - expect:
      B: { life: 18 }
      Bear Cub: { zone: graveyard }
---
name: Pyromancer's Goggles copies a spell with no targets even after it has left
players:
  A:
    battlefield: [Pyromancer's Goggles]
    hand: [Boltwave]
  B:
    battlefield: [2 Forest]
    hand: [Naturalize]
steps:
  - { by: A, activate: Pyromancer's Goggles }
  - { by: B, cast: Naturalize, targets: [Pyromancer's Goggles] }
  - resolve: all
  - { by: A, cast: Boltwave }
  - resolve: all
  - expect:
      B: { life: 14 }
---
name: The mana of Pyromancer's Goggles pays for other spells, which are not copied
players:
  A:
    battlefield: [Pyromancer's Goggles, 2 Island]
    hand: [Quick Study]
  B: {}
steps:
  - { by: A, activate: Pyromancer's Goggles }
  - { by: A, cast: Quick Study }
  - expect:
      stack: 1
  - resolve: all
  - expect:
      A: { hand: 2 }
