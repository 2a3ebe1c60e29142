name: Arisen Gorgon has deathtouch only while you control a Liliana
players:
  A:
    battlefield: [8 Swamp, Vivien Reid]
    hand: [{ card: Arisen Gorgon, as: gorgon }, { card: "Liliana, the Necromancer", as: liliana }]
  B:
    battlefield: ["Liliana, Untouched by Death"]
steps:
  - { by: A, cast: gorgon }
  - resolve: all
  - expect:
      gorgon: { lacks: [deathtouch] }
  - { by: A, cast: liliana }
  - resolve: all
  - expect:
      gorgon: { has: [deathtouch] }
