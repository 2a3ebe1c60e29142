name: Aggressive Mammoth gives your creatures trample while it is on the battlefield
players:
  A:
    battlefield: [6 Forest, { card: Centaur Courser, as: courser }]
    hand: [{ card: Aggressive Mammoth, as: mammoth }]
  B:
    battlefield: [3 Swamp, { card: Walking Corpse, as: corpse }]
    hand: [Murder]
steps:
  - { by: A, cast: mammoth }
  - resolve: all
  - expect:
      mammoth: { has: [trample] }
      corpse: { lacks: [trample] }
  - { by: A, attack: { courser: B } }
  - { by: B, block: { corpse: courser } }
  - advance: combat_damage
  - expect:
      B: { life: 19 }
  - { by: B, cast: Murder, targets: [mammoth] }
  - resolve: all
  - expect:
      courser: { lacks: [trample] }
