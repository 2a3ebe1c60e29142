name: Ajani's Welcome gains a life for each of your creatures that enters, tokens included
players:
  A:
    battlefield: [Plains, 2 Mountain]
    hand: [Ajani's Welcome, Goblin Instigator, Forest]
  B:
    battlefield: [3 Swamp]
    hand: [Hired Blade]
steps:
  - { by: A, cast: Ajani's Welcome }
  - resolve: all
  - { by: A, cast: Goblin Instigator }
  - resolve: all
  - { by: A, play: Forest }
  - { by: B, cast: Hired Blade }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 20 }
