name: Aetherize returns only the attackers
turn: { active: B }
players:
  A:
    battlefield: [4 Island]
    hand: [Aetherize]
  B:
    battlefield: [Walking Corpse, Centaur Courser, Colossal Dreadmaw]
steps:
  - { by: B, attack: { Walking Corpse: A, Centaur Courser: A } }
  - { by: A, cast: Aetherize }
  - resolve: all
  - expect:
      B: { hand: [Walking Corpse, Centaur Courser], battlefield: [Colossal Dreadmaw] }
