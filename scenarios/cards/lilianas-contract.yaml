name: Liliana's Contract draws four for four life, and Demons that share a name do not win
players:
  A:
    battlefield: [5 Swamp, 4 Demon of Catastrophes]
    hand: [Liliana's Contract]
  B: {}
steps:
  - { by: A, cast: Liliana's Contract }
  - resolve: all
  - expect:
      A: { life: 16, hand: 4 }
  - advance: { step: upkeep, active: A }
  - expect:
      stack: 0
      winner: none
---
name: Liliana's Contract wins in your upkeep with four differently named Demons
cards:
  - { name: First Demon, cost: "{B}", types: [creature], subtypes: [Demon], power: 1, toughness: 1 }
  - { name: Second Demon, cost: "{B}", types: [creature], subtypes: [Demon], power: 1, toughness: 1 }
  - { name: Third Demon, cost: "{B}", types: [creature], subtypes: [Demon], power: 1, toughness: 1 }
players:
  A:
    battlefield: [Liliana's Contract, Demon of Catastrophes, First Demon, Second Demon, Third Demon]
  B: {}
steps:
  - advance: { step: upkeep, active: B }
  - expect:
      stack: 0
  - advance: { step: upkeep, active: A }
  - resolve: all
  - expect:
      winner: A
---
name: Liliana's Contract does not win if one of the four Demons dies in response
why: It has an intervening "if" clause (CR 603.4), and an opponent's Demon does not count.
cards:
  - { name: First Demon, cost: "{B}", types: [creature], subtypes: [Demon], power: 1, toughness: 1 }
  - { name: Second Demon, cost: "{B}", types: [creature], subtypes: [Demon], power: 1, toughness: 1 }
  - { name: Third Demon, cost: "{B}", types: [creature], subtypes: [Demon], power: 1, toughness: 1 }
players:
  A:
    battlefield:
      - Liliana's Contract
      - Demon of Catastrophes
      - First Demon
      - Second Demon
      - { card: Third Demon, as: third }
  B:
    battlefield: [Mountain, Third Demon]
    hand: [Shock]
steps:
  - advance: { step: upkeep, active: A }
  - expect:
      stack: 1
  - { by: B, cast: Shock, targets: [third] }
  - resolve: all
  - expect:
      winner: none
