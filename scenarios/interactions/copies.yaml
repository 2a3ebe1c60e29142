name: A Diamond Mare that becomes a copy of itself has no chosen colour until the copy effect ends
why: The abilities that a copy effect gives are not linked to those that the object had before (CR 607.5, 707.7).
players:
  A:
    battlefield: [6 Island, 2 Mountain]
    hand: [{ card: Diamond Mare, as: mare }, { card: Metamorphic Alteration, as: aura }, 2 Shock, Disperse]
  B: {}
steps:
  - { by: A, cast: mare }
  - resolve: all
  - { by: A, answer: red }
  - { by: A, cast: aura, targets: [mare] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { life: 20 } }
  - { by: A, cast: Disperse, targets: [aura] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect: { A: { life: 21 } }
---
name: A Mirror Image of Diamond Mare chooses a colour of its own
why: Choices are not copied, and a copy makes its own as it enters (CR 707.6).
players:
  A:
    battlefield: [3 Island, 2 Forest, { card: Diamond Mare, as: mare, chosen: { color: red } }]
    hand: [{ card: Mirror Image, as: mirror }, Titanic Growth]
  B: {}
steps:
  - { by: A, cast: mirror }
  - resolve: all
  - { by: A, answer: [mare] }
  - { by: A, answer: green }
  - { by: A, cast: Titanic Growth, targets: [mare] }
  - resolve: all
  - expect: { A: { life: 21 } }
---
name: Copying an animated artifact makes the enchanted creature a noncreature, and the Aura falls off
why: Animation is not a copiable value (CR 707.2), and an Aura on an illegal object is put into the graveyard (CR 704.5m).
players:
  A:
    battlefield: [5 Island, { card: Millstone, as: stone }]
    hand: [Skilled Animator, { card: Metamorphic Alteration, as: aura }]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Oakenform, as: oak, attached_to: courser }]
steps:
  - { by: A, cast: Skilled Animator }
  - resolve: all
  - { by: A, cast: aura, targets: [courser] }
  - resolve: all
  - { by: A, answer: [stone] }
  - expect:
      aura: { zone: graveyard }
      oak: { zone: graveyard }
      courser: { name: Centaur Courser, power: 3 }
---
name: A creature dies as what it copies
why: The legend rule goes by the copied name, and dies triggers look back in time (CR 704.5j, 603.10a).
players:
  A:
    battlefield: [2 Island]
    hand: [Metamorphic Alteration]
  B:
    battlefield: [{ card: Doomed Dissenter, as: dissenter }, { card: Isareth the Awakener, as: isareth }]
steps:
  - { by: A, cast: Metamorphic Alteration, targets: [dissenter] }
  - resolve: all
  - { by: A, answer: [isareth] }
  - { by: B, answer: [isareth] }
  - expect:
      B: { battlefield: [isareth], graveyard: [Doomed Dissenter] }
---
name: A raised Mirror Image of Djinn of Wishes is a black Zombie with wish counters
why: The copy is made in layer 1, and its own entering abilities then apply (CR 613.1a, 707.5).
players:
  A:
    battlefield: [5 Swamp, { card: Djinn of Wishes, as: djinn }]
    hand: [Rise from the Grave]
  B:
    graveyard: [{ card: Mirror Image, as: mirror }]
steps:
  - { by: A, cast: Rise from the Grave, targets: [mirror] }
  - resolve: all
  - { by: A, answer: [djinn] }
  - expect:
      mirror: { controller: A, colors: [blue, black], subtypes: [Djinn, Zombie], counters: { wish: 3 } }
---
name: A copy of a countered Thud deals the sacrificed creature's last power
why: A copy refers to the objects that paid for the original (CR 707.10).
players:
  A:
    battlefield: [3 Mountain, { card: Centaur Courser, as: courser }, { card: Oakenform, attached_to: courser }]
    hand: [Doublecast, Thud]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: Doublecast }
  - resolve: all
  - { by: A, cast: Thud, targets: [B], pay: [courser] }
  - { by: B, cast: Cancel, targets: [Thud] }
  - resolve: all
  - { by: A, answer: [] }
  - expect: { B: { life: 14 } }
---
name: A copy can be aimed at the new object that its target has become
why: A creature that left and returned is a new object (CR 400.7), and a label follows its card.
players:
  A:
    battlefield: [3 Mountain]
    hand: [Doublecast, Shock]
  B:
    battlefield: [3 Swamp, Ravenous Harpy, { card: Reassembling Skeleton, as: bones }]
steps:
  - { by: A, cast: Doublecast }
  - resolve: all
  - { by: A, cast: Shock, targets: [bones] }
  - { by: B, activate: Ravenous Harpy, pay: [bones] }
  - { by: B, activate: bones }
  - resolve: all
  - { by: A, answer: [bones] }
  - expect: { bones: { zone: graveyard } }
---
name: A copy of Nexus of Fate gives a second extra turn and leaves nothing in the library
why: A copy of a spell ceases to exist outside the stack (CR 707.10a).
players:
  A:
    battlefield: [2 Mountain, 7 Island]
    hand: [Doublecast, Nexus of Fate]
  B: {}
steps:
  - { by: A, cast: Doublecast }
  - resolve: all
  - { by: A, cast: Nexus of Fate }
  - resolve: all
  - expect: { A: { library: 21, graveyard: [Doublecast] } }
  - advance: upkeep
  - advance: upkeep
  - expect: { turn: { active: A } }
  - advance: upkeep
  - expect: { turn: { active: B } }
