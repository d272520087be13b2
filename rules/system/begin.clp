; Example: The meeting began at noon. => शुरू हो
(defrule begin_by_itself
  (declare (salience 5000))
  (id-root ?id begin)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (not (kriyA-object ?id ?))
  (not (kriyA-karma ?id ?))
  (not (kriyA-kriyArWa_kriyA ?id ?))
  (not (kriyA-kqxanwa_karma ?id ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id SurU_ho)))
