name: Departed Deckhand survives being targeted by an ability but not by a spell
why: The spell then has no legal target and does not resolve (CR 608.2b).
players:
  A:
    battlefield: [5 Island, Goblin Motivator]
    hand: [{ card: Departed Deckhand, as: deckhand }, Befuddle]
  B: {}
steps:
  - { by: A, cast: deckhand }
  - resolve: all
  - { by: A, activate: Goblin Motivator, targets: [deckhand] }
  - resolve: all
  - expect:
      deckhand: { zone: battlefield }
  - { by: A, cast: Befuddle, targets: [deckhand] }
  - resolve: all
  - expect:
      deckhand: { zone: graveyard }
      A: { hand: 0 }
---
name: Only Spirits block Departed Deckhand, or the creature it helps that turn
players:
  A:
    battlefield: [4 Island, { card: Departed Deckhand, as: deckhand }, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Supreme Phantom, as: spirit }]
steps:
  - refuse: { by: A, activate: deckhand, targets: [deckhand] }
  - refuse: { by: A, activate: deckhand, targets: [wall] }
  - { by: A, activate: deckhand, targets: [courser] }
  - resolve: all
  - { by: A, attack: { deckhand: B, courser: B } }
  - refuse: { by: B, block: { wall: deckhand } }
  - refuse: { by: B, block: { wall: courser } }
  - { by: B, block: { spirit: deckhand } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { courser: B } }
  - { by: B, block: { wall: courser } }
  - advance: combat_damage
  - expect:
      B: { life: 17 }
