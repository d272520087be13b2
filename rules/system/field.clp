; Example: The farmer works in the field. => खेत
(defrule field_on_a_farm
  (declare (salience 5000))
  (id-root ?id field)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? farmer|wheat|rice|crop|plough|harvest|paddy)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Kewa)))

; Example: The players left the field. => मैदान
(defrule field_for_games
  (declare (salience 4900))
  (id-root ?id field)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? player|football|cricket|ball|team|battle)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mExAna)))

; Example: She works in the field of medicine. => क्षेत्र
(defrule field_of_study
  (declare (salience 4800))
  (id-root ?id field)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kRewra)))
