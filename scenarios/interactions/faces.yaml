name: A position can name the back face of a permanent
why: On the battlefield the face that is up counts, and elsewhere only the front does (CR 712.8a, 712.8e).
players:
  A:
    battlefield: [{ card: "Nicol Bolas, the Arisen", as: bolas }]
  B:
    battlefield: [2 Island]
    hand: [Disperse]
steps:
  - expect: { bolas: { name: "Nicol Bolas, the Arisen", types: [Planeswalker], counters: { loyalty: 7 } } }
  - { by: A, activate: "Nicol Bolas, the Arisen", ability: 1 }
  - { by: B, cast: Disperse, targets: [bolas] }
  - resolve: all
  - expect: { A: { hand: ["Nicol Bolas, the Ravager", 2 Plains] } }
---
name: Face-down cards lack their own abilities, and only a permanent card comes back from the graveyard
why: A face-down permanent has no text (CR 708.2), and an instant cannot enter the battlefield (CR 400.4a).
players:
  A:
    battlefield: [4 Swamp, 5 Plains, { card: "Tezzeret, Cruel Machinist", as: tezzeret, counters: { loyalty: 7 } }]
    hand:
      - { card: Nexus of Fate, as: nexus }
      - { card: Diregraf Ghoul, as: ghoul }
      - 2 Abnormal Endurance
      - Cleansing Nova
  B: {}
steps:
  - { by: A, activate: tezzeret, ability: 3 }
  - resolve: all
  - { by: A, answer: [nexus, ghoul] }
  - expect: { ghoul: { tapped: false, power: 5 } }
  - { by: A, cast: Abnormal Endurance, targets: [nexus] }
  - { by: A, cast: Abnormal Endurance, targets: [ghoul] }
  - resolve: all
  - { by: A, cast: Cleansing Nova, modes: [2] }
  - resolve: all
  - expect:
      nexus: { zone: graveyard }
      ghoul: { zone: battlefield, name: Diregraf Ghoul, power: 2 }
---
name: A Nicol Bolas that Isareth returned still transforms, and is then free of her effect
why: It is exiled either way, and comes back as a new object (CR 400.7).
players:
  A:
    battlefield: [4 Swamp, 4 Island, 4 Mountain, { card: Isareth the Awakener, as: isareth }]
    graveyard: [{ card: "Nicol Bolas, the Ravager", as: bolas }]
  B:
    battlefield: [2 Island]
    hand: [Disperse, Forest]
steps:
  - { by: A, attack: { isareth: B } }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: 4 }
  - { by: B, answer: [Forest] }
  - advance: main2
  - { by: A, activate: bolas }
  - resolve: all
  - { by: B, cast: Disperse, targets: [bolas] }
  - resolve: all
  - expect: { bolas: { zone: hand } }
