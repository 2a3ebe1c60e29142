name: Tormenting Voice needs another card to discard as it is cast, then draws two
players:
  A:
    battlefield: [2 Mountain]
    hand: [{ card: Tormenting Voice, as: voice }, Forest]
  B: {}
steps:
  - refuse: { by: A, cast: voice, pay: [voice] }
  - { by: A, cast: voice, pay: [Forest] }
  - expect:
      A: { hand: 0, graveyard: [Forest] }
  - resolve: all
  - expect:
      A: { hand: [2 Plains] }
