name: Coloured symbols need their colour, and generic ones take anything
why: CR 107.4a and 107.4b
players:
  A:
    battlefield: [3 Island]
    hand: [{ card: Centaur Courser, as: courser }, { card: Forest, as: forest }]
  B: {}
steps:
  - refuse: { by: A, cast: courser }
  - { by: A, play: forest }
  - { by: A, cast: courser }
---
name: A colourless symbol needs colourless mana, which "any colour" is not
why: CR 107.4c and 106.3
cards:
  - name: Colorless Gain
    cost: "{C}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [{ card: Manalith, as: manalith }, { card: Forest, as: forest }]
    hand: [Reliquary Tower, Colorless Gain]
  B: {}
steps:
  - refuse: { by: A, cast: Colorless Gain }
  - { by: A, play: Reliquary Tower }
  - { by: A, cast: Colorless Gain }
  - resolve: all
  - expect:
      Reliquary Tower: { tapped: true }
---
name: A hybrid symbol takes either colour, and makes the card both
why: CR 107.4e and 202.2d
cards:
  - { name: Hybrid Bear, cost: "{G/W}{G/W}", types: [creature], power: 2, toughness: 2 }
players:
  A:
    battlefield: [{ card: Forest, as: forest }, { card: Island, as: island }]
    hand: [{ card: Plains, as: plains }, Hybrid Bear]
  B: {}
steps:
  - refuse: { by: A, cast: Hybrid Bear }
  - { by: A, play: plains }
  - { by: A, cast: Hybrid Bear }
  - resolve: all
  - expect:
      Hybrid Bear: { colors: [green, white] }
      island: { tapped: false }
---
name: Hybrid symbols leave the one land that a plain symbol needs
why: CR 107.4e and 601.2h
cards:
  - name: Awkward Hybrid
    cost: "{G/W}{G/U}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [Forest, Plains, Island]
    hand: [Awkward Hybrid]
  B: {}
steps:
  - { by: A, cast: Awkward Hybrid }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A payment is found through a ring of two-colour lands
why: CR 601.2g and 601.2h
cards:
  - name: Five Colors
    cost: "{W}{U}{B}{R}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [Forsaken Sanctuary, Meandering River, Highland Lake, Timber Gorge, Tranquil Expanse]
    hand: [Five Colors]
  B: {}
steps:
  - { by: A, cast: Five Colors }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Enough mana and every colour on offer is not enough when two colours share one land
why: CR 601.2h
cards:
  - name: Five Colors
    cost: "{W}{U}{B}{R}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [Forsaken Sanctuary, Island, Mountain, 3 Forest]
    hand: [Five Colors]
  B: {}
steps:
  - refuse: { by: A, cast: Five Colors }
---
name: A source with two abilities uses only one of them
why: CR 118.3
cards:
  - name: Either Land
    types: [land]
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{C}{C}" }] }
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}" }] }
  - name: One and Red
    cost: "{1}{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Two and Red
    cost: "{2}{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [Either Land]
    hand: [{ card: Either Land, as: second }, One and Red, Two and Red]
  B: {}
steps:
  - refuse: { by: A, cast: One and Red }
  - { by: A, play: second }
  - { by: A, cast: Two and Red }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Three mana of any one colour is not three colours
why: CR 106.3
cards:
  - name: One Color Lotus
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: any_color, amount: 3 }] }]
  - name: Red and Green
    cost: "{R}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [One Color Lotus]
    hand: [Red and Green, Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Red and Green }
  - { by: A, cast: Gain X, x: 2 }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: Mana in any combination can be two colours
why: CR 106.3
cards:
  - name: Mixed Lotus
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: any_combination, amount: 2 }] }]
  - name: Red and Green
    cost: "{R}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [Mixed Lotus]
    hand: [Red and Green]
  B: {}
steps:
  - { by: A, cast: Red and Green }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Lands that make one of several pairs are combined to fit
why: CR 601.2g
cards:
  - name: Pair Land
    types: [land]
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: ["{W}{U}", "{U}{B}", "{R}{G}"] }] }
  - name: Other Four Colors
    cost: "{W}{B}{R}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
  - name: Four Colors
    cost: "{U}{B}{R}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
players:
  A:
    battlefield: [2 Pair Land]
    hand: [Other Four Colors, Four Colors]
  B: {}
steps:
  - refuse: { by: A, cast: Other Four Colors }
  - { by: A, cast: Four Colors }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: Mana left over from a source stays in the pool
