; Example: The judge dismissed the case. => मुकदमा
(defrule case_in_law
  (declare (salience 5000))
  (id-root ?id case)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? court|judge|lawyer|file|trial)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mukaxamA)))
