id: pebbles/told
title: As it was told
rules:
  board: {says: Three lines by three., cites: [EX.1#points], when: {size: 3}, board: {lattice: [3, 3]}}
  wide-board: {says: Four lines by three., conjecture: To try it., when: {size: 4}, board: {lattice: [4, 3]}}
  players: {says: Two play., inferred: Each has pebbles., cites: [EX.1], players: [white, black]}
  start: {says: Each side fills a row., conjecture: No record says., start: {white: a1:c1, black: a3:c3}}
  step: {says: A pebble steps any way., cites: [EX.1#step], move: {step: any}}
  capture: {says: A pebble takes by jumping., cites: [EX.1#jump], capture: {hop: any}}
  goal:
    says: Whoever is left with two pebbles loses.
    conjecture: No record says.
    end: {pieces-left: 2}
    alternatives: [{end: {pieces-left: 0}}]
  blocked: {says: Who cannot move loses., conjecture: No record says., end: {no-move: lose}}
  endless: {says: A long game is drawn., house: It must end., end: {turns: 50}}
departs:
  EX.1#forward: The source's own words say otherwise.
