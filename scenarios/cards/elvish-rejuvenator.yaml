name: Elvish Rejuvenator puts a land from the top five onto the battlefield tapped
why: Putting a land onto the battlefield is not playing one (CR 305.4).
players:
  A:
    battlefield: [3 Forest]
    hand: [Elvish Rejuvenator, Swamp]
    library: [4 Shock, Island, Mountain]
  B: {}
steps:
  - { by: A, cast: Elvish Rejuvenator }
  - resolve: all
  - expect:
      question: { by: A, options: [Island] }
  - { by: A, answer: [Island] }
  - { by: A, play: Swamp }
  - expect:
      Island: { zone: battlefield, tapped: true }
      A: { library: [Mountain, 4 Shock] }
