name: Arcades draws only for your own defenders
players:
  A:
    battlefield: [2 Forest, Plains, Island]
    hand: [{ card: "Arcades, the Strategist", as: arcades }, Wall of Vines, Llanowar Elves]
  B:
    battlefield: [2 Island]
    hand: [Wall of Mist]
steps:
  - { by: A, cast: arcades }
  - resolve: all
  - expect:
      arcades: { has: [flying, vigilance] }
      A: { library: 20 }
  - advance: { step: main1, active: B }
  - { by: B, cast: Wall of Mist }
  - resolve: all
  - expect:
      A: { library: 20 }
  - advance: { step: main1, active: A }
  - { by: A, cast: Wall of Vines }
  - resolve: all
  - { by: A, cast: Llanowar Elves }
  - resolve: all
  - expect:
      A: { library: 18 }
---
name: Arcades lets only your defenders attack and deal damage by toughness
why: Power itself does not change, and creatures without defender still assign by power.
players:
  A:
    battlefield:
      - { card: "Arcades, the Strategist", as: arcades }
      - { card: Wall of Mist, as: mine }
      - { card: Centaur Courser, as: courser }
  B:
    battlefield: [{ card: Wall of Mist, as: theirs }]
steps:
  - { by: A, attack: { arcades: B, mine: B, courser: B } }
  - { by: B, block: { theirs: courser } }
  - advance: combat_damage
  - expect:
      B: { life: 12 }
      mine: { power: 0, has: [defender] }
      courser: { zone: battlefield, damage: 0 }
  - refuse: { by: B, attack: { theirs: A } }
