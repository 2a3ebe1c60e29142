name: Ajani's Influence adds two counters and finds a white card among the top five
players:
  A:
    battlefield: [4 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Ajani's Influence]
    library: [{ card: Revitalize, as: white }, 4 Plains, { card: Isolate, as: sixth }]
  B: {}
steps:
  - { by: A, cast: Ajani's Influence, targets: [corpse] }
  - resolve: all
  - expect:
      question: { by: A, options: [white] }
  - { by: A, answer: [white] }
  - expect:
      corpse: { counters: { "+1/+1": 2 } }
      A: { hand: [Revitalize], library: [Isolate, 4 Plains] }
---
name: Ajani's Influence looks at nothing once its target is gone
why: A spell with no legal target left does not resolve (CR 608.2b).
players:
  A:
    battlefield: [4 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Ajani's Influence]
    library: [Revitalize, 5 Plains]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Ajani's Influence, targets: [corpse] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      question: none
      A: { hand: 0, library: [Revitalize, 5 Plains] }
