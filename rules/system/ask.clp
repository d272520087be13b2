; Example: He asked for water. => माँग
(defrule ask_for
  (declare (salience 5000))
  (id-root ?id ask)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) for)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next mAzga)))

; Example: She asked the teacher. => पूछ
(defrule ask_a_person
  (declare (salience 4900))
  (id-root ?id ask)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object ?root)
  (test (and (not (numberp ?root)) (gdbm_lookup_p "human.gdbm" ?root)))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pUCa))
  (assert (kriyA_id-object_viBakwi ?id se)))
