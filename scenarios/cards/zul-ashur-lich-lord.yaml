name: Zul Ashur lets you cast one Zombie from your graveyard, once
players:
  A:
    battlefield: [6 Swamp]
    hand: ["Zul Ashur, Lich Lord", Stab]
    graveyard: [Walking Corpse, Diregraf Ghoul, Vampire Neonate]
  B: {}
steps:
  - { by: A, cast: "Zul Ashur, Lich Lord" }
  - resolve: all
  - advance: { step: upkeep, active: A }
  - refuse: { by: A, activate: "Zul Ashur, Lich Lord", targets: [Vampire Neonate] }
  - { by: A, activate: "Zul Ashur, Lich Lord", targets: [Walking Corpse] }
  - resolve: all
  - refuse: { by: A, cast: Walking Corpse }
  - advance: main1
  - refuse: { by: A, cast: Diregraf Ghoul }
  - { by: A, cast: Walking Corpse }
  - resolve: all
  - expect:
      Walking Corpse: { zone: battlefield }
  - { by: A, cast: Stab, targets: [Walking Corpse] }
  - resolve: all
  - refuse: { by: A, cast: Walking Corpse }
---
name: Zul Ashur's permission ends with the turn, and its ward costs 2 life
players:
  A:
    battlefield: ["Zul Ashur, Lich Lord", 2 Swamp]
    graveyard: [Walking Corpse]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, activate: "Zul Ashur, Lich Lord", targets: [Walking Corpse] }
  - resolve: all
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Walking Corpse }
  - { by: B, cast: Shock, targets: ["Zul Ashur, Lich Lord"] }
  - resolve: all
  - { by: B, answer: true }
  - expect:
      B: { life: 18 }
      "Zul Ashur, Lich Lord": { zone: graveyard }
