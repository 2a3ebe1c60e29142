name: A card that would go to the graveyard from anywhere is exiled instead
why: CR 614.1a and 614.6
cards:
  - name: Graveyard Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: move, to: graveyard }, move: { to: exile } }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Mill Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: mill, who: { target: player }, amount: 2 }] }]
  - name: Force Discard
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
players:
  A:
    battlefield: [Graveyard Exiler, { card: Walking Corpse, as: corpse }]
    hand: [Destroy One, Mill Two, Force Discard]
  B:
    hand: [{ card: Forest, as: forest }]
steps:
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Mill Two, targets: [B] }
  - resolve: all
  - { by: A, cast: Force Discard, targets: [B] }
  - resolve: all
  - expect:
      A: { graveyard: 0, exile: 4 }
      B: { graveyard: 0, exile: 3 }
---
name: A replacement applies to things that leave together with its source
why: CR 614.4 and 614.6
cards:
  - name: Graveyard Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: move, to: graveyard }, move: { to: exile } }]
  - name: Destroy Nonlands
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: destroy, subject: { class: { type: permanent, not: { type: land } } } }] }
players:
  A:
    battlefield: [Graveyard Exiler, { card: Walking Corpse, as: corpse }]
    hand: [Destroy Nonlands]
  B: {}
steps:
  - { by: A, cast: Destroy Nonlands }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      Graveyard Exiler: { zone: exile }
      Destroy Nonlands: { zone: graveyard }
---
name: A shield against destruction is used once, and not by a sacrifice
why: CR 614.3, 614.8 and 701.21a
cards:
  - name: Shield Once
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: destroy, subject: { target: { type: creature } } }
            instead: [{ do: tap, subject: event_subject }]
            once: true
            until: end_of_turn
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Force Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { target: player } }] }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }]
    hand: [Shield Once, 2 Destroy One, Force Sacrifice]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Shield Once]
steps:
  - { by: A, cast: Shield Once, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, tapped: true }
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: graveyard }
  - { by: B, cast: Shield Once, targets: [courser] }
  - resolve: all
  - { by: A, cast: Force Sacrifice, targets: [B] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
---
name: Destruction by lethal damage can be replaced, and death at zero toughness is not destruction
why: CR 704.5f and 704.5g
cards:
  - name: Fleeing Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - { kind: replacement, when: { event: destroy, subject: this }, instead: [{ do: move, subject: this, to: hand }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Minus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: -2, toughness: -2 }
            until: end_of_turn
players:
  A:
    battlefield: [{ card: Fleeing Bear, as: burnt }, { card: Fleeing Bear, as: shrunk }]
  B:
    hand: [Deal Two, Minus Two]
steps:
  - { by: B, cast: Deal Two, targets: [burnt] }
  - resolve: all
  - { by: B, cast: Minus Two, targets: [shrunk] }
  - resolve: all
  - expect:
      burnt: { zone: hand }
      shrunk: { zone: graveyard }
---
name: A creature that survives destruction by deathtouch is not destroyed again for it
why: CR 704.5h and 614.8
cards:
  - name: Venom Archer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Shield Once
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: destroy, subject: { target: { type: creature } } }
            instead: [{ do: tap, subject: event_subject }]
            once: true
            until: end_of_turn
players:
  A:
    battlefield: [Venom Archer]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Shield Once]
steps:
  - { by: B, cast: Shield Once, targets: [courser] }
  - resolve: all
  - { by: A, activate: Venom Archer, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: battlefield, tapped: true }
---
name: What cannot be destroyed does not use up a shield against destruction
why: CR 614.17c
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - name: Shield Once
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: destroy, subject: { target: { type: creature } } }
            instead: [{ do: tap, subject: event_subject }]
            once: true
            until: end_of_turn
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Lose Abilities
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { lose: all_abilities }
            until: end_of_turn
players:
  A:
    battlefield: [Sturdy Bear]
    hand: [Shield Once, 2 Destroy One, Lose Abilities]
  B: {}
steps:
  - { by: A, cast: Shield Once, targets: [Sturdy Bear] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [Sturdy Bear] }
  - resolve: all
  - expect:
      Sturdy Bear: { tapped: false }
  - { by: A, cast: Lose Abilities, targets: [Sturdy Bear] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [Sturdy Bear] }
  - resolve: all
  - expect:
      Sturdy Bear: { zone: battlefield, tapped: true }
---
name: A sacrifice can be sent elsewhere, and is still a sacrifice
why: CR 614.6 and 701.21a
cards:
  - name: Sacrifice Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: sacrifice }, move: { to: exile } }]
  - name: Fate Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: sacrifice, player: opponent }, effects: [{ do: gain_life, amount: 1 }] }
      - kind: triggered
        when: { event: destroy, subject: { class: { type: creature } } }
        effects: [{ do: gain_life, amount: 10 }]
  - name: Force Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { target: player } }] }
players:
  A:
    battlefield: [Sacrifice Exiler, Fate Watcher]
    hand: [Force Sacrifice]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Force Sacrifice, targets: [B] }
  - resolve: all
  - expect:
      corpse: { zone: exile }
      A: { life: 21 }
