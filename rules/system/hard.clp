; Example: It was a hard question. => कठिन
(defrule hard_difficult
  (declare (salience 5000))
  (id-root ?id hard)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun question|work|problem|task|life|time|decision|job)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kaTina)))

; Example: The nut has a hard shell. => कठोर
(defrule hard_not_soft
  (declare (salience 4900))
  (id-root ?id hard)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun rock|stone|surface|wood|shell|ground|bed)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kaTora)))
