name: Chromium is cast at instant speed and cannot be countered
turn: { active: B, step: end }
players:
  A:
    battlefield: [3 Plains, 2 Island, 2 Swamp]
    hand: [{ card: "Chromium, the Mutable", as: chromium }]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: chromium }
  - { by: B, cast: Cancel, targets: [chromium] }
  - resolve: all
  - expect:
      chromium: { zone: battlefield, power: 7, toughness: 7, has: [flying] }
---
name: Chromium becomes an unblockable hexproof Human for the turn
why: Counters apply on top of the new base size (CR 613.4), and the ability it used is lost with the rest.
players:
  A:
    battlefield: [{ card: "Chromium, the Mutable", as: chromium, counters: { "+1/+1": 1 } }]
    hand: [Island, Forest]
  B:
    battlefield: [3 Swamp, { card: Giant Spider, as: spider }]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [chromium] }
  - { by: A, activate: chromium, pay: [Island] }
  - resolve: all
  - expect:
      chromium:
        { zone: battlefield, power: 2, toughness: 2, subtypes: [Human], has: [hexproof], lacks: [flying, flash] }
  - refuse: { by: A, activate: chromium, pay: [Forest] }
  - { by: A, attack: { chromium: B } }
  - refuse: { by: B, block: { spider: chromium } }
  - { by: B, block: {} }
  - advance: { step: upkeep, active: B }
  - expect:
      B: { life: 18 }
      chromium: { power: 8, subtypes: [Elder, Dragon], has: [flying], lacks: [hexproof] }
