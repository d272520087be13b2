; Example: Smoking increases the risk. => बढ़ा
(defrule increase_something
  (declare (salience 5000))
  (id-root ?id increase)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id baDZA)))
