# Positions with one right play. Each is played for one turn from the first main phase, with the bot as `me`.
# On `their` turn the opponent casts what it can and attacks with everything; on the bot's it blocks as `heuristic`.
# `then` lists what must hold afterwards: `wins`, life totals, and all the cards in a zone.

- name: attacks for lethal in the air
  me: { board: [Snapping Drake] }
  them: { life: 3, board: [Colossal Dreadmaw] }
  then: { wins: true }

- name: attacks with everything when one more than the blockers is enough
  me: { board: [3 Walking Corpse] }
  them: { life: 2, board: [2 Colossal Dreadmaw] }
  then: { wins: true }

- name: tramples over a small blocker for lethal
  me: { life: 2, board: [Colossal Dreadmaw] }
  them: { life: 4, board: [Walking Corpse] }
  then: { wins: true }

- name: burns the player rather than a creature when that is lethal
  me: { board: [2 Mountain], hand: [Lightning Strike] }
  them: { life: 3, board: [Snapping Drake] }
  then: { wins: true }

- name: adds two burn spells up to lethal
  me: { board: [3 Mountain], hand: [Lightning Strike, Shock] }
  them: { life: 5, board: [Snapping Drake, Onakke Ogre] }
  then: { wins: true }

- name: adds an attack and burn up to lethal
  me: { board: [2 Mountain, Snapping Drake], hand: [Lightning Strike] }
  them: { life: 6, board: [Centaur Courser] }
  then: { wins: true }

- name: kills the only blocker, and not the best creature, for lethal
  me: { board: [3 Swamp, Centaur Courser], hand: [Murder] }
  them: { life: 3, board: [Wall of Vines, { card: Shivan Dragon, tapped: true }] }
  then: { wins: true }

- name: pumps the unblocked attacker for lethal
  me: { board: [2 Forest, 2 Walking Corpse], hand: [Titanic Growth] }
  them: { life: 6, board: [Colossal Dreadmaw] }
  then: { wins: true }

- name: attacks into better blockers when a team pump is lethal
  me: { board: [3 Mountain, 4 Walking Corpse], hand: [Trumpet Blast] }
  them: { life: 8, board: [2 Thornhide Wolves] }
  then: { wins: true }

- name: keeps its mana for a lethal trick rather than cast a creature
  me: { board: [3 Forest, Snapping Drake], hand: [Titanic Growth, Centaur Courser] }
  them: { life: 7 }
  then: { wins: true }

- name: breathes fire for lethal rather than cast a creature
  me: { board: [3 Mountain, Shivan Dragon], hand: [Onakke Ogre] }
  them: { life: 8 }
  then: { wins: true }

- name: casts the creature with haste for lethal
  me: { board: [6 Mountain], hand: [Shivan Dragon, Volcanic Dragon] }
  them: { life: 4 }
  then: { wins: true }

- name: steals the blocker for lethal
  me: { board: [3 Mountain, Walking Corpse], hand: [Act of Treason] }
  them: { life: 8, board: [Colossal Dreadmaw] }
  then: { wins: true }

- name: taps the blockers for lethal
  me: { board: [4 Island, 2 Centaur Courser], hand: [Sleep] }
  them: { life: 6, board: [2 Thornhide Wolves] }
  then: { wins: true }

- name: puts an Aura on the flyer for lethal
  me: { board: [3 Forest, Rustwing Falcon, Centaur Courser], hand: [Oakenform] }
  them: { life: 4, board: [Colossal Dreadmaw] }
  then: { wins: true }

- name: drains the last life with a creature's arrival
  me: { board: [6 Swamp], hand: [Gravewaker, Vampire Sovereign] }
  them: { life: 3, board: [Giant Spider] }
  then: { wins: true }

- name: lifts a large attacker over the blocker with an attack trigger
  me: { board: [Pegasus Courser, Onakke Ogre] }
  them: { life: 5, board: [Colossal Dreadmaw] }
  then: { wins: true }

- name: gives up a creature to survive
  turn: theirs
  me: { life: 3, board: [Walking Corpse] }
  them: { board: [Centaur Courser] }
  then: { me: { life: 3 } }

- name: does not give up a creature at a high life total
  turn: theirs
  me: { board: [Walking Corpse] }
  them: { board: [Centaur Courser] }
  then: { me: { life: 17, graveyard: [] } }

- name: saves its one blocker with reach for the flyer
  turn: theirs
  me: { life: 3, board: [Giant Spider, Walking Corpse] }
  them: { board: [Centaur Courser, Snapping Drake] }
  then: { me: { life: 3 } }

- name: blocks the large attacker to live, though it could kill the small one
  turn: theirs
  me: { life: 5, board: [Centaur Courser] }
  them: { board: [Bogstomper, Walking Corpse] }
  then: { me: { life: 3 } }

