name: Gift of Paradise gains three life and lets the land make two mana of one colour
players:
  A:
    battlefield: [3 Forest, { card: Island, as: land, tapped: true }, Walking Corpse]
    hand:
      - { card: Gift of Paradise, as: gift }
      - { card: Silverbeak Griffin, as: griffin }
      - Heroic Reinforcements
  B: {}
steps:
  - refuse: { by: A, cast: gift, targets: [Walking Corpse] }
  - { by: A, cast: gift, targets: [land] }
  - resolve: all
  - expect:
      A: { life: 23 }
      gift: { attached_to: land }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Heroic Reinforcements }
  - { by: A, cast: griffin }
  - resolve: all
  - expect:
      griffin: { zone: battlefield }
      land: { tapped: true }
