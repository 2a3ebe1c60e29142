name: Lightning Mare cannot be countered, and pumps for the turn
players:
  A:
    battlefield: [4 Mountain]
    hand: [{ card: Lightning Mare, as: mare }]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: mare }
  - { by: B, cast: Cancel, targets: [mare] }
  - resolve: all
  - { by: A, activate: mare }
  - resolve: all
  - expect:
      mare: { zone: battlefield, power: 4, toughness: 1 }
  - advance: { step: upkeep, active: B }
  - expect:
      mare: { power: 3 }
---
name: Blue creatures cannot block Lightning Mare
players:
  A:
    battlefield: [{ card: Lightning Mare, as: mare }]
  B:
    battlefield: [{ card: Wall of Mist, as: blue }, { card: Wall of Vines, as: green }]
steps:
  - { by: A, attack: { mare: B } }
  - refuse: { by: B, block: { blue: mare } }
  - { by: B, block: { green: mare } }
  - advance: combat_damage
  - expect:
      green: { zone: graveyard }
