name: Hoarding Dragon hoards an artifact until it dies
players:
  A:
    battlefield: [5 Mountain]
    hand: [Hoarding Dragon]
    library: [Shock, Millstone]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Hoarding Dragon }
  - resolve: all
  - { by: A, answer: [Millstone] }
  - expect:
      Millstone: { zone: exile }
  - { by: B, cast: Murder, targets: [Hoarding Dragon] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: [Millstone] }
