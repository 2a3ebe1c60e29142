name: Herald of Eternal Dawn keeps you in the game until it leaves
players:
  A:
    life: 1
    battlefield: [7 Plains]
    hand: [Herald of Eternal Dawn]
  B:
    battlefield: [3 Swamp, Mountain]
    hand: [Shock, Murder]
steps:
  - { by: A, cast: Herald of Eternal Dawn }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      A: { life: -1, lost: false }
  - { by: B, cast: Murder, targets: [Herald of Eternal Dawn] }
  - resolve: all
  - expect:
      winner: B