---
name: A card that an opponent makes its owner discard can enter the battlefield instead
why: CR 614.1a and 701.9a
cards:
  - name: Defiant Baloth
    cost: "{0}"
    types: [creature]
    power: 4
    toughness: 4
    abilities:
      - kind: replacement
        when: { event: discard, subject: this, source_controller: opponent }
        zone: hand
        move: { to: battlefield }
  - name: Force Discard
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: discard, subject: { choose: { type: any, zone: hand } }, who: { target: player } }]
players:
  A:
    hand: [{ card: Defiant Baloth, as: own }, 2 Force Discard]
  B:
    hand: [{ card: Defiant Baloth, as: theirs }]
steps:
  - { by: A, cast: Force Discard, targets: [B] }
  - resolve: all
  - expect:
      theirs: { zone: battlefield, controller: B }
  - { by: A, cast: Force Discard, targets: [A] }
  - resolve: all
  - expect:
      own: { zone: graveyard }
---
name: Milling can be replaced card by card
why: CR 614.1a and 701.17a
cards:
  - name: Mill to Hand
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: mill, player: you, subject: { class: { type: creature, zone: library } } }
        move: { to: hand }
  - name: Mill Two
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: mill, who: { target: player }, amount: 2 }] }]
players:
  A:
    battlefield: [Mill to Hand]
    library: [{ card: Forest, as: forest }, { card: Walking Corpse, as: corpse }, { card: Island, as: island }]
  B:
    hand: [Mill Two]
steps:
  - { by: B, cast: Mill Two, targets: [A] }
  - resolve: all
  - expect:
      corpse: { zone: hand }
      forest: { zone: graveyard }
      island: { zone: library }
---
name: A draw that is replaced by two draws does not replace those
why: CR 614.5
cards:
  - name: Draw Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: draw, player: you }, instead: [{ do: draw, amount: 2 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Draw Doubler]
    hand: [Draw Two]
  B: {}
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - expect:
      A: { hand: 4 }
---
name: Two effects that double a draw make four cards
why: CR 614.5
cards:
  - name: Draw Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: draw, player: you }, instead: [{ do: draw, amount: 2 }] }]
players:
  A:
    battlefield: [2 Draw Doubler]
  B: {}
steps:
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: 4 }
---
name: A draw is replaced even when the library is empty
why: CR 614.11
cards:
  - name: Life for Draws
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: draw, player: you }, instead: [{ do: gain_life, amount: 2 }] }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Life for Draws]
    library: []
    hand: [Draw Two]
  B: {}
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - expect:
      A: { life: 24, lost: false }
---
name: Each draw of several is replaced in turn, against the game as it then is
why: CR 614.11a
cards:
  - name: Empty Library Win
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: draw, player: you }
        if: { amount: { per: { type: any, zone: library, owner: you } }, is: { max: 0 } }
        instead: [{ do: win_game }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Empty Library Win]
    library: [{ card: Forest, as: forest }]
    hand: [Draw Two]
  B: {}
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - expect:
      winner: A
      forest: { zone: hand }
---
name: An optional replacement is offered for each event
why: CR 614.1a and 121.2
cards:
  - name: Optional Life for Draws
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: draw, player: you }
        optional: true
        instead: [{ do: gain_life, amount: 2 }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Optional Life for Draws]
    hand: [Draw Two]
  B: {}
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - { by: A, answer: true }
  - { by: A, answer: false }
  - expect:
      A: { life: 22, hand: 1 }
---
name: A replacement can become applicable through another
why: CR 616.2
cards:
  - name: Soldiers for Draws
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: draw, player: you }
        instead:
          - do: create
            amount: 1
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
  - name: Draws for Life
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: gain_life, player: you }, instead: [{ do: draw, amount: { of: event } }] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Soldiers for Draws, Draws for Life]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      A: { life: 20, hand: 0, controls: { Soldier: 3 } }
---
name: Two replacements that undo each other each apply once
why: CR 614.5
cards:
  - name: Life for Draws
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: draw, player: you }, instead: [{ do: gain_life, amount: 2 }] }]
  - name: Draws for Life
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: gain_life, player: you }, instead: [{ do: draw, amount: { of: event } }] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Life for Draws, Draws for Life]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      A: { life: 26, hand: 0 }
---
name: A countered spell can be exiled instead
why: CR 614.1a and 701.6a
cards:
  - name: Counter Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: counter }, move: { to: exile } }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Counter One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    hand: [Gain Three]
  B:
    battlefield: [Counter Exiler]
    hand: [Counter One]
steps:
  - { by: A, cast: Gain Three }
  - { by: B, cast: Counter One, targets: [Gain Three] }
  - resolve: all
  - expect:
      Gain Three: { zone: exile }
      Counter One: { zone: graveyard }
      A: { life: 20 }
---
name: A land that is played can be made to enter tapped, unlike one that is put there
why: CR 614.1d and 305.4
cards:
  - name: Slow Land Plays
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: play, to: battlefield }, enters: { tapped: true } }]
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    battlefield: [Slow Land Plays]
    hand: [{ card: Forest, as: forest }, Return One]
    graveyard: [{ card: Island, as: island }]
  B: {}
steps:
  - { by: A, play: forest }
  - { by: A, cast: Return One, targets: [island] }
  - resolve: all
  - expect:
      forest: { tapped: true }
      island: { tapped: false }
