name: Plague Mare shrinks the opposing creatures present for a turn, and white creatures cannot block it
players:
  A:
    battlefield: [3 Swamp]
    hand: [{ card: Plague Mare, as: mare }]
  B:
    battlefield: [3 Swamp, Llanowar Elves, { card: Sun Sentinel, as: sentinel }]
    hand: [{ card: Hired Blade, as: blade }]
steps:
  - { by: A, cast: mare }
  - resolve: all
  - { by: B, cast: blade }
  - resolve: all
  - expect:
      Llanowar Elves: { zone: graveyard }
      sentinel: { power: 1, toughness: 1 }
      blade: { toughness: 2 }
      mare: { toughness: 2 }
  - advance: { step: main1, active: A }
  - expect:
      sentinel: { toughness: 2 }
  - { by: A, attack: { mare: B } }
  - refuse: { by: B, block: { sentinel: mare } }
  - { by: B, block: { blade: mare } }
