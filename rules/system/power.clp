; Example: The power supply failed. => बिजली
(defrule power_electric
  (declare (salience 5000))
  (id-root ?id power)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id)
  (id-root ?noun plant|station|supply|cut|line|grid)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bijalI)))

; Example: The army seized power. => सत्ता
(defrule power_political
  (declare (salience 4900))
  (id-root ?id power)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb seize|lose|retain|share|regain)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id sawwA)))