---
name: Two token doublers make four times as many, for their controller alone
why: CR 614.5 and 614.16
cards:
  - name: Token Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: create, player: you }, amount: { of: event, times: 2 } }]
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
    battlefield: [2 Token Doubler]
    hand: [Two Soldiers]
  B:
    hand: [Two Soldiers]
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: B, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { controls: { Soldier: 8 } }
      B: { controls: { Soldier: 2 } }
---
name: Tokens of one kind can be replaced by another
why: CR 614.16 and 701.7b
cards:
  - name: Angels for Soldiers
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: create, player: you, token: { type: creature } }
        instead:
          - do: create
            amount: { of: event }
            token: { types: [creature], subtypes: [Angel], power: 4, toughness: 4 }
  - name: Token Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: create, player: you }, amount: { of: event, times: 2 } }]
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
    battlefield: [Angels for Soldiers, Token Doubler]
    hand: [Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      A: { controls: { Angel: 4, Soldier: 0 } }
---
name: Doubled tokens each enter as the effect and other replacements say
why: CR 616.1g
cards:
  - name: Token Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: create, player: you }, amount: { of: event, times: 2 } }]
  - name: Extra Counter
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature, controller: you } }, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 1 }] }
  - name: Two Soldiers
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: create
            amount: 2
            token: { colors: [white], types: [creature], subtypes: [Soldier], power: 1, toughness: 1 }
  - name: Count Power
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: gain_life, amount: { of: power, subject: { class: { type: creature, controller: you } } } }]
players:
  A:
    battlefield: [Token Doubler, Extra Counter]
    hand: [Two Soldiers, Count Power]
  B: {}
steps:
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - { by: A, cast: Count Power }
  - resolve: all
  - expect:
      A: { life: 28 }
---
name: Two damage doublers make four times the damage
why: CR 614.5
cards:
  - name: Damage Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: damage }, amount: { of: event, times: 2 } }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [2 Damage Doubler]
    hand: [Deal Two]
  B: {}
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 12 }
---
name: The player who is dealt damage orders doubling and prevention
why: CR 616.1
cards:
  - name: Damage Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: damage }, amount: { of: event, times: 2 } }]
  - name: Prevent One
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: damage, subject: { class: [you, { type: creature, controller: you }] } }
        prevent: 1
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A:
    battlefield: [Damage Doubler]
    hand: [2 Deal Three]
  B:
    battlefield: [Prevent One]
steps:
  - { by: A, cast: Deal Three, targets: [B] }
  - resolve: all
  - { by: B, order: [Prevent One, Damage Doubler] }
  - expect:
      B: { life: 16 }
  - { by: A, cast: Deal Three, targets: [B] }
  - resolve: all
  - { by: B, order: [Damage Doubler, Prevent One] }
  - expect:
      B: { life: 11 }
---
name: The affected creature's controller chooses where it goes
why: CR 616.1 and 616.1f
cards:
  - name: Graveyard Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: move, to: graveyard }, move: { to: exile } }]
  - name: Homing Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: replacement
        when: { event: move, subject: this, from: battlefield, to: graveyard }
        move: { to: library, position: top }
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Graveyard Exiler]
    hand: [Destroy One]
  B:
    battlefield: [Homing Bear]
steps:
  - { by: A, cast: Destroy One, targets: [Homing Bear] }
  - resolve: all
  - { by: B, order: [Homing Bear, Graveyard Exiler] }
  - expect:
      Homing Bear: { zone: library }
---
name: Life gain can be changed in amount, in the order its player chooses
why: CR 616.1
cards:
  - name: Gain Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: gain_life, player: you }, amount: { of: event, times: 2 } }]
  - name: Gain Plus One
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: gain_life, player: you }, amount: { of: sum, amounts: [{ of: event }, 1] } }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Gain Doubler, Gain Plus One]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - { by: A, order: [Gain Plus One, Gain Doubler] }
  - expect:
      A: { life: 28 }
---
name: Life that cannot be gained is not replaced either
why: CR 614.17c and 119.7
cards:
  - name: Draws for Life
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: gain_life, player: you }, instead: [{ do: draw, amount: { of: event } }] }
  - name: No Life Gain
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: player }, change: { rules: [{ rule: cant_gain_life }] } }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Draws for Life, No Life Gain]
    hand: [Gain Three]
  B: {}
steps:
  - { by: A, cast: Gain Three }
  - resolve: all
  - expect:
      A: { life: 20, hand: 0 }
---
name: Replacing the loss of life leaves the damage, and its lifelink, as it was
why: CR 120.4c
cards:
  - name: Loss Doubler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: lose_life, player: opponent }, amount: { of: event, times: 2 } }]
  - name: Lose Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, who: { target: player }, amount: 3 }] }]
players:
  A:
    battlefield: [Loss Doubler, Child of Night]
    hand: [Lose Three]
  B: {}
steps:
  - { by: A, attack: { Child of Night: B } }
  - advance: end_combat
  - expect:
      B: { life: 16 }
      A: { life: 22 }
  - { by: A, cast: Lose Three, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 10 }
---
name: Tapping can be replaced
why: CR 614.1a and 701.26a
cards:
  - name: Restless Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: replacement
        when: { event: tap, subject: this, source_controller: opponent }
        instead: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
  - name: Tap One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: tap, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Restless Bear]
  B:
    hand: [Tap One]
