; Example: They sold their house. => अपना
(defrule their_own
  (declare (salience 5000))
  (id-word ?id their)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-RaRTI_viSeRaNa ?noun ?id)
  (kriyA-object ?verb ?noun)
  (kriyA-subject ?verb ?subject)
  (id-word ?subject they)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id apanA)))
