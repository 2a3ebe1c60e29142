name: Liliana's +1 drains once, and only if it milled a Zombie
players:
  A:
    battlefield: [4 Swamp]
    hand: [{ card: "Liliana, Untouched by Death", as: liliana }]
    graveyard: [Walking Corpse]
    library: [Swamp, Shock, Centaur Courser, Island, Diregraf Ghoul, Gravedigger, Forest, Plains]
  B: {}
steps:
  - { by: A, cast: liliana }
  - resolve: all
  - { by: A, activate: liliana, ability: 1 }
  - resolve: all
  - expect:
      A: { life: 20, graveyard: 4 }
      B: { life: 20 }
  - advance: { step: main1, active: A }
  - { by: A, activate: liliana, ability: 1 }
  - resolve: all
  - expect:
      liliana: { counters: { loyalty: 6 } }
      A: { life: 22, graveyard: 7 }
      B: { life: 18 }
---
name: Liliana's −2 counts your Zombies once, as it resolves
players:
  A:
    battlefield:
      - { card: "Liliana, Untouched by Death", as: liliana }
      - { card: Walking Corpse, as: corpse }
      - Diregraf Ghoul
      - Centaur Courser
  B:
    battlefield: [Mountain, { card: Colossal Dreadmaw, as: dreadmaw }, Gravedigger]
    hand: [Shock]
steps:
  - { by: A, activate: liliana, ability: 2, targets: [dreadmaw] }
  - resolve: all
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      dreadmaw: { power: 4, toughness: 4 }
      liliana: { counters: { loyalty: 2 } }
  - advance: { step: upkeep, active: B }
  - expect:
      dreadmaw: { power: 6, toughness: 6 }
---
name: Liliana's −3 lets you cast Zombies from your graveyard this turn, even later arrivals
why: By her rulings the usual costs and timing apply.
players:
  A:
    battlefield: [6 Swamp, { card: "Liliana, Untouched by Death", as: liliana }, { card: Walking Corpse, as: corpse }]
    graveyard: [{ card: Diregraf Ghoul, as: ghoul }, Child of Night]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, activate: liliana, ability: 3 }
  - resolve: all
  - refuse: { by: A, cast: Child of Night }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - { by: A, cast: corpse }
  - refuse: { by: A, cast: ghoul }
  - resolve: all
  - expect:
      corpse: { zone: battlefield }
      liliana: { counters: { loyalty: 1 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: ghoul }
