; Example: He paid a fine. => जुर्माना
(defrule fine_a_penalty
  (declare (salience 5000))
  (id-root ?id fine)
  ?mng <- (meaning_to_be_decided ?id)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb pay|impose|face|levy)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jurmAnA)))

; Example: The beach has fine sand. => बारीक
(defrule fine_in_small_grains
  (declare (salience 4900))
  (id-root ?id fine)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun sand|dust|powder|thread|particle|cloth)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bArIka)))
