; Example: I sold my house. => अपना
(defrule my_own
  (declare (salience 5000))
  (id-word ?id my)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-RaRTI_viSeRaNa ?noun ?id)
  (kriyA-object ?verb ?noun)
  (kriyA-subject ?verb ?subject)
  (id-word ?subject i)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id apanA)))
