name: Mana that hurts is used only for the colour that needs it
why: CR 605.1a
cards:
  - &fen
    name: Bitter Fen
    types: [land]
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{C}" }] }
      - kind: activated
        cost: { tap: true }
        effects: [{ do: add_mana, mana: ["{B}", "{G}"] }, { do: damage, amount: 1, subject: you }]
players:
  A: { battlefield: [4 Bitter Fen, Swamp], hand: [Walking Corpse, Centaur Courser] }
  B: {}
steps:
  - { by: A, cast: Walking Corpse }
  - resolve: all
  - expect: { A: { life: 20 } }
  - { by: A, cast: Centaur Courser }
  - expect: { A: { life: 19 } }
---
name: Life is paid for mana, but never the last of it
cards:
  - name: Blood Well
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true, actions: [{ do: lose_life, amount: 1 }] }
        effects: [{ do: add_mana, mana: any_color }]
players:
  A: { life: 2, battlefield: [2 Blood Well], hand: [2 Shock] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - expect: { A: { life: 1 } }
  - refuse: { by: A, cast: Shock, targets: [B] }
---
name: A land that makes more under a condition is counted as it is now
cards:
  - name: Deep Shaft
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: if
            condition: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }
            effects: [{ do: add_mana, mana: "{C}{C}" }]
            otherwise: [{ do: add_mana, mana: "{C}" }]
players:
  A: { battlefield: [Deep Shaft, 2 Forest], hand: [Llanowar Elves, Centaur Courser] }
  B: { battlefield: [Deep Shaft, Island], hand: [Cancel] }
steps:
  - { by: A, cast: Llanowar Elves }
  - refuse: { by: B, cast: Cancel, targets: [Llanowar Elves] }
  - resolve: all
  - { by: A, cast: Centaur Courser }
