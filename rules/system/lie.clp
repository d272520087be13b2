; Example: The book lies on the table. => पड़ा रह
(defrule lie_at_rest
  (declare (salience 5000))
  (id-root ?id lie)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-on_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id padZA_raha)))

; Example: The town lies between two rivers. => स्थित हो
(defrule lie_between
  (declare (salience 4900))
  (id-root ?id lie)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-between_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id sWiwa_ho)))
