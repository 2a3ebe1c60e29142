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
