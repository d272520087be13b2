; Example: The wall is ten feet high. => फुट
(defrule foot_a_measure
  (declare (salience 5000))
  (id-root ?id foot)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-saMKyA_viSeRaNa ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Puta)))
