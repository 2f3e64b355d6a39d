dlp:
  type: dataset
  title: Digital Ludeme Project
  title-short: DLP
  note: The catalog of evidence through which the DLP.Evidence records and their sources are known.

popova-1974:
  type: article-journal
  author: [{family: Popova, given: A.}]
  issued: 1974
  title: Analyse formelle et classification des jeux de calculs mongole
  container-title: Études mongoles
  volume: 5
  page: 7-60
  language: fr
  note: Known only second-hand, from the DLP's quotations. The title is spelt as the DLP gives it.

namzildorz:
  type: document
  author: [{family: Namzildorz}]
  title: Mongolyn Togloom
  note: Known only as Popova quotes it, and through the DLP, which gives no date or publisher.

kabzinska-stawarz-1991:
  type: book
  author: [{family: Kabzińska-Stawarz, given: I.}]
  issued: 1991
  title: Games of Mongolian Shepherds
  publisher: Polish Academy of Sciences
  publisher-place: Warsaw
  language: en
  note: Known only second-hand, from the DLP's quotations and summaries.

lo-2007:
  type: chapter
  author: [{family: Lo, given: A.}]
  editor: [{family: Finkel, given: I.}]
  issued: 2007
  title: An introduction to board games in Late Imperial China
  container-title: Ancient Board Games in Perspective
  page: 125-132
  publisher: The British Museum Press
  publisher-place: London
  language: en
  note: Known only second-hand, from the DLP's quotation.

ye-mingfeng:
  type: document
  author: [{literal: Ye Mingfeng}]
  title: Qiaoxi Zaji
  note: Known only from the translation in Lo 2007, as the DLP quotes it.

murray-1913:
  type: book
  author: [{family: Murray, given: H. J. R.}]
  issued: 1913
  title: A History of Chess
  publisher: Oxford University Press
  publisher-place: London
  language: en
  note: Known only second-hand, from the DLP's quotation.

sahib-1901:
  type: book
  author: [{family: Sahib, given: L. R. B.}]
  issued: 1901
  title: Mo'allim-ul-Shatranj or Chess Monitor
  publisher: Imperial Book Depot Press
  publisher-place: Delhi
  note: Known only through Murray and the DLP. Murray calls the author Lala Raja Babu.

ludii:
  type: software
  title: Ludii
  version: 1.3.12
  note: >-
    Ludeme/Ludii, commit 93ed3218. Known only second-hand, through model-labelled notes on the
    running program.
