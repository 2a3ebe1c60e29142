name: A duration that ended while its ability waited does not begin
why: CR 611.2b
cards:
  - name: Iron Leash
    types: [artifact]
    abilities:
      - kind: activated
        cost: { tap: true }
        effects:
          [{ do: modify, subject: { target: { type: creature } }, change: { controller: you }, until: source_untaps }]
      - { kind: activated, cost: { mana: "{0}" }, effects: [{ do: untap, subject: this }] }
players:
  A: { battlefield: [Iron Leash] }
  B: { battlefield: [Walking Corpse, Centaur Courser] }
steps:
  - { by: A, activate: Iron Leash, ability: 1, targets: [Walking Corpse] }
  - { by: A, activate: Iron Leash, ability: 2 }
  - resolve: top
  - { by: A, activate: Iron Leash, ability: 1, targets: [Centaur Courser] }
  - resolve: all
  - expect: { Walking Corpse: { controller: B }, Centaur Courser: { controller: A } }
---
name: A rule for "that player" stays with them when the creature that named them changes hands
why: CR 608.2h, 611.2c
cards:
  - name: Single Out
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: untap, subject: { target: { type: creature, controller: opponent } } }
          - do: modify
            subject: { class: { type: creature, controller: { controller_of: { ref: target } } } }
            change: { rules: [{ rule: cant_block }] }
            until: end_of_turn
players:
  A: { battlefield: [3 Mountain], hand: [Single Out, Act of Treason] }
  B: { battlefield: [Walking Corpse, Centaur Courser] }
steps:
  - { by: A, cast: Single Out, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Act of Treason, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - refuse: { by: B, block: { Centaur Courser: Walking Corpse } }
---
name: A rule for the defending player outlasts the combat, among several opponents
why: CR 508.5, 608.2h
cards:
  - name: Hushing Gnat
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: attack, subject: this }
        effects:
          - do: modify
            subject: { class: { type: any, zone: stack, controller: defending_player } }
            change: { rules: [{ rule: cant_be_cast }] }
            until: end_of_turn
players:
  A: { battlefield: [Hushing Gnat] }
  B: { battlefield: [Mountain], hand: [Shock] }
  C: { battlefield: [Mountain], hand: [Shock] }
steps:
  - { by: A, attack: { Hushing Gnat: B } }
  - advance: main2
  - refuse: { by: B, cast: Shock, targets: [A] }
  - { by: C, cast: Shock, targets: [A] }
---
name: A rule for the controller of a target stays with them too
why: CR 608.2h, 611.2c
cards:
  - name: Point Out
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: { controller_of: { target: { type: creature } } } } }
            change: { rules: [{ rule: cant_block }] }
            until: end_of_turn
players:
  A: { battlefield: [3 Mountain], hand: [Point Out, Act of Treason] }
  B: { battlefield: [Walking Corpse, Centaur Courser] }
steps:
  - { by: A, cast: Point Out, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Act of Treason, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - refuse: { by: B, block: { Centaur Courser: Walking Corpse } }
---
name: A rule for the creatures of a target player reaches those that arrive later
why: CR 611.2c
cards:
  - name: Stand Down
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { class: { type: creature, controller: { target: player } } }
            change: { rules: [{ rule: cant_block }] }
            until: end_of_turn
  - { name: Sudden Guard, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [flash] }
players:
  A: { battlefield: [Walking Corpse], hand: [Stand Down] }
  B: { battlefield: [Centaur Courser], hand: [Sudden Guard] }
steps:
  - { by: A, cast: Stand Down, targets: [B] }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - { by: B, cast: Sudden Guard }
  - resolve: all
  - refuse: { by: B, block: { Sudden Guard: Walking Corpse } }
---
name: A shield for the creatures of "that player" stays with them
why: CR 608.2h, 615.1
cards:
  - name: Close Ranks
    cost: "{0}"
    types: [sorcery]
    abilities:
      - kind: spell
        effects:
          - { do: untap, subject: { target: { type: creature } } }
          - do: replace
            when:
              event: damage
              subject: { class: { type: creature, controller: { controller_of: { ref: target } } } }
            prevent: all
            until: end_of_turn
players:
  A: { battlefield: [4 Mountain], hand: [Close Ranks, Act of Treason, Shock] }
  B: { battlefield: [Walking Corpse, Centaur Courser] }
steps:
  - { by: A, cast: Close Ranks, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Act of Treason, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, cast: Shock, targets: [Centaur Courser] }
  - resolve: all
  - expect: { Centaur Courser: { damage: 0 } }
---
name: A rule that is made before combat means whoever is attacked later
why: CR 508.5, 611.2c
cards:
  - name: Slipper
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: activated
        cost: { mana: "{0}" }
        effects:
          - do: modify
            subject: this
            change: { rules: [{ rule: cant_be_blocked, by: { type: creature, controller: defending_player } }] }
            until: end_of_turn
players:
  A: { battlefield: [Slipper] }
  B: { battlefield: [Centaur Courser] }
  C: {}
steps:
  - { by: A, activate: Slipper }
  - resolve: all
  - { by: A, attack: { Slipper: B } }
  - refuse: { by: B, block: { Centaur Courser: Slipper } }
---
name: A delayed trigger's own event_subject is not the one that made it
why: CR 603.7, 608.2h
cards:
  - name: Grudge Keeper
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: cast, subject: { class: { type: instant, zone: stack } } }
        effects:
          - do: delay
            when: { event: block, source: { class: { type: creature, controller: { controller_of: event_subject } } } }
            until: end_of_turn
            effects: [{ do: lose_life, who: { controller_of: event_subject }, amount: 5 }]
players:
  A: { battlefield: [Grudge Keeper, Mountain, Walking Corpse], hand: [Shock] }
  B: { battlefield: [Centaur Courser] }
steps:
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - { by: B, block: { Centaur Courser: Walking Corpse } }
  - resolve: all
  - expect: { A: { life: 20 }, B: { life: 13 } }
