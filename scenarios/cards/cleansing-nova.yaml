name: Cleansing Nova's first mode destroys every creature and nothing else
players:
  A:
    battlefield: [5 Plains, Walking Corpse, Millstone]
    hand: [Cleansing Nova]
  B:
    battlefield: [Vine Mare, Field Creeper, Colossal Majesty]
steps:
  - refuse: { by: A, cast: Cleansing Nova, modes: [1, 2] }
  - { by: A, cast: Cleansing Nova, modes: [1] }
  - resolve: all
  - expect:
      A: { battlefield: [5 Plains, Millstone] }
      B: { battlefield: [Colossal Majesty] }
---
name: Cleansing Nova's second mode destroys every artifact and enchantment and nothing else
players:
  A:
    battlefield: [5 Plains, Walking Corpse, Millstone]
    hand: [Cleansing Nova]
  B:
    battlefield: [Vine Mare, Field Creeper, Colossal Majesty]
steps:
  - { by: A, cast: Cleansing Nova, modes: [2] }
  - resolve: all
  - expect:
      A: { battlefield: [5 Plains, Walking Corpse] }
      B: { battlefield: [Vine Mare] }
