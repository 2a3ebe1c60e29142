name: A creature put to Sleep untaps for a new controller
why: The effect names one player's untap step (CR 502.3).
players:
  A:
    battlefield: [9 Island, { card: Walking Corpse, as: corpse, tapped: true }]
    hand: [Sleep, Switcheroo]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider }]
steps:
  - { by: A, cast: Sleep, targets: [B] }
  - resolve: all
  - { by: A, cast: Switcheroo, targets: [corpse, courser] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect: { corpse: { tapped: false }, spider: { tapped: true } }
  - advance: { step: upkeep, active: A }
  - expect: { courser: { tapped: false }, spider: { tapped: true } }
---
name: A stolen Phylactery Lich is sacrificed by a thief who has no phylactery
why: A state trigger reads its current controller's permanents (CR 603.8, 109.5).
players:
  A:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  B:
    battlefield: [{ card: Millstone, counters: { phylactery: 1 } }, { card: Phylactery Lich, as: lich }]
steps:
  - { by: A, cast: Act of Treason, targets: [lich] }
  - resolve: all
  - expect: { B: { graveyard: [lich] } }
---
name: A stolen Inferno Hellion that attacked goes to its owner's library
why: A card goes to its owner's zone (CR 400.3).
players:
  A:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  B:
    battlefield: [{ card: Inferno Hellion, as: hellion }]
steps:
  - { by: A, cast: Act of Treason, targets: [hellion] }
  - resolve: all
  - { by: A, attack: { hellion: B } }
  - advance: end
  - resolve: all
  - expect: { A: { library: 20 }, B: { library: 21, life: 13 } }
---
name: Dwindle triggers once for a creature that blocks two attackers, and both stay blocked
why: A "blocks" trigger fires once in a combat (CR 509.3a), and a trampler with no blocker left assigns all to the player (CR 702.19d).
players:
  A:
    battlefield: [{ card: Havoc Devils, as: devils }, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [{ card: Ghastbark Twins, as: twins }, { card: Dwindle, attached_to: twins }]
steps:
  - { by: A, attack: { devils: B, courser: B } }
  - { by: B, block: { twins: [devils, courser] } }
  - expect: { stack: 1 }
  - advance: main2
  - expect: { B: { life: 16 }, twins: { zone: graveyard } }
---
name: When a player leaves, their side of a Switcheroo goes with them and the other returns
why: Their cards leave the game, and effects that give them control end (CR 800.4a).
players:
  A:
    battlefield: [5 Island, Mountain, { card: Walking Corpse, as: corpse }]
    hand: [Switcheroo, Shock]
  B:
    life: 2
    battlefield: [{ card: Centaur Courser, as: courser }]
  C:
    battlefield: [Poison-Tip Archer]
steps:
  - { by: A, cast: Switcheroo, targets: [corpse, courser] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { life: 20, battlefield: [5 Island, Mountain, corpse] } }