steps:
  - { by: B, cast: Tap One, targets: [Restless Bear] }
  - resolve: all
  - expect:
      Restless Bear: { power: 3, toughness: 3, tapped: false }
  - { by: A, attack: { Restless Bear: B } }
  - expect:
      Restless Bear: { tapped: true }
---
name: Untapping can be replaced, in the untap step too
why: CR 614.1a and 502.3
cards:
  - name: Drowsy Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: replacement
        when: { event: untap, subject: this }
        if: { subject: this, matches: { counter: sleep } }
        instead: [{ do: remove_counters, subject: this, counter: sleep, amount: 1 }]
players:
  A: {}
  B:
    battlefield: [{ card: Drowsy Bear, tapped: true, counters: { sleep: 1 } }]
steps:
  - advance: { step: upkeep, active: B }
  - expect:
      Drowsy Bear: { tapped: true, counters: { sleep: 0 } }
  - advance: { step: upkeep, active: B }
  - expect:
      Drowsy Bear: { tapped: false }
---
name: Transforming can be replaced
why: CR 614.1a and 701.27a
cards:
  - name: No Transforming
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: transform }, instead: [{ do: gain_life, amount: 1 }] }]
  - name: Day Face
    cost: "{2}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]
    back:
      name: Night Face
      types: [creature]
      power: 4
      toughness: 4
      abilities: [flying, { kind: activated, cost: { mana: "{0}" }, effects: [{ do: transform, subject: this }] }]
  - name: Transform One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: transform, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [No Transforming, { card: Day Face, as: face }, { card: Walking Corpse, as: corpse }]
    hand: [Transform One]
  B: {}
steps:
  - { by: A, activate: face }
  - resolve: all
  - { by: A, cast: Transform One, targets: [corpse] }
  - resolve: all
  - expect:
      face: { name: Day Face }
      A: { life: 21 }
---
name: Counters are doubled when put on a permanent, and when it enters with them
why: CR 122.6 and 614.16
cards:
  - name: Counter Doubler
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: put_counters, subject: { class: { type: permanent, controller: you } } }
        amount: { of: event, times: 2 }
  - name: Two Counters
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: put_counters, counter: +1/+1, amount: 2, subject: { target: { type: creature } } }]
  - name: Grown Beast
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 3 }] }
players:
  A:
    battlefield: [Counter Doubler, { card: Walking Corpse, as: corpse }]
    hand: [Two Counters, Grown Beast]
  B: {}
steps:
  - { by: A, cast: Two Counters, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Grown Beast }
  - resolve: all
  - expect:
      corpse: { power: 6, toughness: 6 }
      Grown Beast: { power: 6, toughness: 6 }
---
name: A planeswalker enters with doubled loyalty
why: CR 306.5b and 614.16
cards:
  - name: Counter Doubler
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: put_counters, subject: { class: { type: permanent, controller: you } } }
        amount: { of: event, times: 2 }
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
players:
  A:
    battlefield: [Counter Doubler]
    hand: [Plain Walker]
  B: {}
steps:
  - { by: A, cast: Plain Walker }
  - resolve: all
  - expect:
      Plain Walker: { counters: { loyalty: 8 } }
---
name: Counters from two replacements are all doubled
why: CR 616.1f and 122.6
cards:
  - name: Extra Counter
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature, controller: you } }, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 1 }] }
  - name: Counter Doubler
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: put_counters, subject: { class: { type: permanent, controller: you } } }
        amount: { of: event, times: 2 }
  - name: Grown Beast
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 3 }] }
players:
  A:
    battlefield: [Extra Counter, Counter Doubler]
    hand: [Grown Beast]
  B: {}
steps:
  - { by: A, cast: Grown Beast }
  - resolve: all
  - expect:
      Grown Beast: { power: 8, toughness: 8 }
---
name: A counter doubler does not double the counters that it enters with
why: CR 614.12
cards:
  - name: Doubling Beast
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 2 }] }
      - kind: replacement
        when: { event: put_counters, subject: { class: { type: creature, controller: you } } }
        amount: { of: event, times: 2 }
players:
  A:
    hand: [Doubling Beast]
  B: {}
steps:
  - { by: A, cast: Doubling Beast }
  - resolve: all
  - expect:
      Doubling Beast: { power: 2, toughness: 2 }
---
name: Removing counters can be replaced
why: CR 120.4c
cards:
  - name: Loyalty Guard
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: remove_counters, counter: loyalty, subject: { class: { type: planeswalker, controller: you } } }
        amount: 1
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Five]
  B:
    battlefield: [Loyalty Guard, Plain Walker]
steps:
  - { by: A, cast: Deal Five, targets: [Plain Walker] }
  - resolve: all
  - expect:
      Plain Walker: { counters: { loyalty: 3 } }
---
name: Attaching can be replaced
why: CR 614.1a and 701.3a
cards:
  - name: Slippery Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: replacement, when: { event: attach, source: this }, instead: [{ do: gain_life, amount: 1 }] }]
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
players:
  A:
    battlefield: [Slippery Bear, { card: Walking Corpse, as: corpse }, { card: Free Blade, attached_to: corpse }]
  B: {}
steps:
  - { by: A, activate: Free Blade, targets: [Slippery Bear] }
  - resolve: all
  - expect:
      Free Blade: { attached_to: corpse }
      A: { life: 21 }
