# Boards and move counts from the start, worked out without Ludex. `perft` lists the number of
# sequences of one move, of two, and so on.
- ruleset: temeen-tavag/dlp
  origin: Ludii 1.3.12 and a separate engine
  sites: 5
  edges: 7
  perft: [5, 20, 60, 120]
- ruleset: dorvon-cag
  origin: Ludii 1.3.12 and a separate engine
  sites: 5
  edges: 6
  perft: [5, 20, 60, 120]
- ruleset: engijn-zirge
  origin: Ludii 1.3.12 and a separate engine
  sites: 9
  edges: 16
  perft: [9, 72, 504, 3024]
- ruleset: xarajlt
  origin: Ludii 1.3.12 and a separate engine
  sites: 15
  edges: 22
  perft: [3, 9, 41, 177]
- ruleset: gurvan-xudag
  origin: Ludii 1.3.12
  sites: 9
  edges: 10
  perft: [2, 2, 6, 24]
- ruleset: uxrijn-ever/popova
  origin: Ludii 1.3.12
  sites: 18
  edges: 33
  perft: [2, 5, 14, 57]
- ruleset: altan-xaraacaj/dlp
  origin: Ludii 1.3.12
  sites: 25
  edges: 56
  perft: [25, 600, 13800, 303600]
- ruleset: xonin-shatar-simple
  origin: Ludii 1.3.12
  sites: 24
  edges: 40
  perft: [24, 552, 12144, 255024]
- ruleset: gurgaldaj/dlp
  origin: Ludii 1.3.12
  sites: 18
  edges: 30
  perft: [18, 306, 4896, 73440]
- ruleset: jeson-zam
  origin: Ludii 1.3.12
  sites: 19
  edges: 36
  perft: [18, 306, 4896, 73440]
- ruleset: tavan-tal
  origin: Ludii 1.3.12
  sites: 30
  edges: 50
  perft: [30, 870, 24360, 657720]
- ruleset: zurgaan-tal
  origin: Ludii 1.3.12
  sites: 36
  edges: 60
  perft: [36, 1260, 42840, 1413720]
- ruleset: davxar-zirge-2
  origin: Ludii 1.3.12
  sites: 32
  edges: 80
  perft: [32, 992, 29760, 863040]
- ruleset: buudal
  origin: Ludii 1.3.12
  sites: 13
  edges: 28
  perft: [13, 156, 1716, 17160]
- ruleset: xanan-zirge
  origin: Ludii 1.3.12
  sites: 81
  edges: 144
  perft: [81, 6480, 511920]
- ruleset: aralzaa
  origin: Ludii 1.3.12 and a separate engine
  sites: 9
  perft: [2, 4, 8, 12]
- ruleset: jeson-mor
  origin: Ludii 1.3.12 and a separate engine
  sites: 81
  perft: [30, 900, 27960, 864896]
- ruleset: boxijn-barildaan
  origin: Ludii 1.3.12 and a separate engine
  sites: 12
  edges: 16
  perft: [2, 2, 8, 68]
- ruleset: toono
  origin: counted from the record's text
  sites: 17
  edges: 28
  perft: [29, 814]
- ruleset: doov
  origin: Ludii 1.3.12
  perft: [7, 49, 392]
- ruleset: bajr/dlp
  origin: counted from the record's text
  sites: 36
  perft: [7, 49, 574]
- ruleset: neg-tugal-tuux/popova
  origin: counted from the record's text
  sites: 128
  edges: 253
- ruleset: altan-xaraacaj/popova
  origin: counted from the record's text
  sites: 13
  perft: [13, 156]
- ruleset: xonin-shatar-complex
  origin: counted from the record's text
  sites: 24
  edges: 56
  perft: [24, 552]
- ruleset: davxar-zirge-1
  origin: Ludii 1.3.12
  sites: 32
  perft: [32, 992]
- ruleset: talyn-buga
  origin: Ludii 1.3.12
  sites: 55
  edges: 126
- ruleset: ijil-buga
  origin: Ludii 1.3.12
  sites: 75
  edges: 162
- ruleset: ikh-buga
  origin: Ludii 1.3.12
  sites: 129
  edges: 288
- ruleset: dorvolz
  origin: Ludii 1.3.12
  sites: 289
  edges: 544
- ruleset: ix-buga
  origin: Ludii 1.3.12
  sites: 105
  edges: 248
- ruleset: uulyn-buga
  origin: Ludii 1.3.12
  sites: 33
  edges: 72
- ruleset: buga-nokhoi
  origin: Ludii 1.3.12
  sites: 33
  edges: 72
- ruleset: unnee-tugalluulax/dlp
  origin: Ludii 1.3.12
  sites: 12
  perft: [6, 36]
- ruleset: unnee-tugalluulax/popova
  origin: counted from the record's text
  sites: 6
  perft: [3]
- ruleset: xiangqi/modern
  origin: Fairy-Stockfish
  perft: [44, 1920, 79666]
- ruleset: xiangqi/blog
  origin: a separate move generator
  perft: [44, 1920, 79768]
- ruleset: janggi/modern
  origin: Fairy-Stockfish
  perft: [32, 1024, 33000]
- ruleset: janggi/blog
  origin: a separate move generator
  perft: [31, 949, 29697]
- ruleset: shatranj
  origin: Fairy-Stockfish
  perft: [16, 256, 4176]
- ruleset: mini-shatranj
  origin: Fairy-Stockfish
  perft: [10, 82, 752]
- ruleset: mini-chaturanga/standard
  origin: Fairy-Stockfish
  perft: [10, 82, 752]
- ruleset: mini-chaturanga/war-elephant
  origin: Fairy-Stockfish
  perft: [10, 81, 756]
- ruleset: mini-chaturanga/silver-elephant
  origin: Fairy-Stockfish
  perft: [12, 121, 1290]
- ruleset: mini-chaturanga/double-happiness
  origin: Fairy-Stockfish
  perft: [11, 101, 1038]
- ruleset: qatranj/murray-first
  origin: a separate move generator
  perft: [24, 576, 16613]
- ruleset: qatranj/murray-corrected
  origin: a separate move generator
  perft: [24, 576, 16660]
- ruleset: qatranj/dlp
  origin: a separate move generator
  perft: [24, 576, 16896]
