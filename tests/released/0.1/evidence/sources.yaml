# An invented catalog, in the formats of Ludex 0.1. Later releases must open it as it is.
example-1990:
  type: chapter
  author: [{family: Example, given: A., suffix: Jr.}]
  editor: [{literal: Society of Games}]
  issued: 1990
  original-date: 1901
  title: Pebbles
  container-title: Old Games
  page: 9-17
  DOI: 10.1000/1
  extra: {abstract: A game of pebbles.}

talk:
  type: interview
  author: [{family: Sample}]
  interviewer: [{family: Example, given: A.}]
  issued: 1989-07-01
  event-place: Khovd
  private: Ask before naming her.
