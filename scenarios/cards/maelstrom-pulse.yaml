name: Maelstrom Pulse destroys everything of the target's name, hexproof or not
players:
  A:
    battlefield: [2 Swamp, Forest, { card: Vine Mare, as: mine }]
    hand: [Maelstrom Pulse]
  B:
    battlefield: [Vine Mare, Bear Cub, Island]
steps:
  - refuse: { by: A, cast: Maelstrom Pulse, targets: [Island] }
  - { by: A, cast: Maelstrom Pulse, targets: [mine] }
  - resolve: all
  - expect:
      mine: { zone: graveyard }
      B: { battlefield: [Bear Cub, Island] }
---
name: Maelstrom Pulse destroys nothing when its target has become illegal
players:
  A:
    battlefield: [2 Swamp, Forest]
    hand: [Maelstrom Pulse]
  B:
    battlefield: [Island, { card: Bear Cub, as: cub }, Bear Cub]
    hand: [Dive Down]
steps:
  - { by: A, cast: Maelstrom Pulse, targets: [cub] }
  - { by: B, cast: Dive Down, targets: [cub] }
  - resolve: all
  - expect:
      B: { controls: { Bear Cub: 2 } }
---
name: Maelstrom Pulse destroys the others when its target is indestructible
players:
  A:
    battlefield: [2 Swamp, Forest]
    hand: [Maelstrom Pulse]
  B:
    battlefield: [2 Swamp, { card: Bear Cub, as: cub }, Bear Cub]
    hand: [Offer Immortality]
steps:
  - { by: A, cast: Maelstrom Pulse, targets: [cub] }
  - { by: B, cast: Offer Immortality, targets: [cub] }
  - resolve: all
  - expect:
      B: { controls: { Bear Cub: 1 } }
      cub: { zone: battlefield }
