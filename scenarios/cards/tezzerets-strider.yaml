name: Tezzeret's Strider has menace only while its controller has a Tezzeret
players:
  A:
    battlefield: [8 Island, Vivien Reid]
    hand: [{ card: Tezzeret's Strider, as: strider }, { card: "Tezzeret, Artifice Master", as: tezzeret }]
  B:
    battlefield: ["Tezzeret, Cruel Machinist"]
steps:
  - { by: A, cast: strider }
  - resolve: all
  - expect:
      strider: { lacks: [menace] }
  - { by: A, cast: tezzeret }
  - resolve: all
  - expect:
      strider: { has: [menace] }
