name: Heroes' Bane enters with four counters and adds its power
players:
  A:
    battlefield: [9 Forest]
    hand: [Heroes' Bane]
  B: {}
steps:
  - { by: A, cast: Heroes' Bane }
  - resolve: all
  - expect:
      Heroes' Bane: { counters: { "+1/+1": 4 } }
  - { by: A, activate: Heroes' Bane }
  - resolve: all
  - expect:
      Heroes' Bane: { counters: { "+1/+1": 8 } }
