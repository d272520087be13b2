; Example: The parliament passed the bill. => विधेयक
(defrule bill_in_parliament
  (declare (salience 5000))
  (id-root ?id bill)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? parliament|senate|pass|law|vote|congress|assembly)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id viXeyaka)))

; Example: He paid the bill. => बिल
(defrule bill_to_pay
  (declare (salience 4900))
  (id-root ?id bill)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb pay|send|settle|receive)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bila)))
