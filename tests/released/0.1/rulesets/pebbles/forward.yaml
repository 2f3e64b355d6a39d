id: pebbles/forward
extends: pebbles/told
rules:
  step: {says: A pebble steps only forward., cites: [EX.1#forward], move: {step: forward}}
drops:
  endless: Every game now ends.
departs:
  EX.1#step: This reading follows the cataloguer.
