name: Ajani's +1 puts a counter on each of up to two different creatures
why: One word "target" cannot name the same object twice (CR 601.2c).
players:
  A:
    battlefield: [4 Plains, { card: Centaur Courser, as: courser }]
    hand: [{ card: "Ajani, Adversary of Tyrants", as: ajani }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: ajani }
  - resolve: all
  - refuse: { by: A, activate: ajani, ability: 1, targets: [courser, courser] }
  - { by: A, activate: ajani, ability: 1, targets: [courser, corpse] }
  - resolve: all
  - expect:
      ajani: { counters: { loyalty: 5 } }
      courser: { counters: { "+1/+1": 1 } }
      corpse: { counters: { "+1/+1": 1 } }
  - advance: { step: main1, active: A }
  - { by: A, activate: ajani, ability: 1 }
  - resolve: all
  - expect:
      ajani: { counters: { loyalty: 6 } }
      courser: { power: 4 }
---
name: Ajani's −2 returns only your own creature card of mana value 2 or less
players:
  A:
    battlefield: [{ card: "Ajani, Adversary of Tyrants", as: ajani }]
    graveyard: [{ card: Walking Corpse, as: corpse }, Centaur Courser, Shock]
  B:
    graveyard: [Child of Night]
steps:
  - refuse: { by: A, activate: ajani, ability: 2, targets: [Centaur Courser] }
  - refuse: { by: A, activate: ajani, ability: 2, targets: [Shock] }
  - refuse: { by: A, activate: ajani, ability: 2, targets: [Child of Night] }
  - { by: A, activate: ajani, ability: 2, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, tapped: false }
      ajani: { counters: { loyalty: 2 } }
---
name: Ajani's emblem makes three lifelinking Cats at your end step only
players:
  A:
    battlefield: [{ card: "Ajani, Adversary of Tyrants", as: ajani, counters: { loyalty: 7 } }]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: A, activate: ajani, ability: 3 }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      ajani: { zone: graveyard }
      A: { battlefield: [3 Cat] }
  - advance: { step: end, active: B }
  - expect:
      stack: 0
  - { by: B, cast: Shock, targets: [Cat] }
  - resolve: all
  - { by: B, cast: Shock, targets: [Cat] }
  - resolve: all
  - expect:
      Cat: { power: 1, toughness: 1, colors: [white], has: [lifelink] }
