; Example: The party won the election. => दल
(defrule party_political
  (declare (salience 5000))
  (id-root ?id party)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? election|vote|leader|political|opposition|ruling|candidate)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xala)))

; Example: They invited us to the party. => दावत
(defrule party_a_feast
  (declare (salience 4900))
  (id-root ?id party)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? birthday|dinner|invite|guest|wedding)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xAvawa)))
