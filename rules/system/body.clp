; Example: The police recovered the body. => शव
(defrule body_dead
  (declare (salience 5000))
  (id-root ?id body)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? dead|bury|cremate|recover|mortuary)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Sava)))

; Example: It is an advisory body. => निकाय
(defrule body_an_institution
  (declare (salience 4900))
  (id-root ?id body)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier governing|public|local|regulatory|statutory|advisory|international)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id nikAya)))
