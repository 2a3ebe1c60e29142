name: Solemn Simulacrum finds a tapped basic land, and draws a card when it dies
players:
  A:
    battlefield: [4 Plains]
    hand: [Solemn Simulacrum]
    library: [Forest, 2 Simic Guildgate]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Solemn Simulacrum }
  - resolve: all
  - refuse: { by: A, answer: [Simic Guildgate] }
  - { by: A, answer: [Forest] }
  - expect:
      Forest: { zone: battlefield, tapped: true }
  - { by: B, cast: Shock, targets: [Solemn Simulacrum] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: [Simic Guildgate] }
---
name: Both of Solemn Simulacrum's abilities may be declined
players:
  A:
    battlefield: [4 Plains]
    hand: [Solemn Simulacrum]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Solemn Simulacrum }
  - resolve: all
  - { by: A, answer: false }
  - { by: B, cast: Shock, targets: [Solemn Simulacrum] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      A: { hand: 0, library: 20 }