why: CR 106.4
cards:
  - name: Double Land
    types: [land]
    abilities: [{ kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}{G}" }] }]
players:
  A:
    battlefield: [Double Land]
    hand: [{ card: Llanowar Elves, as: elves }, Shock]
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      Double Land: { tapped: true }
      A: { pool: [G] }
  - { by: A, cast: elves }
  - resolve: all
  - expect:
      elves: { zone: battlefield }
---
name: A source can make as much mana as a count says
why: CR 106.3 and 608.2h
cards:
  - name: Cradle Land
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects: [{ do: add_mana, mana: "{G}", amount: { per: { type: creature, controller: you } } }]
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [Cradle Land, 3 Walking Corpse]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 3 }
  - { by: A, cast: Gain X, x: 2 }
  - resolve: all
  - expect:
      A: { life: 22 }
---
name: A source whose ability has a condition makes mana only when it holds
why: CR 602.5
cards:
  - name: Escorted Land
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects: [{ do: add_mana, mana: "{R}" }]
        only_if: { amount: { per: { type: creature, controller: you } }, is: { min: 1 } }
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
players:
  A:
    battlefield: [Escorted Land]
    hand: [Shock, Two Soldiers]
  B: {}
steps:
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
---
name: Restricted mana pays only for the spells that it names
why: CR 106.6
cards:
  - name: Creature Land
    types: [land]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects: [{ do: add_mana, mana: any_color, only_for: { type: creature, zone: stack } }]
players:
  A:
    battlefield: [Creature Land, { card: Marauder's Axe, as: axe }, { card: Walking Corpse, as: corpse }, Island]
    hand: [{ card: Llanowar Elves, as: elves }, Shock]
  B: {}
steps:
  - refuse: { by: A, cast: Shock, targets: [B] }
  - refuse: { by: A, activate: axe, targets: [corpse] }
  - { by: A, cast: elves }
  - resolve: all
  - expect:
      elves: { zone: battlefield }
---
name: Restricted mana keeps its restriction in the pool
why: CR 106.6
cards:
  - name: Creature Ritual
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: add_mana, mana: "{R}{G}", only_for: { type: creature, zone: stack } }] }]
players:
  A:
    hand: [{ card: Llanowar Elves, as: elves }, Creature Ritual, Shock]
  B: {}
steps:
  - { by: A, cast: Creature Ritual }
  - resolve: all
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: elves }
  - resolve: all
  - refuse: { by: A, cast: Shock, targets: [B] }
  - expect:
      elves: { zone: battlefield }
---
name: A creature cannot be tapped both for mana and as a cost
why: CR 118.3 and 601.2g
cards:
  - name: Green and Tapping
    cost: "{G}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: tap, subject: { choose: { type: creature, controller: you } } }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Llanowar Elves, as: elves }, { card: Walking Corpse, as: corpse }]
    hand: [Green and Tapping]
  B:
    battlefield: [{ card: Llanowar Elves, as: elves2 }]
    hand: [Green and Tapping]
steps:
  - refuse: { by: A, cast: Green and Tapping, pay: [elves] }
  - { by: A, cast: Green and Tapping, pay: [corpse] }
  - resolve: all
  - expect:
      elves: { tapped: true }
      corpse: { tapped: true }
  - refuse: { by: B, cast: Green and Tapping }