- name: puts two blockers before a trampler to live
  turn: theirs
  me: { life: 3, board: [2 Walking Corpse] }
  them: { board: [Colossal Dreadmaw] }
  then: { me: { life: 1 } }

- name: blocks the attacker without trample, since that stops more
  turn: theirs
  me: { life: 7, board: [Llanowar Elves] }
  them: { board: [Colossal Dreadmaw, Thornhide Wolves] }
  then: { me: { life: 1 } }

- name: blocks to kill an attacker for nothing
  turn: theirs
  me: { board: [Centaur Courser] }
  them: { board: [Walking Corpse] }
  then: { me: { graveyard: [] }, them: { graveyard: [Walking Corpse] } }

- name: blocks with two to kill a better creature
  turn: theirs
  me: { board: [2 Centaur Courser] }
  them: { board: [Thornhide Wolves] }
  then: { them: { graveyard: [Thornhide Wolves] } }

- name: takes the damage, since its creature is lethal on the way back
  turn: theirs
  me: { life: 10, board: [Oreskos Swiftclaw] }
  them: { life: 3, board: [Centaur Courser] }
  then: { me: { life: 7, graveyard: [] } }

- name: kills the attacker that would be lethal
  turn: theirs
  me: { life: 3, board: [Mountain], hand: [Shock] }
  them: { board: [Snapping Drake, Llanowar Elves] }
  then: { me: { life: 2 } }

- name: stays home when attacking would let the opponent win
  me: { life: 3, board: [Snapping Drake] }
  them: { board: [Centaur Courser] }
  then: { them: { life: 20 } }

- name: does not attack into a larger blocker
  me: { board: [Walking Corpse] }
  them: { board: [Centaur Courser] }
  then: { me: { graveyard: [] } }

- name: attacks in the air and keeps the rest at home
  me: { board: [Snapping Drake, Walking Corpse] }
  them: { board: [Centaur Courser] }
  then: { me: { graveyard: [] }, them: { life: 17 } }

- name: attacks a planeswalker that it can kill
  me: { board: [Air Elemental] }
  them: { board: ["Liliana, the Necromancer"] }
  then: { them: { graveyard: ["Liliana, the Necromancer"] } }

- name: wins a fight with a trick
  turn: theirs
  me: { life: 5, board: [2 Forest, Centaur Courser], hand: [Titanic Growth] }
  them: { board: [Bogstomper] }
  then: { me: { graveyard: [Titanic Growth] }, them: { graveyard: [Bogstomper] } }

- name: keeps a trick that would win no fight
  me: { board: [2 Forest, Centaur Courser], hand: [Titanic Growth] }
  them: {}
  then: { me: { hand: [Titanic Growth] } }

- name: answers burn with a trick
  turn: theirs
  me: { board: [2 Forest, Air Elemental], hand: [Titanic Growth] }
  them: { board: [4 Mountain], hand: [Electrify] }
  then: { me: { graveyard: [Titanic Growth] } }

- name: keeps its removal when the only target is harmless
  me: { board: [3 Swamp], hand: [Murder] }
  them: { board: [Goblin Motivator] }
  then: { me: { hand: [Murder] } }

- name: destroys the best creature
  me: { board: [3 Swamp], hand: [Murder] }
  them: { board: [Walking Corpse, Shivan Dragon] }
  then: { them: { graveyard: [Shivan Dragon] } }

- name: keeps burn that would kill nothing
  me: { board: [Mountain], hand: [Shock] }
  them: { board: [Centaur Courser] }
  then: { me: { hand: [Shock] } }

- name: does not destroy its own flyer for want of another
  me: { board: [2 Forest, Snapping Drake], hand: [Plummet] }
  them: { board: [Centaur Courser] }
  then: { me: { graveyard: [] } }

- name: removes the flyer that would kill it rather than cast a larger creature
  me: { life: 3, board: [6 Forest], hand: [Plummet, Colossal Dreadmaw] }
  them: { board: [Snapping Drake] }
  then: { them: { graveyard: [Snapping Drake] } }

- name: counters a dragon
  turn: theirs
  me: { board: [3 Island], hand: [Cancel] }
  them: { board: [6 Mountain], hand: [Shivan Dragon] }
  then: { them: { graveyard: [Shivan Dragon] } }

- name: lets a small spell resolve, and counters the dragon that follows
  turn: theirs
  me: { board: [3 Island, Giant Spider], hand: [Cancel] }
  them: { board: [7 Mountain], hand: [Shivan Dragon, Goblin Motivator] }
  then: { them: { graveyard: [Shivan Dragon] } }

- name: plays the land that casts its spell
  me: { board: [Plains], hand: [Plains, Swamp, Walking Corpse] }
  them: {}
  then: { me: { hand: [Plains] } }

- name: spends all its mana on two creatures rather than most of it on one
  me: { board: [4 Forest], hand: [Centaur Courser, 2 Greenwood Sentinel] }
  them: {}
  then: { me: { hand: [Centaur Courser] } }
