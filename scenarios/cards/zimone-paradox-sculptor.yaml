name: Zimone puts a counter on up to two of your creatures in your combat
players:
  A:
    battlefield: [2 Forest, 2 Island, Bear Cub, Centaur Courser]
    hand: ["Zimone, Paradox Sculptor"]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: "Zimone, Paradox Sculptor" }
  - resolve: all
  - advance: begin_combat
  - refuse: { by: A, answer: [Walking Corpse] }
  - refuse: { by: A, answer: ["Zimone, Paradox Sculptor", Bear Cub, Centaur Courser] }
  - { by: A, answer: ["Zimone, Paradox Sculptor", Bear Cub] }
  - resolve: all
  - expect:
      "Zimone, Paradox Sculptor": { power: 2 }
      Bear Cub: { power: 3 }
      Centaur Courser: { power: 3 }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
---
name: Zimone doubles each kind of counter on a creature and an artifact
players:
  A:
    battlefield:
      [
        "Zimone, Paradox Sculptor",
        Forest,
        Island,
        { card: Bear Cub, counters: { "+1/+1": 2, stun: 1 } },
        { card: Wishclaw Talisman, counters: { wish: 3 } },
      ]
  B:
    battlefield: [Walking Corpse]
steps:
  - refuse: { by: A, activate: "Zimone, Paradox Sculptor", targets: [Walking Corpse] }
  - refuse: { by: A, activate: "Zimone, Paradox Sculptor", targets: [Forest] }
  - { by: A, activate: "Zimone, Paradox Sculptor", targets: [Bear Cub, Wishclaw Talisman] }
  - resolve: all
  - expect:
      Bear Cub: { counters: { "+1/+1": 4, stun: 2 } }
      Wishclaw Talisman: { counters: { wish: 6 } }
      "Zimone, Paradox Sculptor": { tapped: true }
---
name: Doubling with Zimone is putting counters, and adds none where there were none
players:
  A:
    battlefield:
      [
        "Zimone, Paradox Sculptor",
        Forest,
        Island,
        { card: Wildwood Scourge, counters: { "+1/+1": 1 } },
        { card: Bear Cub, counters: { "+1/+1": 3 } },
        Centaur Courser,
      ]
  B: {}
steps:
  - { by: A, activate: "Zimone, Paradox Sculptor", targets: [Bear Cub, Centaur Courser] }
  - resolve: all
  - expect:
      Bear Cub: { power: 8 }
      Centaur Courser: { power: 3 }
      Wildwood Scourge: { power: 2 }
