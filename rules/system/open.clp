; Example: The shop opens at nine. => खुल
(defrule open_by_itself
  (declare (salience 5000))
  (id-root ?id open)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?subject)
  (id-root ?subject door|shop|school|window|gate|market|office)
  (not (kriyA-object ?id ?))
  (not (kriyA-karma ?id ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Kula)))
