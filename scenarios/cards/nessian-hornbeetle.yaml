name: Nessian Hornbeetle gets one counter however many large creatures you have
players:
  A:
    battlefield: [2 Forest, Onakke Ogre, Colossal Dreadmaw]
    hand: [Nessian Hornbeetle]
  B: {}
steps:
  - { by: A, cast: Nessian Hornbeetle }
  - resolve: all
  - advance: begin_combat
  - resolve: all
  - expect:
      Nessian Hornbeetle: { counters: { "+1/+1": 1 } }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
---
name: Nessian Hornbeetle checks again as it resolves, and does not count itself
players:
  A:
    battlefield: [{ card: Nessian Hornbeetle, counters: { "+1/+1": 2 } }, Onakke Ogre]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - advance: begin_combat
  - expect:
      stack: 1
  - { by: B, cast: Shock, targets: [Onakke Ogre] }
  - resolve: all
  - expect:
      Nessian Hornbeetle: { counters: { "+1/+1": 2 } }
