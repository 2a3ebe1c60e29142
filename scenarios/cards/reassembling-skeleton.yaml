name: Reassembling Skeleton returns tapped, and only from the graveyard
players:
  A:
    battlefield: [6 Swamp]
    hand: [{ card: Reassembling Skeleton, as: skeleton }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - refuse: { by: A, activate: skeleton }
  - { by: A, cast: skeleton }
  - resolve: all
  - refuse: { by: A, activate: skeleton }
  - { by: B, cast: Shock, targets: [skeleton] }
  - resolve: all
  - { by: A, activate: skeleton }
  - resolve: all
  - expect:
      skeleton: { zone: battlefield, tapped: true, damage: 0 }
