; Example: He got up early. => उठ
(defrule get_up
  (declare (salience 5000))
  (id-root ?id get)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle up)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle uTa)))

; Example: She got a letter. => मिल
(defrule get_something
  (declare (salience 4900))
  (id-root ?id get)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mila))
  (assert (kriyA_id-subject_viBakwi ?id ko)))

; Example: The sky will get dark. => हो जा
(defrule get_become
  (declare (salience 4800))
  (id-root ?id get)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-cat_coarse =(+ ?id 1) adjective)
  (not (kriyA-object ?id ?))
  (not (kriyA-karma ?id ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ho_jA)))
