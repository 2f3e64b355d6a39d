id: DLP.Evidence.2079
type: contemporary rule description
games: [mongolian-chess]
names: [Mongolian Chess]
date: 1812/1859
place: Mongolia
confidence: 100
doubts: [second-hand, translated]
catalogued_by: dlp
sources:
  - {ref: lo-2007, pages: "126", quoting: ye-mingfeng}
context: {ages: [adult], genders: [male]}
language: en
fragments: true
content: forming sixty-four squares … carved like a pagoda … no river boundary
summary: >-
  Ye Mingfeng's Chinese account, in the Qiaoxi Zaji, of a Mongolian chess on 64 squares with a
  pagoda for a king, a cannon, chariots, horses, camels and foot soldiers, and no river. The moves
  of the horse and camel have no plain reading. The DLP's summary starts three kinds of piece on the
  same squares.
