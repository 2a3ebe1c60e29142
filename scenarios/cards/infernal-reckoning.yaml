name: Infernal Reckoning exiles a colorless creature and gains the power it last had
why: The power is last known information (CR 608.2h).
players:
  A:
    battlefield: [Swamp]
    hand: [{ card: Infernal Reckoning, as: spell }]
  B:
    battlefield: [{ card: Field Creeper, as: creeper, counters: { "+1/+1": 2 } }, Walking Corpse, Millstone]
steps:
  - refuse: { by: A, cast: spell, targets: [Walking Corpse] }
  - refuse: { by: A, cast: spell, targets: [Millstone] }
  - { by: A, cast: spell, targets: [creeper] }
  - resolve: all
  - expect:
      creeper: { zone: exile }
      A: { life: 24 }
      B: { life: 20 }
---
name: Infernal Reckoning on negative power changes no life total
players:
  A:
    battlefield: [Swamp]
    hand: [Infernal Reckoning]
  B:
    battlefield: [{ card: Field Creeper, as: creeper }, { card: Dwindle, as: dwindle, attached_to: creeper }]
steps:
  - { by: A, cast: Infernal Reckoning, targets: [creeper] }
  - resolve: all
  - expect:
      creeper: { zone: exile }
      A: { life: 20 }
