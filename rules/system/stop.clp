; Example: The bus stopped. => रुक
(defrule stop_by_itself
  (declare (salience 5000))
  (id-root ?id stop)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (not (kriyA-object ?id ?))
  (not (kriyA-karma ?id ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ruka)))
