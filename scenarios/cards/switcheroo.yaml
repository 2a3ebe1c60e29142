name: Switcheroo exchanges two creatures for good but not their Equipment
players:
  A:
    battlefield: [5 Island, { card: Walking Corpse, as: corpse }]
    hand: [Switcheroo]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Marauder's Axe, as: axe, attached_to: courser }]
steps:
  - refuse: { by: A, cast: Switcheroo, targets: [corpse, corpse] }
  - { by: A, cast: Switcheroo, targets: [corpse, courser] }
  - resolve: all
  - advance: upkeep
  - expect:
      corpse: { controller: B }
      courser: { controller: A, power: 5 }
      axe: { controller: B }
---
name: Switcheroo exchanges nothing if one creature is gone
why: CR 701.12a.
players:
  A:
    battlefield: [5 Island, { card: Walking Corpse, as: corpse }]
    hand: [Switcheroo]
  B:
    battlefield: [Mountain, { card: Centaur Courser, as: courser }]
    hand: [Shock]
steps:
  - { by: A, cast: Switcheroo, targets: [corpse, courser] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      courser: { controller: B }
