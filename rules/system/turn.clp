; Example: She turned off the radio. => बंद कर
(defrule turn_off
  (declare (salience 5000))
  (id-root ?id turn)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle off)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle baMxa_kara)))

; Example: He turned down the offer. => ठुकरा
(defrule turn_down
  (declare (salience 4900))
  (id-root ?id turn)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle down)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle TukarA)))

; Example: The heat turns water into steam. => बदल
(defrule turn_into
  (declare (salience 4800))
  (id-root ?id turn)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-into_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id baxala)))
