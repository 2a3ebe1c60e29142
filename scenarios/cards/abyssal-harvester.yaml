name: Abyssal Harvester copies a creature that died this turn, and exiles the earlier copy
players:
  A:
    battlefield: [3 Swamp]
    hand: [Abyssal Harvester, 2 Murder]
  B:
    battlefield: [Centaur Courser, Colossal Dreadmaw]
    graveyard: [Walking Corpse]
steps:
  - { by: A, cast: Abyssal Harvester }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, cast: Murder, targets: [Centaur Courser] }
  - resolve: all
  - refuse: { by: A, activate: Abyssal Harvester, targets: [Walking Corpse] }
  - { by: A, activate: Abyssal Harvester, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      A/Centaur Courser: { token: true, subtypes: [Centaur, Warrior, Nightmare] }
      B: { exile: [Centaur Courser] }
  - advance: { step: main1, active: A }
  - { by: A, cast: Murder, targets: [Colossal Dreadmaw] }
  - resolve: all
  - { by: A, activate: Abyssal Harvester, targets: [Colossal Dreadmaw] }
  - resolve: all
  - expect:
      A: { controls: { Centaur Courser: 0, Colossal Dreadmaw: 1 } }
---
name: Abyssal Harvester can take a milled card, but only that turn
players:
  A:
    battlefield: [Abyssal Harvester, 2 Swamp, Millstone]
  B:
    library: [Centaur Courser, Walking Corpse, 5 Plains]
steps:
  - { by: A, activate: Millstone, targets: [B] }
  - resolve: all
  - { by: A, activate: Abyssal Harvester, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      A: { controls: { Centaur Courser: 1 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: Abyssal Harvester, targets: [Walking Corpse] }
