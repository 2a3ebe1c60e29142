name: Gorehorn Raider deals 2 damage only after an attack
players:
  A:
    battlefield: [10 Mountain, Walking Corpse]
    hand: [Gorehorn Raider, Gorehorn Raider]
  B: {}
steps:
  - { by: A, cast: Gorehorn Raider }
  - resolve: all
  - expect:
      question: none
  - { by: A, attack: { Walking Corpse: B } }
  - advance: main2
  - { by: A, cast: Gorehorn Raider }
  - resolve: all
  - { by: A, answer: [B] }
  - expect:
      B: { life: 16 }
