; Example: All the students were present. => उपस्थित
(defrule present_not_absent
  (declare (salience 5000))
  (id-root ?id present)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id adjective)
  (subject-subject_samAnAXikaraNa ? ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id upasWiwa)))

; Example: She bought a present for him. => उपहार
(defrule present_a_gift
  (declare (salience 4900))
  (id-root ?id present)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb give|buy|bring|receive|send|get)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id upahAra)))
