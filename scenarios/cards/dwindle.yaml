name: Dwindle takes six power and destroys the creature when it blocks
why: The attacker stays blocked and deals no damage (CR 509.1h).
players:
  A:
    battlefield: [3 Island, { card: Centaur Courser, as: courser }]
    hand: [Dwindle]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
steps:
  - { by: A, cast: Dwindle, targets: [dreadmaw] }
  - resolve: all
  - expect:
      dreadmaw: { power: 0, toughness: 6 }
  - { by: A, attack: { courser: B } }
  - { by: B, block: { dreadmaw: courser } }
  - resolve: all
  - expect:
      dreadmaw: { zone: graveyard }
      Dwindle: { zone: graveyard }
  - advance: end_combat
  - expect:
      B: { life: 20 }
---
name: Dwindle does not destroy a creature that attacks and is blocked
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Dwindle, as: dwindle, attached_to: dreadmaw }]
steps:
  - { by: A, attack: { dreadmaw: B } }
  - { by: B, block: { wall: dreadmaw } }
  - advance: end_combat
  - expect:
      dreadmaw: { zone: battlefield }
      wall: { damage: 0 }
