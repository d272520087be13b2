; Example: He sold his house. => अपना
(defrule his_own
  (declare (salience 5000))
  (id-word ?id his)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-RaRTI_viSeRaNa ?noun ?id)
  (kriyA-object ?verb ?noun)
  (kriyA-subject ?verb ?subject)
  (id-word ?subject he)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id apanA)))
