; Example: They lost the election. => हार
(defrule lose_a_contest
  (declare (salience 5000))
  (id-root ?id lose)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object match|game|election|war|battle|race|final)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id hAra)))
