name: Impact Tremors pings for each of your creatures
players:
  A:
    battlefield: [4 Mountain]
    hand: [Impact Tremors, Dragon Fodder]
  B: {}
steps:
  - { by: A, cast: Impact Tremors }
  - resolve: all
  - { by: A, cast: Dragon Fodder }
  - resolve: all
  - expect:
      B: { life: 18 }