---
name: The mana comes from elsewhere when a mana creature is tapped as a cost
why: CR 601.2g
cards:
  - name: Green and Tapping
    cost: "{G}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: tap, subject: { choose: { type: creature, controller: you } } }] }
      - { kind: spell, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield:
      - { card: Llanowar Elves, as: elves }
      - { card: Forest, as: forest }
      - { card: Walking Corpse, as: corpse }
    hand: [Green and Tapping]
  B: {}
steps:
  - { by: A, cast: Green and Tapping, pay: [elves] }
  - resolve: all
  - expect:
      elves: { tapped: true }
      forest: { tapped: true }
      corpse: { tapped: false }
---
name: A permanent cannot tap for the mana of its own ability that taps it
why: CR 118.3
cards:
  - name: Paying Land
    types: [land]
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{C}" }] }
      - { kind: activated, cost: { mana: "{1}", tap: true }, effects: [{ do: gain_life, amount: 1 }] }
players:
  A:
    battlefield: [Paying Land]
    hand: [{ card: Forest, as: forest }]
  B: {}
steps:
  - refuse: { by: A, activate: Paying Land, ability: 2 }
  - { by: A, play: forest }
  - { by: A, activate: Paying Land, ability: 2 }
  - resolve: all
  - expect:
      A: { life: 21 }
---
name: A creature may make mana and then be sacrificed for the same spell
why: CR 601.2g and 601.2h
players:
  A:
    battlefield: [{ card: Llanowar Elves, as: elves }, 3 Swamp]
    hand: [Blood Divination]
  B: {}
steps:
  - { by: A, cast: Blood Divination, pay: [elves] }
  - resolve: all
  - expect:
      A: { hand: 3 }
      elves: { zone: graveyard }
---
name: A newly arrived creature makes no mana by tapping
why: CR 302.6
cards:
  - name: Gain X
    cost: "{X}{G}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: { of: x } }] }]
players:
  A:
    battlefield: [{ card: Llanowar Elves, as: elves, sick: true }]
    hand: [Gain X]
  B: {}
steps:
  - refuse: { by: A, cast: Gain X, x: 0 }
  - refuse: { by: A, activate: elves }
---
name: A mana ability does not use the stack
why: CR 605.3b
players:
  A:
    battlefield: [{ card: Mountain, as: mountain }]
    hand: [Shock]
  B: {}
steps:
  - { by: A, activate: mountain }
  - expect:
      stack: 0
      mountain: { tapped: true }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: A mana ability with a cost and a side effect resolves at once, all of it
why: CR 605.1a and 605.3b
cards:
  - name: Painful Filter
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: activated
        cost: { mana: "{1}", tap: true }
        effects: [{ do: add_mana, mana: "{R}{R}" }, { do: damage, amount: 1, subject: you }]
players:
  A:
    battlefield: [Painful Filter, Island]
    hand: [Lightning Strike]
  B: {}
steps:
  - { by: A, activate: Painful Filter }
  - expect:
      stack: 0
      A: { life: 19 }
  - { by: A, cast: Lightning Strike, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
---
name: An ability that targets is not a mana ability
why: CR 605.1a
cards:
  - name: Targeted Mana
    cost: "{0}"
    types: [artifact]
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}", who: { target: player } }] }
players:
  A:
    battlefield: [Targeted Mana]
    hand: [Shock]
  B: {}
steps:
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, activate: Targeted Mana, targets: [A] }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
---
name: A loyalty ability that adds mana uses the stack
why: CR 605.1a
cards:
  - name: Mana Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 2
    abilities: [{ kind: activated, cost: { loyalty: 1 }, effects: [{ do: add_mana, mana: "{R}" }] }]
players:
  A:
    battlefield: [Mana Walker]
    hand: [Shock]
  B: {}
steps:
  - { by: A, activate: Mana Walker }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
---
name: Tapping for mana triggers abilities, which go above the spell
why: CR 603.3 and 605.3a
cards:
  - name: Tap Punisher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: tap, subject: { class: { type: land } } }
        effects: [{ do: lose_life, who: event_player, amount: 1 }]
      - kind: triggered
        when: { event: activate, player: opponent, mana_ability: false }
        effects: [{ do: gain_life, amount: 5 }]
players:
  A:
    battlefield: [Mountain]
    hand: [Shock]
  B:
    battlefield: [Tap Punisher]
steps:
  - { by: A, cast: Shock, targets: [B] }
  - expect:
      stack: 2
  - resolve: top
  - expect:
      A: { life: 19 }
      B: { life: 20 }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: A basic land type gives its mana ability
why: CR 305.6
cards:
  - name: Become Mountain Too
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: land } }
            change: { subtypes: { add: [Mountain] } }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Forest, as: forest }]
    hand: [Shock, Become Mountain Too]
  B: {}
steps:
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Become Mountain Too, targets: [forest] }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: The colour of mana made by hand is chosen then
why: CR 106.3 and 605.3b
players:
  A:
    battlefield: [{ card: Manalith, as: manalith }]
    hand: [Shock]
  B: {}
steps:
  - { by: A, activate: manalith }
  - { by: A, answer: blue }
  - expect:
      A: { pool: [U] }
  - refuse: { by: A, cast: Shock, targets: [B] }
---
name: Automatic payment keeps the colour that the spell's own trigger will ask for
why: Any payment is legal (CR 601.2g), and only one leaves the trigger's cost payable.
players:
  A:
    battlefield: [3 Mountain, 5 Forest]
    hand: [Sparktongue Dragon, Centaur Courser]
  B: {}
steps:
  - { by: A, cast: Sparktongue Dragon }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: [B] }
  - expect:
      B: { life: 17 }
---
name: An ability that adds mana only later is no mana ability, and uses the stack
why: It could not add mana when it resolves (CR 605.1a).
cards:
  - name: Slow Spring
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          - do: delay
            when: { event: step, step: end }
            until: end_of_turn
            effects: [{ do: add_mana, mana: "{G}" }]
players:
  A:
    battlefield: [Slow Spring]
  B: {}
steps:
  - { by: A, activate: Slow Spring }
  - expect:
      stack: 1
