; Example: We sold our house. => अपना
(defrule our_own
  (declare (salience 5000))
  (id-word ?id our)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-RaRTI_viSeRaNa ?noun ?id)
  (kriyA-object ?verb ?noun)
  (kriyA-subject ?verb ?subject)
  (id-word ?subject we)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id apanA)))
