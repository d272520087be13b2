; Example: They came last year. => पिछला
(defrule last_in_time
  (declare (salience 5000))
  (id-root ?id last)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun year|week|month|night|summer|winter|season|decade)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id piCalA)))

; Example: The war lasted for ten years. => चल
(defrule last_go_on
  (declare (salience 4900))
  (id-root ?id last)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-for_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id cala)))
