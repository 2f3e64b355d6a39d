id: EX.1
type: ethnography
games: [pebbles]
names: [Kiselé]
date: 1980s
place: {name: Khovd, latitude: 48.0, longitude: 91.6}
confidence: 80%
doubts: [second-hand]
sources: [{ref: example-1990, pages: "12", figure: "3", quoting: talk}]
context: {ages: [child]}
images: [{file: images/board.png, caption: Nine holes, credit: A. Example, licence: CC0}]
language: en
content: >-
  On nine points, each has three pebbles. They step any way, and take by jumping.
rule_summary: Pebbles only step forward.
summary: A small game of capture.
extra: {shelf: B7}
private: From the second notebook.
claims:
  points: {says: There are nine points., quote: nine points, when: {size: 3}, test: {sites: 9}}
  step: {says: A pebble steps any way., quote: step any way, test: {moves-by: {step: any}}}
  jump: {says: A pebble takes by jumping., quote: take by jumping, test: {captures-by: {hop: any}}}
  shape: {says: The board is scratched in stone., image: images/board.png, untestable: It is no rule.}
  forward:
    says: A pebble steps only forward.
    quote: only step forward
    voice: cataloguer
    test: {moves-by: {step: forward}}
