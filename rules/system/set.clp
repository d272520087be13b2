; Example: They set up a company. => स्थापित कर
(defrule set_up
  (declare (salience 5000))
  (id-root ?id set)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle up)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle sWApiwa_kara)))

; Example: The sun will set soon. => डूब
(defrule set_of_the_sun
  (declare (salience 4900))
  (id-root ?id set)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?subject)
  (id-root ?subject sun|moon)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id dUba)))
