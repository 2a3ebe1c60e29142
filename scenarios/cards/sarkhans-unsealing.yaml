name: Sarkhan's Unsealing deals 4 to one target for powers 4 to 6, and nothing for 3
players:
  A:
    battlefield: [8 Mountain, 12 Forest]
    hand: [Sarkhan's Unsealing, Centaur Courser, Onakke Ogre, Colossal Dreadmaw]
  B: {}
steps:
  - { by: A, cast: Sarkhan's Unsealing }
  - resolve: all
  - { by: A, cast: Onakke Ogre }
  - { by: A, answer: [B] }
  - resolve: top
  - expect:
      B: { life: 16 }
      Onakke Ogre: { zone: stack }
  - resolve: all
  - { by: A, cast: Centaur Courser }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, cast: Colossal Dreadmaw }
  - { by: A, answer: [B] }
  - resolve: all
  - expect:
      B: { life: 12 }
---
name: Sarkhan's Unsealing sweeps the opponents and their creatures and planeswalkers for power 7
players:
  A:
    battlefield: [4 Mountain, Sarkhan's Unsealing, Walking Corpse]
    hand: [Inferno Hellion]
  B:
    battlefield: [Vine Mare, Vivien Reid]
  C: {}
steps:
  - { by: A, cast: Inferno Hellion }
  - resolve: all
  - expect:
      A: { life: 20, graveyard: 0 }
      B: { life: 16, graveyard: [Vine Mare] }
      C: { life: 16 }
      Vivien Reid: { counters: { loyalty: 1 } }
