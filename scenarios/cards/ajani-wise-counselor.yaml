name: Ajani's +2 gains a life for each of your creatures
players:
  A:
    battlefield: [5 Plains, 2 Walking Corpse]
    hand: [{ card: "Ajani, Wise Counselor", as: ajani }]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: ajani }
  - resolve: all
  - { by: A, activate: ajani, ability: 1 }
  - resolve: all
  - expect:
      A: { life: 22 }
      ajani: { counters: { loyalty: 7 } }
---
name: Ajani's −3 pumps the creatures you have as it resolves, for the turn
why: The affected set is fixed on resolution (CR 611.2c).
players:
  A:
    battlefield: [Forest, { card: "Ajani, Wise Counselor", as: ajani }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Llanowar Elves, as: elves }]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, activate: ajani, ability: 2 }
  - resolve: all
  - { by: A, cast: elves }
  - resolve: all
  - expect:
      ajani: { counters: { loyalty: 2 } }
      corpse: { power: 4, toughness: 4 }
      elves: { power: 1 }
      Centaur Courser: { power: 3 }
  - advance: { step: upkeep, active: B }
  - expect:
      corpse: { power: 2, toughness: 2 }
---
name: Ajani's −9 reads your life total as it resolves
players:
  A:
    life: 12
    battlefield:
      - { card: "Ajani, Wise Counselor", as: ajani, counters: { loyalty: 10 } }
      - { card: Walking Corpse, as: corpse }
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, activate: ajani, ability: 3, targets: [corpse] }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      corpse: { counters: { "+1/+1": 10 } }
      ajani: { counters: { loyalty: 1 } }
