name: Flamewake Phoenix must attack
players:
  A:
    battlefield: [3 Mountain]
    hand: [Flamewake Phoenix]
  B: {}
steps:
  - { by: A, cast: Flamewake Phoenix }
  - resolve: all
  - refuse: { by: A, attack: {} }
  - { by: A, attack: { Flamewake Phoenix: B } }
  - advance: main2
  - expect:
      B: { life: 18 }
---
name: Flamewake Phoenix returns for {R} beside a big creature
players:
  A:
    battlefield: [Mountain, Onakke Ogre]
    graveyard: [Flamewake Phoenix]
  B: {}
steps:
  - advance: begin_combat
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Flamewake Phoenix: { zone: battlefield }
---
name: Flamewake Phoenix stays in the graveyard without one
players:
  A:
    battlefield: [Mountain, Centaur Courser]
    graveyard: [Flamewake Phoenix]
  B: {}
steps:
  - advance: begin_combat
  - expect:
      stack: 0
