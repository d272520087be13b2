; Example: He caught a cold. => सर्दी से पीड़ित हो
(defrule catch_an_illness
  (declare (salience 5000))
  (id-root ?id catch)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-word ?object cold)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?object sarxI_se_pIdZiwa_ho)))
