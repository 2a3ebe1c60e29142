name: Apex of Power gives ten mana of one colour and lets you cast the exiled spells this turn
why: Lands are not cast, so they cannot be played. Cards left over stay in exile.
players:
  A:
    battlefield: [10 Mountain]
    hand: [Apex of Power]
    library: [Colossal Dreadmaw, Giant Spider, Llanowar Elves, Shock, Forest, 2 Swamp, 3 Plains]
  B: {}
steps:
  - { by: A, cast: Apex of Power }
  - resolve: all
  - { by: A, answer: green }
  - expect:
      A: { exile: 7, library: [3 Plains] }
  - refuse: { by: A, play: Forest }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Colossal Dreadmaw }
  - refuse: { by: A, cast: Giant Spider }
  - resolve: all
  - { by: A, cast: Giant Spider }
  - resolve: all
  - refuse: { by: A, cast: Llanowar Elves }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Shock, targets: [B] }
  - expect:
      A: { exile: 5, controls: { Colossal Dreadmaw: 1, Giant Spider: 1 } }
---
name: Apex of Power gives no mana when it is cast from somewhere other than your hand
players:
  A:
    battlefield: [4 Plains, Chaos Wand]
    library: [Shock, 7 Plains]
  B:
    library: [Apex of Power, Island]
steps:
  - { by: A, activate: Chaos Wand, targets: [B] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      question: none
      stack: 0
      A: { exile: 7 }
  - refuse: { by: A, cast: Shock, targets: [B] }
