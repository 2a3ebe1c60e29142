name: Ruby attacks at once, and grows even if the large creature then leaves
why: The condition is part of the trigger event, so it is not checked again (CR 603.4).
players:
  A:
    battlefield: [Mountain, Forest, Onakke Ogre]
    hand: ["Ruby, Daring Tracker"]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: "Ruby, Daring Tracker" }
  - resolve: all
  - { by: A, attack: { "Ruby, Daring Tracker": B } }
  - { by: B, cast: Shock, targets: [Onakke Ogre] }
  - resolve: all
  - expect:
      "Ruby, Daring Tracker": { power: 3, toughness: 4 }
  - advance: { step: main1, active: A }
  - { by: A, attack: { "Ruby, Daring Tracker": B } }
  - expect:
      stack: 0
      "Ruby, Daring Tracker": { power: 1, toughness: 2 }
---
name: Ruby makes red or green
players:
  A:
    battlefield: ["Ruby, Daring Tracker"]
  B: {}
steps:
  - { by: A, activate: "Ruby, Daring Tracker" }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - advance: { step: main1, active: A }
  - { by: A, activate: "Ruby, Daring Tracker" }
  - { by: A, answer: green }
  - expect:
      A: { pool: [green] }