---
name: Shuffling can be replaced
why: CR 614.1a and 701.24a
cards:
  - name: No Shuffling
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: shuffle }, instead: [{ do: gain_life, amount: 1 }] }]
  - name: Force Shuffle
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: shuffle, who: { target: player } }] }]
players:
  A:
    battlefield: [No Shuffling]
    library: [Forest, Island, Swamp, Mountain, Plains]
    hand: [Force Shuffle]
  B: {}
steps:
  - { by: A, cast: Force Shuffle, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 21, library: [Forest, Island, Swamp, Mountain, Plains] }
---
name: Losing the game can be replaced, once for two reasons at the same time
why: CR 704.7
cards:
  - name: Second Chance Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: lose_game, player: you }
        instead: [{ do: move, subject: this, to: exile }, { do: gain_life, amount: 10 }]
  - name: Costly Study
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_life, amount: 3 }, { do: draw, amount: 1 }] }]
players:
  A:
    battlefield: [Second Chance Relic]
    life: 2
    library: []
    hand: [Costly Study]
  B: {}
steps:
  - { by: A, cast: Costly Study }
  - resolve: all
  - expect:
      A: { life: 9, lost: false }
      Second Chance Relic: { zone: exile }
      winner: none
---
name: An effect that makes a player lose can be replaced, and a concession cannot
why: CR 104.3e, 104.3a and 101.1
cards:
  - name: Second Chance Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: lose_game, player: you }
        instead: [{ do: move, subject: this, to: exile }, { do: gain_life, amount: 10 }]
  - name: Force Loss
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: lose_game, who: { target: player } }] }]
players:
  A:
    hand: [Force Loss]
  B:
    battlefield: [Second Chance Relic]
  C:
    battlefield: [Second Chance Relic]
steps:
  - { by: A, cast: Force Loss, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 30, lost: false }
  - { by: C, concede: true }
  - expect:
      C: { lost: true }
---
name: A player who wins the game wins, whatever would replace an opponent's loss
why: CR 104.1 and 104.2b
cards:
  - name: Second Chance Relic
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: lose_game, player: you }
        instead: [{ do: move, subject: this, to: exile }, { do: gain_life, amount: 10 }]
  - { name: Just Win, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: win_game }] }] }
players:
  A:
    hand: [Just Win]
  B:
    battlefield: [Second Chance Relic]
steps:
  - { by: A, cast: Just Win }
  - resolve: all
  - expect:
      winner: A
---
name: A prevention shield is worn down over several events
why: CR 615.7
cards:
  - name: Shield Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: replace,
              when: { event: damage, subject: { target: any } },
              prevent: all,
              shield: 3,
              until: end_of_turn,
            },
          ]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [3 Deal Two]
  B:
    hand: [Shield Three]
steps:
  - { by: B, cast: Shield Three, targets: [B] }
  - resolve: all
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 20 }
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 19 }
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
---
name: A prevention shield ends with the turn
why: CR 615.3 and 514.2
cards:
  - name: Shield Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: replace,
              when: { event: damage, subject: { target: any } },
              prevent: all,
              shield: 3,
              until: end_of_turn,
            },
          ]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Two]
  B:
    hand: [Shield Three]
steps:
  - { by: B, cast: Shield Three, targets: [B] }
  - resolve: all
  - advance: upkeep
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: One shield covers simultaneous damage only up to its size
why: CR 615.7
cards:
  - name: Shield Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: replace,
              when: { event: damage, subject: { target: any } },
              prevent: all,
              shield: 3,
              until: end_of_turn,
            },
          ]
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
  B:
    hand: [Shield Three]
steps:
  - { by: B, cast: Shield Three, targets: [B] }
  - resolve: all
  - { by: A, attack: { corpse: B, courser: B } }
  - advance: end_combat
  - expect:
      B: { life: 18 }
---
name: '"The next time" prevents one instance of any size'
why: CR 615.8
cards:
  - name: Shield Next Time
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: damage, subject: you, source: { class: { type: any, color: red } } }
            prevent: all
            once: true
            until: end_of_turn
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Deal Five, Deal Two]
  B:
    hand: [Shield Next Time]
steps:
  - { by: B, cast: Shield Next Time }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - advance: main2
  - expect:
      B: { life: 17 }
  - { by: A, cast: Deal Five, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 15 }
---
name: A static prevention of one applies to each source
why: CR 615.10
cards:
  - name: Prevent One
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: damage, subject: { class: [you, { type: creature, controller: you }] } }
        prevent: 1
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
  B:
    battlefield: [Prevent One]
steps:
  - { by: A, attack: { corpse: B, courser: B } }
  - advance: end_combat
  - expect:
      B: { life: 17 }
---
name: Prevented damage triggers nothing, gains no life and kills nothing by deathtouch
why: CR 615.6
cards:
  - name: Venom Leech
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - lifelink
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Damage Watcher
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: triggered, when: { event: damage }, effects: [{ do: draw, amount: 1 }] }]
  - name: Prevent One
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: damage, subject: { class: [you, { type: creature, controller: you }] } }
        prevent: 1
players:
  A:
    battlefield: [Venom Leech, Damage Watcher]
  B:
    battlefield: [Prevent One, { card: Walking Corpse, as: corpse }]
steps:
  - { by: A, activate: Venom Leech, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, damage: 0 }
      A: { life: 20, hand: 0 }
