name: Under Alpine Moon, Rupture Spire enters untapped and keeps a later Gift of Paradise
why: Entering looks at the land as it would be (CR 614.12), and abilities are gained in timestamp order (CR 613.7).
turn: { active: B, step: main1 }
players:
  A:
    battlefield: [{ card: Alpine Moon, chosen: { name: Rupture Spire } }]
  B:
    battlefield: [3 Forest]
    hand: [Rupture Spire, Gift of Paradise, Walking Corpse]
steps:
  - { by: B, play: Rupture Spire }
  - expect: { stack: 0, Rupture Spire: { tapped: false } }
  - { by: B, cast: Gift of Paradise, targets: [Rupture Spire] }
  - resolve: all
  - { by: B, cast: Walking Corpse }
---
name: Vaevictis puts in an Aura without targeting, and Mistcaller exiles the creature
why: An Aura that is not cast is attached as it enters (CR 303.4f).
players:
  A:
    battlefield: [{ card: "Vaevictis Asmadi, the Dire", as: dragon }, Forest]
    library: [{ card: Luminous Bonds, as: bonds }, Plains]
  B:
    battlefield: [Island, Mistcaller, { card: Vine Mare, as: mare }]
    library: [{ card: Diregraf Ghoul, as: ghoul }, Plains]
steps:
  - { by: A, attack: { dragon: B } }
  - { by: A, answer: [Forest, Island] }
  - { by: B, activate: Mistcaller }
  - resolve: all
  - { by: A, answer: [mare] }
  - expect: { bonds: { attached_to: mare }, ghoul: { zone: exile } }
---
name: A creature freed from Hieromancer's Cage misses the sweeper that freed it
why: It returns in a separate event, just after the Cage leaves (CR 610.3).
players:
  A:
    battlefield: [9 Plains]
    hand: [Hieromancer's Cage, Cleansing Nova]
  B:
    battlefield: [{ card: Skyscanner, as: scanner }]
steps:
  - { by: A, cast: Hieromancer's Cage }
  - resolve: all
  - { by: A, cast: Cleansing Nova, modes: [2] }
  - resolve: all
  - expect: { scanner: { zone: battlefield }, B: { hand: 1 } }
---
name: A Knight made for a stolen creature's Sword is not attacking
why: Only the attacking player's creatures can enter attacking (CR 506.3b).
players:
  A:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Sigiled Sword of Valeron, attached_to: courser }]
steps:
  - { by: A, cast: Act of Treason, targets: [courser] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - resolve: all
  - expect: { Knight: { controller: B, attacking: false } }
  - { by: B, block: { Knight: courser } }
