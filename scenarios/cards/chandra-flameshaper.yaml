name: Chandra adds mana and lets one of three cards be played
players:
  A:
    battlefield: [7 Mountain]
    hand: [{ card: "Chandra, Flameshaper", as: chandra }]
    library: [Shock, Onakke Ogre, Forest, Island]
  B: {}
steps:
  - { by: A, cast: chandra }
  - resolve: all
  - { by: A, activate: chandra }
  - resolve: all
  - { by: A, answer: [Onakke Ogre] }
  - expect:
      A: { pool: [3 red], exile: 3 }
      chandra: { counters: { loyalty: 8 } }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - refuse: { by: A, play: Forest }
  - { by: A, cast: Onakke Ogre }
  - resolve: all
  - expect:
      Onakke Ogre: { zone: battlefield }
---
name: Chandra makes a hasty copy for the turn
players:
  A:
    battlefield: [{ card: "Chandra, Flameshaper", as: chandra }, Centaur Courser]
  B: {}
steps:
  - { by: A, activate: chandra, targets: [Centaur Courser], ability: 2 }
  - resolve: all
  - { by: A, attack: { 2 Centaur Courser: B } }
  - advance: end
  - resolve: all
  - expect:
      B: { life: 14 }
      A: { controls: { Centaur Courser: 1 } }
---
name: Chandra divides 8 damage
players:
  A:
    battlefield: [{ card: "Chandra, Flameshaper", as: chandra }]
  B:
    battlefield: [Colossal Dreadmaw, Vivien Reid]
steps:
  - { by: A, activate: chandra, ability: 3, divide: { Colossal Dreadmaw: 6, Vivien Reid: 2 } }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { zone: graveyard }
      Vivien Reid: { counters: { loyalty: 3 } }
      chandra: { counters: { loyalty: 2 } }
