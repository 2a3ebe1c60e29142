name: Tinybones stashes what opponents discard, to be played in your turn with any mana
players:
  A:
    battlefield: [7 Swamp]
    hand: ["Tinybones, Bauble Burglar"]
  B:
    hand: [Shock]
  C:
    hand: [Forest]
steps:
  - { by: A, cast: "Tinybones, Bauble Burglar" }
  - resolve: all
  - advance: { step: upkeep, active: A }
  - refuse: { by: A, activate: "Tinybones, Bauble Burglar" }
  - advance: main1
  - { by: A, activate: "Tinybones, Bauble Burglar" }
  - resolve: all
  - { by: B, answer: [Shock] }
  - { by: C, answer: [Forest] }
  - expect:
      Shock: { zone: exile, counters: { stash: 1 } }
      Forest: { zone: exile, counters: { stash: 1 } }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, play: Forest }
  - expect:
      B: { life: 18, graveyard: [Shock] }
      Forest: { zone: battlefield, controller: A }
---
name: Tinybones gives no use of your own cards, of unstashed ones, or in another's turn
players:
  A:
    battlefield: ["Tinybones, Bauble Burglar", 3 Mountain]
    hand: [Thrill of Possibility, Forest]
    exile: [{ card: Boltwave, counters: { stash: 1 } }]
  B:
    exile: [{ card: Shock, counters: { stash: 1 } }, Stromkirk Noble]
steps:
  - { by: A, cast: Thrill of Possibility, pay: [Forest] }
  - resolve: all
  - expect:
      Forest: { zone: graveyard }
  - refuse: { by: A, cast: Boltwave }
  - refuse: { by: A, cast: Stromkirk Noble }
  - advance: upkeep
  - refuse: { by: A, cast: Shock, targets: [B] }
---
name: Tinybones exiles only from the graveyard
players:
  A:
    battlefield: ["Tinybones, Bauble Burglar", 4 Swamp]
  B:
    hand: [Wilt-Leaf Liege]
steps:
  - { by: A, activate: "Tinybones, Bauble Burglar" }
  - resolve: all
  - expect:
      Wilt-Leaf Liege: { zone: battlefield, counters: { stash: 0 } }
---
name: Tinybones loses a card that leaves the graveyard in response
players:
  A:
    battlefield: ["Tinybones, Bauble Burglar", 4 Swamp]
  B:
    battlefield: [2 Swamp]
    hand: [Reassembling Skeleton]
steps:
  - { by: A, activate: "Tinybones, Bauble Burglar" }
  - resolve: top
  - { by: B, activate: Reassembling Skeleton }
  - resolve: all
  - expect:
      Reassembling Skeleton: { zone: battlefield, counters: { stash: 0 } }
