; Example: She found out the truth. => पता लगा
(defrule find_out
  (declare (salience 5000))
  (id-root ?id find)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle out)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle pawA_lagA))
  (assert (kriyA_id-object_viBakwi ?id kA)))
