name: Kiora draws and discards two, and with seven cards in the graveyard calls the Scion
players:
  A:
    battlefield: [3 Island]
    hand: ["Kiora, the Rising Tide", Shock]
    graveyard: [5 Forest]
  B: {}
steps:
  - { by: A, cast: "Kiora, the Rising Tide" }
  - resolve: all
  - { by: A, answer: [Shock, Plains] }
  - expect:
      A: { hand: [Plains], graveyard: 7 }
  - advance: { step: main1, active: A }
  - { by: A, attack: { "Kiora, the Rising Tide": B } }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Scion of the Deep:
        { power: 8, toughness: 8, supertypes: [Legendary], subtypes: [Octopus], colors: [blue], attacking: false }
---
name: Kiora does not trigger with six cards in her controller's graveyard
players:
  A:
    battlefield: ["Kiora, the Rising Tide"]
    graveyard: [6 Forest]
  B:
    graveyard: [7 Forest]
steps:
  - { by: A, attack: { "Kiora, the Rising Tide": B } }
  - expect:
      stack: 0
