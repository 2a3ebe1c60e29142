name: Good-Fortune Unicorn puts a counter on each newcomer
players:
  A:
    battlefield: [5 Forest, Plains]
    hand: [Good-Fortune Unicorn, Llanowar Elves]
  B: {}
steps:
  - { by: A, cast: Good-Fortune Unicorn }
  - resolve: all
  - { by: A, cast: Llanowar Elves }
  - resolve: all
  - expect:
      Llanowar Elves: { counters: { "+1/+1": 1 } }
      Good-Fortune Unicorn: { counters: { "+1/+1": 0 } }
