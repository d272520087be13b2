; Example: He was in a state of shock. => स्थिति
(defrule state_a_condition
  (declare (salience 5000))
  (id-root ?id state)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?noun)
  (id-root ?noun mind|health|affair|shock|emergency|economy)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id sWiwi)))
