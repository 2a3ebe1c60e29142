name: Chaos Wand does not offer a card whose additional cost cannot be paid
why: A player cannot choose an impossible option (CR 608.2d).
players:
  A:
    battlefield: [4 Plains, Chaos Wand]
  B:
    library: [Thud, Forest]
steps:
  - { by: A, activate: Chaos Wand, targets: [B] }
  - resolve: all
  - expect: { question: none, B: { library: [Forest, Thud] } }
---
name: A Mind Rot cast with Chaos Wand is the caster's spell for Ajani's Last Stand
why: The player who casts a spell controls it, whoever owns it (CR 112.2).
players:
  A:
    battlefield: [4 Plains, Chaos Wand, Guttersnipe]
  B:
    battlefield: [Plains]
    hand: [Ajani's Last Stand]
    library: [Mind Rot, Forest]
steps:
  - { by: A, activate: Chaos Wand, targets: [B] }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: [B] }
  - expect:
      B: { life: 18, controls: { Avatar: 1 }, graveyard: [Mind Rot, Ajani's Last Stand] }
---
name: Djinn of Wishes plays a land in its controller's upkeep, which uses up the land play
why: Timing is ignored, but not the limit on lands (CR 305.2b, 608.2g).
turn: { active: A, step: upkeep }
players:
  A:
    battlefield: [8 Island, { card: Djinn of Wishes, as: djinn, counters: { wish: 3 } }]
    library: [Forest, Swamp, 5 Plains]
  B: {}
steps:
  - { by: A, activate: djinn }
  - { by: A, activate: djinn }
  - resolve: all
  - { by: A, answer: true }
  - advance: main1
  - refuse: { by: A, play: Plains }
  - expect: { A: { controls: { Forest: 1 }, exile: [Swamp] } }
---
name: Omniscience waives neither an additional cost nor X
why: Additional costs still apply (CR 118.9d), and X is 0 unless the mana cost is paid (CR 107.3b).
players:
  A:
    battlefield: [Omniscience, 3 Mountain]
    hand: [Demon of Catastrophes, Banefire, Tormenting Voice]
  B: {}
steps:
  - refuse: { by: A, cast: Demon of Catastrophes }
  - refuse: { by: A, cast: Banefire, x: 3, targets: [B] }
  - { by: A, cast: Tormenting Voice, pay: [Demon of Catastrophes] }
  - resolve: all
  - { by: A, cast: Banefire, x: 2, targets: [B] }
  - resolve: all
  - expect: { B: { life: 18 } }
---
name: Goreclaw's discount stands when Goreclaw pays for the spell
why: The total cost is locked in before it is paid (CR 601.2f).
players:
  A:
    battlefield: [2 Swamp, { card: "Goreclaw, Terror of Qal Sisma", as: goreclaw }]
    hand: [Demon of Catastrophes]
  B: {}
steps:
  - { by: A, cast: Demon of Catastrophes, pay: [goreclaw] }
  - resolve: all
  - expect: { A: { battlefield: [2 Swamp, Demon of Catastrophes] } }
---
name: Sarkhan's mana casts a Dragon but does not pay for its trigger
why: Restricted mana is spent only as its restriction allows (CR 106.6).
players:
  A:
    battlefield: [5 Forest, { card: "Sarkhan, Fireblood", as: sarkhan }, Sarkhan's Whelp]
    hand: [Sparktongue Dragon, Shock]
  B: {}
steps:
  - { by: A, activate: sarkhan, ability: 2 }
  - { by: A, answer: [B] }
  - resolve: all
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Sparktongue Dragon }
  - resolve: all
  - expect: { question: none, B: { life: 19 }, A: { controls: { Sparktongue Dragon: 1 } } }
---
name: Desecrated Tomb triggers for Bone Dragon's cost and again for its effect, and Runic Armasaur for neither
why: Each is one event (CR 603.2c), and a card in a graveyard is not a creature (CR 109.2).
players:
  A:
    battlefield: [5 Swamp, Desecrated Tomb]
    graveyard: [Bone Dragon, 7 Walking Corpse]
  B:
    battlefield: [Runic Armasaur]
steps:
  - { by: A, activate: Bone Dragon, pay: [7 Walking Corpse] }
  - expect: { stack: 2 }
  - resolve: all
  - expect: { A: { controls: { Bat: 2, Bone Dragon: 1 } } }
---
name: Runic Armasaur sees a creature that sacrificed itself, unless that was for mana
why: The source is read as it last was (CR 113.7a), and a mana ability is one that adds mana (CR 605.1a).
players:
  A:
    battlefield: [Catalyst Elemental, Mistcaller]
  B:
    battlefield: [Runic Armasaur]
steps:
  - { by: A, activate: Catalyst Elemental }
  - expect: { stack: 0 }
  - { by: A, activate: Mistcaller }
  - expect: { stack: 2 }
