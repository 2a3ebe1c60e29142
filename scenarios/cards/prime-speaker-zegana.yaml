name: Prime Speaker Zegana gets counters for your greatest power, and draws for her power on resolution
players:
  A:
    battlefield: [Onakke Ogre, Bear Cub]
    pool: [5 green, 2 blue]
    hand: [Prime Speaker Zegana, Giant Growth]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, cast: Prime Speaker Zegana }
  - resolve: top
  - expect:
      Prime Speaker Zegana: { counters: { "+1/+1": 4 } }
  - { by: A, cast: Giant Growth, targets: [Prime Speaker Zegana] }
  - resolve: all
  - expect:
      A: { hand: 8 }
---
name: Prime Speaker Zegana does not count a creature that enters with her
players:
  A:
    battlefield: [9 Swamp]
    hand: [Rise of the Dark Realms]
    graveyard: [Colossal Dreadmaw, Prime Speaker Zegana]
  B: {}
steps:
  - { by: A, cast: Rise of the Dark Realms }
  - resolve: all
  - expect:
      Prime Speaker Zegana: { power: 1, toughness: 1 }
      A: { hand: 1 }
