id: pebbles
name: Pebbles
names: [Kiselé]
family: capture
default: told
players: {white: {}, black: {}}
pieces: {pebble: {}}
options:
  size: {values: [3, 4], default: 3}
