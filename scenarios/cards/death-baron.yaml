name: Death Baron boosts your Skeletons and your other Zombies
players:
  A:
    battlefield:
      - 3 Swamp
      - { card: Walking Corpse, as: zombie }
      - { card: Reassembling Skeleton, as: skeleton }
      - { card: Centaur Courser, as: courser }
    hand: [{ card: Death Baron, as: baron }]
  B:
    battlefield: [{ card: Diregraf Ghoul, as: theirs }]
steps:
  - { by: A, cast: baron }
  - resolve: all
  - expect:
      zombie: { power: 3, toughness: 3, has: [deathtouch] }
      skeleton: { power: 2, toughness: 2, has: [deathtouch] }
      baron: { power: 2, lacks: [deathtouch] }
      courser: { power: 3, lacks: [deathtouch] }
      theirs: { power: 2, lacks: [deathtouch] }
---
name: A Skeleton Zombie gets Death Baron's bonus once
players:
  A:
    battlefield: [5 Swamp, Death Baron]
    hand: [Rise from the Grave]
    graveyard: [{ card: Reassembling Skeleton, as: skeleton }]
  B: {}
steps:
  - { by: A, cast: Rise from the Grave, targets: [skeleton] }
  - resolve: all
  - expect:
      skeleton: { power: 2, toughness: 2, subtypes: [Skeleton, Warrior, Zombie] }
