name: Nicol Bolas makes each opponent discard, transforms at sorcery speed and can use loyalty at once
players:
  A:
    battlefield: [5 Island, 5 Swamp, 5 Mountain]
    hand: [{ card: "Nicol Bolas, the Ravager", as: bolas }, Forest]
  B:
    hand: [Shock, Murder]
  C:
    hand: [Cancel]
steps:
  - { by: A, cast: bolas }
  - resolve: all
  - { by: B, answer: [Shock] }
  - expect:
      A: { hand: 1 }
      B: { hand: [Murder] }
      C: { hand: 0 }
      bolas: { has: [flying] }
  - advance: begin_combat
  - refuse: { by: A, activate: bolas }
  - advance: main2
  - { by: A, activate: bolas }
  - resolve: all
  - expect:
      bolas:
        { name: "Nicol Bolas, the Arisen", types: [Planeswalker], colors: [blue, black, red], counters: { loyalty: 7 } }
  - { by: A, activate: bolas }
  - resolve: all
  - expect:
      A: { hand: 3 }
      bolas: { counters: { loyalty: 9 } }
      B: { hand: 1 }
---
name: Nicol Bolas, the Arisen deals 10 to a creature, then raises a planeswalker and dies as his front face
players:
  A:
    battlefield: [3 Island, 2 Swamp, 2 Mountain, { card: "Nicol Bolas, the Ravager", as: bolas }]
  B:
    battlefield: [Gigantosaurus]
    graveyard: [Vivien Reid, Shock]
steps:
  - { by: A, activate: bolas }
  - resolve: all
  - refuse: { by: A, activate: bolas, ability: 2, targets: [B] }
  - { by: A, activate: bolas, ability: 2, targets: [Gigantosaurus] }
  - resolve: all
  - expect:
      Gigantosaurus: { zone: graveyard }
      bolas: { counters: { loyalty: 4 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: bolas, ability: 3, targets: [Shock] }
  - { by: A, activate: bolas, ability: 3, targets: [Vivien Reid] }
  - resolve: all
  - expect:
      Vivien Reid: { zone: battlefield, controller: A, counters: { loyalty: 5 } }
      bolas: { zone: graveyard, types: [Creature] }
---
name: Nicol Bolas, the Arisen exiles all of a library but its bottom card
players:
  A:
    battlefield: [3 Island, 2 Swamp, 2 Mountain, { card: "Nicol Bolas, the Ravager", as: bolas }]
  B:
    library: [8 Forest, Shock]
steps:
  - { by: A, activate: bolas }
  - resolve: all
  - { by: A, activate: bolas }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: bolas }
  - resolve: all
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: bolas, ability: 4, targets: [B] }
  - { by: A, activate: bolas }
  - resolve: all
  - advance: end
  - advance: upkeep
  - { by: A, answer: [Plains] }
  - advance: { step: main1, active: A }
  - { by: A, activate: bolas, ability: 4, targets: [B] }
  - resolve: all
  - expect:
      B: { library: [Shock], exile: [5 Forest] }
      bolas: { counters: { loyalty: 1 } }
---
name: Nicol Bolas stays dead if killed in response to his transformation
players:
  A:
    battlefield: [3 Island, 2 Swamp, 2 Mountain, { card: "Nicol Bolas, the Ravager", as: bolas }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, activate: bolas }
  - { by: B, cast: Murder, targets: [bolas] }
  - resolve: all
  - expect:
      bolas: { zone: graveyard }
