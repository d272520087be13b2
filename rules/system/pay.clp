; Example: Please pay attention. => ध्यान दे
(defrule pay_attention
  (declare (salience 5000))
  (id-root ?id pay)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-word ?object attention)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?object XyAna_xe)))
