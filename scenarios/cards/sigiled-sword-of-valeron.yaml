name: Sigiled Sword of Valeron knights its bearer, who attacks with a new Knight
players:
  A:
    battlefield: [6 Plains, { card: Centaur Courser, as: courser }]
    hand: [{ card: Sigiled Sword of Valeron, as: sword }]
  B: {}
steps:
  - { by: A, cast: sword }
  - resolve: all
  - { by: A, activate: sword, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 5, toughness: 3, subtypes: [Centaur, Warrior, Knight] }
  - { by: A, attack: { courser: B } }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 13 }
      courser: { tapped: false }
      Knight: { power: 2, toughness: 2, colors: [white], tapped: false, has: [vigilance] }
---
name: Sigiled Sword of Valeron's token may attack something other than its bearer does
why: CR 508.4.
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Sigiled Sword of Valeron, attached_to: courser }]
  B:
    battlefield: [{ card: Vivien Reid, as: vivien }]
steps:
  - { by: A, attack: { courser: B } }
  - resolve: all
  - { by: A, answer: [vivien] }
  - advance: main2
  - expect:
      B: { life: 15 }
      vivien: { counters: { loyalty: 3 } }