---
name: Preventing combat damage leaves other damage
why: CR 615.1a
cards:
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
    hand: [Deal Two]
  B:
    battlefield: [2 Forest]
    hand: [Root Snare]
steps:
  - { by: B, cast: Root Snare }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - advance: main2
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: Damage that cannot be prevented leaves a shield whole
why: CR 615.12
cards:
  - name: Shield Three
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          [
            {
              do: replace,
              when: { event: damage, subject: { target: any } },
              prevent: all,
              shield: 3,
              until: end_of_turn,
            },
          ]
  - name: Sure Two
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }
      - { kind: static, subject: this, change: { rules: [{ rule: damage_cant_be_prevented }] }, zone: stack }
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A:
    hand: [Sure Two, Deal Three]
  B:
    hand: [Shield Three]
steps:
  - { by: B, cast: Shield Three, targets: [B] }
  - resolve: all
  - { by: A, cast: Sure Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
  - { by: A, cast: Deal Three, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: The rest of a prevention effect happens even if the damage cannot be prevented
why: CR 615.12
cards:
  - name: Phantom Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 4
    abilities:
      - kind: replacement
        when: { event: damage, subject: this }
        prevent: all
        first: [{ do: remove_counters, subject: this, counter: +1/+1, amount: 1 }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Sure Two
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }
      - { kind: static, subject: this, change: { rules: [{ rule: damage_cant_be_prevented }] }, zone: stack }
players:
  A:
    hand: [Deal Two, Sure Two]
  B:
    battlefield: [{ card: Phantom Bear, counters: { +1/+1: 2 } }]
steps:
  - { by: A, cast: Deal Two, targets: [Phantom Bear] }
  - resolve: all
  - expect:
      Phantom Bear: { power: 3, toughness: 5, damage: 0 }
  - { by: A, cast: Sure Two, targets: [Phantom Bear] }
  - resolve: all
  - expect:
      Phantom Bear: { power: 2, toughness: 4, damage: 2 }
---
name: Redirected damage keeps its source and its kind
why: CR 614.9
cards:
  - name: Venom Leech
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - lifelink
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Bodyguard Wall
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 9
    abilities: [{ kind: replacement, when: { event: damage, subject: you }, redirect: this }]
players:
  A:
    battlefield: [Venom Leech]
  B:
    battlefield: [Bodyguard Wall]
steps:
  - { by: A, activate: Venom Leech, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 20 }
      Bodyguard Wall: { zone: graveyard }
      A: { life: 21 }
---
name: Part of some damage can be redirected
why: CR 614.9 and 615.7
cards:
  - name: Redirect Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: damage, subject: you }
            redirect: { target: { type: creature } }
            shield: 2
            until: end_of_turn
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Deal Five, Deal Two]
  B:
    hand: [Redirect Two]
steps:
  - { by: B, cast: Redirect Two, targets: [spider] }
  - resolve: all
  - { by: A, cast: Deal Five, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
      spider: { damage: 2 }
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 15 }
---
name: Redirection to a creature that is gone does nothing
why: CR 614.9
cards:
  - name: Redirect Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: damage, subject: you }
            redirect: { target: { type: creature } }
            shield: 2
            until: end_of_turn
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Bounce One, Deal Five]
  B:
    hand: [Redirect Two]
steps:
  - { by: B, cast: Redirect Two, targets: [spider] }
  - resolve: all
  - { by: A, cast: Bounce One, targets: [spider] }
  - resolve: all
  - { by: A, cast: Deal Five, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 15 }
---
name: Redirection to what is no longer a creature does nothing
why: CR 614.9
cards:
  - name: Redirect Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: damage, subject: you }
            redirect: { target: { type: creature } }
            shield: 2
            until: end_of_turn
  - name: Become Land
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { types: { set: [land] } }
            until: end_of_turn
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
players:
  A:
    battlefield: [{ card: Giant Spider, as: spider }]
    hand: [Become Land, Deal Five]
  B:
    hand: [Redirect Two]
steps:
  - { by: B, cast: Redirect Two, targets: [spider] }
  - resolve: all
  - { by: A, cast: Become Land, targets: [spider] }
  - resolve: all
  - { by: A, cast: Deal Five, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 15 }
---
name: Two redirections that point at each other each apply once
why: CR 614.5 and 614.9
cards:
  - name: Cowardly Wall
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 9
    abilities: [{ kind: replacement, when: { event: damage, subject: this }, redirect: you }]
  - name: Guard Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: replacement, when: { event: damage, subject: you }, redirect: attached }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [Deal Two]
  B:
    battlefield: [Cowardly Wall, { card: Guard Aura, attached_to: Cowardly Wall }]
steps:
  - { by: A, cast: Deal Two, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
      Cowardly Wall: { damage: 0 }
---
name: Damage that is replaced by other effects is not dealt
why: CR 614.6
cards:
  - name: Damage to Milling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: damage, subject: { class: opponent } }
        instead: [{ do: mill, who: event_subject, amount: { of: event } }]
players:
  A:
    battlefield: [Damage to Milling, Child of Night]
  B: {}
steps:
  - { by: A, attack: { Child of Night: B } }
  - advance: end_combat
  - expect:
      B: { life: 20, graveyard: 2 }
      A: { life: 20 }
