; Example: The train is late. => देर से
(defrule late_predicate
  (declare (salience 5000))
  (id-root ?id late)
  ?mng <- (meaning_to_be_decided ?id)
  (id-word ?id late)
  (subject-subject_samAnAXikaraNa ? ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xera_se)))

; Example: She misses her late husband. => दिवंगत
(defrule late_person
  (declare (salience 4900))
  (id-root ?id late)
  ?mng <- (meaning_to_be_decided ?id)
  (id-word ?id late)
  (viSeRya-viSeRaNa ?noun ?id)
  (id-root ?noun father|mother|husband|wife|grandfather|grandmother|king|queen|president|minister)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xivaMgawa)))
