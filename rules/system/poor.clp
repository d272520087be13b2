; Example: He suffers from poor health. => खराब
(defrule poor_bad
  (declare (salience 5000))
  (id-root ?id poor)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun quality|health|performance|condition|result|visibility|service)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id KarAba)))
