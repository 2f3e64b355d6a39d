id: DLP.Evidence.2139
type: contemporary rule description
games: [qatranj]
names: [Qatranj, Atranj]
date: 1901
place: {latitude: 30.339611, longitude: 76.381089}
confidence: 100
doubts: [second-hand]
catalogued_by: dlp
sources:
  - {ref: murray-1913, pages: "347"}
  - {ref: sahib-1901, pages: "320"}
context: {ages: [adult], genders: [male], social_status: [nobility]}
language: en
fragments: true
content: Atranj or Qatranj … variety of Decimal chess … Kotwal , chief of police
summary: >-
  Murray's account, after Lala Raja Babu's chess manual, of an Indian decimal chess on 100 squares
  with 22 pieces a side. The Kotwal moves as bishop and knight in Murray, but as queen and knight in
  the DLP's summary. The manual's two diagrams also put different moves on d1, e1 and g1.
