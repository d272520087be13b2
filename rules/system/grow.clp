; Example: She grew up in a village. => बड़ा हो
(defrule grow_up
  (declare (salience 5000))
  (id-root ?id grow)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle up)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle badZA_ho)))

; Example: The farmers grow rice. => उगा
(defrule grow_a_crop
  (declare (salience 4900))
  (id-root ?id grow)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ugA)))
