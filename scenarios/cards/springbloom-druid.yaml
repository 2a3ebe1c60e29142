name: Springbloom Druid trades one land for two tapped basic lands
players:
  A:
    battlefield: [2 Forest, Plains]
    hand: [Springbloom Druid]
    library: [Island, Swamp, Mountain, Simic Guildgate]
  B: {}
steps:
  - { by: A, cast: Springbloom Druid }
  - resolve: all
  - refuse: { by: A, answer: [Plains, Forest] }
  - { by: A, answer: [Plains] }
  - refuse: { by: A, answer: [Island, Simic Guildgate] }
  - refuse: { by: A, answer: [Island, Swamp, Mountain] }
  - { by: A, answer: [Island, Swamp] }
  - expect:
      A: { graveyard: [Plains], library: 2 }
      Island: { zone: battlefield, tapped: true }
      Swamp: { zone: battlefield, tapped: true }
---
name: Springbloom Druid finds nothing without the sacrifice
players:
  A:
    battlefield: [3 Forest]
    hand: [Springbloom Druid]
  B: {}
steps:
  - { by: A, cast: Springbloom Druid }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      question: none
      A: { battlefield: 4, library: 20 }
