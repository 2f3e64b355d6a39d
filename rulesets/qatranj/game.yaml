id: qatranj
name: Qatranj
names: [Atranj]
family: chess
summary: An Indian chess on a hundred squares, with 22 pieces a side.
