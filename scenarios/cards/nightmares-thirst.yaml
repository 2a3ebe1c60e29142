name: Nightmare's Thirst counts all life gained this turn, its own included, whatever was lost
players:
  A:
    battlefield: [2 Plains, Swamp]
    hand: [Revitalize, Nightmare's Thirst]
  B:
    battlefield: [Mountain, { card: Colossal Dreadmaw, as: dreadmaw }]
    hand: [Shock]
steps:
  - { by: A, cast: Revitalize }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: A, cast: Nightmare's Thirst, targets: [dreadmaw] }
  - resolve: all
  - expect:
      A: { life: 22 }
      dreadmaw: { power: 2, toughness: 2 }
  - advance: upkeep
  - expect:
      dreadmaw: { toughness: 6 }
---
name: Nightmare's Thirst gains nothing if its target is gone
players:
  A:
    battlefield: [Swamp]
    hand: [Nightmare's Thirst]
  B:
    battlefield: [Mistcaller]
steps:
  - { by: A, cast: Nightmare's Thirst, targets: [Mistcaller] }
  - { by: B, activate: Mistcaller }
  - resolve: all
  - expect:
      A: { life: 20 }
