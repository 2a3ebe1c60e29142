name: Primeval Bounty rewards a creature spell, a noncreature spell and a land
players:
  A:
    battlefield: [8 Forest]
    hand: [Primeval Bounty, Bear Cub, Mountain, Shock]
  B: {}
steps:
  - { by: A, cast: Primeval Bounty }
  - resolve: all
  - { by: A, cast: Bear Cub }
  - resolve: all
  - expect:
      Beast: { power: 3, toughness: 3, colors: [green] }
  - { by: A, play: Mountain }
  - resolve: all
  - expect:
      A: { life: 23 }
  - { by: A, cast: Shock, targets: [B] }
  - { by: A, answer: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { counters: { "+1/+1": 3 } }
      A: { controls: { Beast: 1 } }
