name: Radiating Lightning hits one player and their creatures, hexproof or not
players:
  A:
    battlefield: [4 Mountain, Walking Corpse]
    hand: [Radiating Lightning]
  B:
    battlefield: [Vine Mare, Llanowar Elves, Vivien Reid]
steps:
  - refuse: { by: A, cast: Radiating Lightning, targets: [Vivien Reid] }
  - { by: A, cast: Radiating Lightning, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17, graveyard: [Llanowar Elves] }
      Vine Mare: { damage: 1 }
      Walking Corpse: { damage: 0 }
      Vivien Reid: { counters: { loyalty: 5 } }