---
name: An effect on all permanents that enter does not apply to its own source
why: CR 614.12
cards:
  - name: Tapping Orb
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: permanent } }, to: battlefield }
        enters: { tapped: true }
players:
  A:
    hand: [{ card: Forest, as: forest }, Tapping Orb]
  B: {}
steps:
  - { by: A, cast: Tapping Orb }
  - resolve: all
  - { by: A, play: forest }
  - expect:
      Tapping Orb: { tapped: false }
      forest: { tapped: true }
---
name: Nor does it apply to what enters together with its source
why: CR 614.4 and 614.12
cards:
  - name: Tapping Orb
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: permanent } }, to: battlefield }
        enters: { tapped: true }
  - name: Return All
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: move
            subject: { class: { type: permanent, zone: graveyard } }
            to: battlefield
            enters: { controller: owner }
players:
  A:
    graveyard: [Tapping Orb, { card: Walking Corpse, as: corpse }]
    hand: [Return All]
  B: {}
steps:
  - { by: A, cast: Return All }
  - resolve: all
  - expect:
      corpse: { zone: battlefield, tapped: false }
---
name: A permanent is judged as it would be on the battlefield, under existing effects
why: CR 614.12
cards:
  - name: Creatures Enter Tapped
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        enters: { tapped: true }
  - name: Living Lands
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: land } }
        change: { types: { add: [creature] }, base: { power: 1, toughness: 1 } }
players:
  A:
    battlefield: [Creatures Enter Tapped, Living Lands]
    hand: [{ card: Forest, as: forest }]
  B: {}
steps:
  - { by: A, play: forest }
  - expect:
      forest: { tapped: true }
---
name: A permanent is judged with its own static abilities, by the board that it finds
why: CR 614.12
cards:
  - name: Creatures Enter Tapped
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        enters: { tapped: true }
  - name: Lonely God
    cost: "{0}"
    types: [enchantment, creature]
    power: 5
    toughness: 5
    abilities:
      - kind: static
        subject: this
        change: { types: { remove: [creature] } }
        while: { amount: { per: { type: land, controller: you } }, is: { max: 0 } }
players:
  A:
    battlefield: [Creatures Enter Tapped]
    hand: [{ card: Lonely God, as: first }, { card: Lonely God, as: second }, { card: Forest, as: forest }]
  B: {}
steps:
  - { by: A, cast: first }
  - resolve: all
  - { by: A, play: forest }
  - { by: A, cast: second }
  - resolve: all
  - expect:
      first: { tapped: false }
      second: { tapped: true }
---
name: A creature that will have no abilities enters without its own replacements
why: CR 614.12
cards:
  - name: Mass Humbling
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { lose: all_abilities, base: { power: 1, toughness: 1 } }
  - name: Grown Beast
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 3 }] }
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    battlefield: [Mass Humbling]
    graveyard: [Diregraf Ghoul]
    hand: [Grown Beast, Return One]
  B: {}
steps:
  - { by: A, cast: Grown Beast }
  - resolve: all
  - { by: A, cast: Return One, targets: [Diregraf Ghoul] }
  - resolve: all
  - expect:
      Grown Beast: { power: 1, toughness: 1, counters: { +1/+1: 0 } }
      Diregraf Ghoul: { tapped: false }
---
name: A land that will be a Mountain does not enter tapped by its own ability
why: CR 614.12 and 305.7
cards:
  - name: Mountain Moon
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: land, not: { supertype: basic } } }
        change: { subtypes: { set: [Mountain] } }
players:
  A:
    battlefield: [Mountain Moon]
    hand: [Highland Lake]
  B: {}
steps:
  - { by: A, play: Highland Lake }
  - expect:
      Highland Lake: { tapped: false, subtypes: [Mountain] }
---
name: A granted "enters with" ability applies to the creature as it enters
why: CR 614.12
cards:
  - name: Granted Growth
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change:
          gain:
            - kind: replacement
              when: { event: move, subject: this, to: battlefield }
              enters: { counters: [{ counter: +1/+1, amount: 1 }] }
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    battlefield: [Granted Growth]
    graveyard: [{ card: Walking Corpse, as: corpse }]
    hand: [Return One]
  B: {}
steps:
  - { by: A, cast: Return One, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 3, toughness: 3 }
---
name: A change of controller is applied before other replacements on entering
why: CR 616.1b
cards:
  - name: Extra Counter
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature, controller: you } }, to: battlefield }
        enters: { counters: [{ counter: +1/+1, amount: 1 }] }
  - name: Claim Arrivals
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: replace
            when: { event: move, subject: { class: { type: creature, controller: opponent } }, to: battlefield }
            enters: { controller: you }
            until: end_of_turn
  - name: Arriving Healer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
players:
  A:
    battlefield: [Extra Counter]
    hand: [Arriving Healer]
  B:
    hand: [Claim Arrivals]
steps:
  - { by: B, cast: Claim Arrivals }
  - resolve: all
  - { by: A, cast: Arriving Healer }
  - resolve: all
  - expect:
      Arriving Healer: { power: 2, toughness: 2, controller: B }
      B: { life: 22 }
---
name: Becoming a copy is applied before other replacements on entering
why: CR 616.1c and 614.12
cards:
  - name: Zombies Enter Tapped
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature, subtype: Zombie } }, to: battlefield }
        enters: { tapped: true }
  - name: Copycat Creature
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 0
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        optional: true
        enters: { copy: { choose: { type: creature } } }
