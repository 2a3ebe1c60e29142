name: Garna draws for an attacker and pings for any other
players:
  A:
    battlefield: [2 Swamp, 2 Mountain, Walking Corpse, Onakke Ogre]
    hand: [{ card: "Garna, Bloodfist of Keld", as: garna }]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: A, cast: garna }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - { by: B, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      A: { hand: 1 }
      B: { life: 20 }
  - { by: B, cast: Shock, targets: [Onakke Ogre] }
  - resolve: all
  - expect:
      A: { hand: 1 }
      B: { life: 19 }
