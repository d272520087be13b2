; Example: We waited for the bus. => इंतज़ार कर
(defrule wait_for
  (declare (salience 5000))
  (id-root ?id wait)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) for)
  (not (and (kriyA-for_saMbanXI ?id ?noun) (id-root ?noun minute|hour|day|week|month|year)))
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next iMwajZAra_kara))
  (assert (kriyA_id-object_viBakwi ?id kA)))
