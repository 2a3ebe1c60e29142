name: Metamorphic Alteration copies printed values, outlasts the original and ends with the Aura
why: Counters are not copied (CR 707.2), and the copied values are locked in when chosen.
players:
  A:
    battlefield: [2 Island, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Metamorphic Alteration, as: aura }]
  B:
    battlefield: [4 Forest, { card: Air Elemental, as: elemental, counters: { "+1/+1": 1 } }]
    hand: [Plummet, Naturalize]
steps:
  - { by: A, cast: aura, targets: [corpse] }
  - resolve: all
  - { by: A, answer: [elemental] }
  - { by: B, cast: Plummet, targets: [elemental] }
  - resolve: all
  - expect:
      corpse: { name: Air Elemental, power: 4, toughness: 4, colors: [blue], has: [flying], controller: A }
  - { by: B, cast: Naturalize, targets: [aura] }
  - resolve: all
  - expect:
      corpse: { name: Walking Corpse, power: 2, lacks: [flying] }
---
name: A creature under Metamorphic Alteration dies with the copied abilities and not its own
players:
  A:
    battlefield: [2 Island, { card: Tattered Mummy, as: mummy }, { card: Highland Game, as: game }]
    hand: [Metamorphic Alteration]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Metamorphic Alteration, targets: [mummy] }
  - resolve: all
  - { by: A, answer: [game] }
  - { by: B, cast: Shock, targets: [mummy] }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 20 }
