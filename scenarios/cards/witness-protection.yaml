name: Witness Protection makes a plain 1/1 Citizen, which keeps its counters
players:
  A:
    battlefield: [Island]
    hand: [Witness Protection]
  B:
    battlefield: [{ card: Steel Hellkite, as: kite, counters: { "+1/+1": 1 } }, 2 Plains]
steps:
  - { by: A, cast: Witness Protection, targets: [kite] }
  - resolve: all
  - expect:
      kite:
        {
          name: Legitimate Businessperson,
          types: [Creature],
          subtypes: [Citizen],
          colors: [green, white],
          power: 2,
          toughness: 2,
          lacks: [flying],
        }
  - refuse: { by: B, activate: kite }
---
name: Witness Protection leaves a legend legendary, and takes a changeling's types
players:
  A:
    battlefield: [2 Island]
    hand: [2 Witness Protection]
  B:
    battlefield: [{ card: "Zetalpa, Primal Dawn", as: legend }, { card: Three Tree Mascot, as: mascot }]
steps:
  - { by: A, cast: Witness Protection, targets: [legend] }
  - resolve: all
  - { by: A, cast: Witness Protection, targets: [mascot] }
  - resolve: all
  - expect:
      legend: { supertypes: [Legendary], lacks: [indestructible] }
      mascot: { subtypes: [Citizen], every_creature_type: false }
