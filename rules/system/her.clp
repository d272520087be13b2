; Example: I saw her yesterday. => उसे
(defrule her_as_object
  (declare (salience 5000))
  (id-word ?id her)
  ?mng <- (meaning_to_be_decided ?id)
  (not (viSeRya-RaRTI_viSeRaNa ? ?id))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id use)))

; Example: She sold her house. => अपना
(defrule her_own
  (declare (salience 4900))
  (id-word ?id her)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-RaRTI_viSeRaNa ?noun ?id)
  (kriyA-object ?verb ?noun)
  (kriyA-subject ?verb ?subject)
  (id-word ?subject she)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id apanA)))
