ruleset: bajii/kabzinska
options:
  penalty: quit
moves: throw-5 k4 throw-4 k4-k8 throw-5 p11 throw-4 p11-l11 throw-6 i15 throw-6 e9 throw-3 i15-i12
result: west by last-player