players:
  A:
    battlefield: [Zombies Enter Tapped, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Copycat Creature, as: copy }]
  B: {}
steps:
  - { by: A, cast: copy }
  - resolve: all
  - { by: A, answer: [corpse] }
  - expect:
      copy: { name: Walking Corpse, tapped: true }
---
name: A choice made as a permanent enters is in force from the first moment
why: CR 614.12a and 607.2d
cards:
  - name: Tribal Banner
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        first: [{ do: choose, value: creature_type }]
      - { kind: static, subject: { class: { type: creature, subtype: chosen } }, change: { power: 1, toughness: 1 } }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }]
    hand: [Tribal Banner]
  B: {}
steps:
  - { by: A, cast: Tribal Banner }
  - resolve: all
  - { by: A, answer: Zombie }
  - expect:
      corpse: { power: 3, toughness: 3 }
      courser: { power: 3, toughness: 3 }
---
name: A land may enter tapped unless a condition holds
why: CR 614.1d
cards:
  - name: Company Land
    types: [land]
    abilities:
      - kind: replacement
        when: { event: move, subject: this, to: battlefield }
        if: { not: { amount: { per: { type: land, controller: you } }, is: { min: 1 } } }
        enters: { tapped: true }
  - name: Return One
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects: [{ do: move, subject: { target: { type: permanent, zone: graveyard } }, to: battlefield }]
players:
  A:
    hand: [{ card: Company Land, as: first }, Return One]
    graveyard: [{ card: Company Land, as: second }]
  B: {}
steps:
  - { by: A, play: first }
  - { by: A, cast: Return One, targets: [second] }
  - resolve: all
  - expect:
      first: { tapped: true }
      second: { tapped: false }
---
name: A creature spell that is exiled instead of entering triggers nothing
why: CR 614.6
cards:
  - name: Exile Arrivals
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: replacement
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        move: { to: exile }
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
  - name: Arriving Healer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects: [{ do: gain_life, amount: 2 }]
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
    battlefield: [Exile Arrivals, Entry Watcher]
    hand: [Arriving Healer, Two Soldiers]
  B: {}
steps:
  - { by: A, cast: Arriving Healer }
  - resolve: all
  - { by: A, cast: Two Soldiers }
  - resolve: all
  - expect:
      Arriving Healer: { zone: exile }
      A: { life: 20, exile: 1, battlefield: 2 }
---
name: A cost is paid even if its event is replaced
why: CR 118.11
cards:
  - name: Graveyard Exiler
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: move, to: graveyard }, move: { to: exile } }]
  - name: Costs Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: additional_cost
        cost: { actions: [{ do: sacrifice, subject: { choose: { type: creature } }, as: victim }] }
      - { kind: spell, effects: [{ do: gain_life, amount: { of: power, subject: { ref: victim } } }] }
players:
  A:
    battlefield: [Graveyard Exiler, { card: Onakke Ogre, as: ogre }]
    hand: [Costs Sacrifice]
  B: {}
steps:
  - { by: A, cast: Costs Sacrifice, pay: [ogre] }
  - resolve: all
  - expect:
      ogre: { zone: exile }
      A: { life: 24 }
---
name: A drawn card can be sent elsewhere
why: CR 614.1a and 121.1
cards:
  - name: Draws to Exile
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: replacement, when: { event: draw, player: you }, move: { to: exile } }]
  - { name: Draw Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: draw, amount: 2 }] }] }
players:
  A:
    battlefield: [Draws to Exile]
    library: [{ card: Forest, as: forest }, { card: Island, as: island }, { card: Swamp, as: swamp }]
    hand: [Draw Two]
  B: {}
steps:
  - { by: A, cast: Draw Two }
  - resolve: all
  - expect:
      A: { hand: 0, exile: [Forest, Island] }
---
name: Scrying can be replaced by something else, so that nothing is looked at
why: CR 614.6 and 701.22a
cards:
  - name: Draws for Scrying
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: scry, player: you }, instead: [{ do: draw, amount: { of: event } }] }
  - { name: Scry Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: scry, amount: 2 }] }] }
players:
  A:
    battlefield: [Draws for Scrying]
    library: [{ card: Forest, as: forest }, { card: Island, as: island }, { card: Swamp, as: swamp }]
    hand: [Scry Two]
  B: {}
steps:
  - { by: A, cast: Scry Two }
  - resolve: all
  - expect:
      question: none
      A: { hand: [Forest, Island] }
---
name: Scrying can be made deeper
why: CR 614.1a and 701.22a
cards:
  - name: Deeper Scrying
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: replacement, when: { event: scry, player: you }, amount: { of: sum, amounts: [{ of: event }, 1] } }
  - { name: Scry Two, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: scry, amount: 2 }] }] }
players:
  A:
    battlefield: [Deeper Scrying]
    library:
      - { card: Forest, as: forest }
      - { card: Island, as: island }
      - { card: Swamp, as: swamp }
      - { card: Mountain, as: mountain }
    hand: [Scry Two]
  B: {}
steps:
  - { by: A, cast: Scry Two }
  - resolve: all
  - { by: A, answer: [swamp] }
  - expect:
      A: { library: [Forest, Island, Mountain, Swamp] }
