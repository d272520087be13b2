; Example: Her father passed away. => गुज़र जा
(defrule pass_away
  (declare (salience 5000))
  (id-root ?id pass)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle away)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle gujZara_jA)))

; Example: The assembly passed the law. => पारित कर
(defrule pass_a_law
  (declare (salience 4900))
  (id-root ?id pass)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object bill|law|resolution|act|budget)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pAriwa_kara)))

; Example: She passed the exam. => पास कर
(defrule pass_an_exam
  (declare (salience 4800))
  (id-root ?id pass)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object exam|examination|test)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pAsa_kara)))
