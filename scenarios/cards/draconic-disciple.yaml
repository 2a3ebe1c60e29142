name: Draconic Disciple taps for any colour once it is no longer summoning sick
players:
  A:
    battlefield: [Mountain, 2 Forest]
    hand: [{ card: Draconic Disciple, as: disciple }, Mistcaller]
  B: {}
steps:
  - { by: A, cast: disciple }
  - resolve: all
  - refuse: { by: A, cast: Mistcaller }
  - advance: { step: main1, active: A }
  - { by: A, cast: Mistcaller }
  - resolve: all
  - expect:
      disciple: { tapped: true }
      Mistcaller: { zone: battlefield }
---
name: Draconic Disciple and seven mana become a Dragon
players:
  A:
    battlefield: [7 Forest, { card: Draconic Disciple, as: disciple }]
  B: {}
steps:
  - { by: A, activate: disciple, ability: 2 }
  - resolve: all
  - expect:
      disciple: { zone: graveyard }
      Dragon: { controller: A, power: 5, toughness: 5, colors: [red], has: [flying] }
---
name: Draconic Disciple cannot tap both for mana and for its Dragon
players:
  A:
    battlefield: [6 Forest, { card: Draconic Disciple, as: disciple }]
  B: {}
steps:
  - refuse: { by: A, activate: disciple, ability: 2 }
