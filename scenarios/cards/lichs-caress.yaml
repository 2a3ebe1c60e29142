name: Lich's Caress destroys a creature and gains three life
players:
  A:
    battlefield: [5 Swamp]
    hand: [Lich's Caress]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
steps:
  - { by: A, cast: Lich's Caress, targets: [dreadmaw] }
  - resolve: all
  - expect:
      dreadmaw: { zone: graveyard }
      A: { life: 23 }
---
name: Lich's Caress gains nothing once its target is gone
why: A spell with no legal target left does not resolve (CR 608.2b).
players:
  A:
    battlefield: [5 Swamp]
    hand: [Lich's Caress]
  B:
    battlefield: [Mountain, { card: Walking Corpse, as: corpse }]
    hand: [Shock]
steps:
  - { by: A, cast: Lich's Caress, targets: [corpse] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      A: { life: 20 }
