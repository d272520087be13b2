; Example: They paid a fair price. => उचित
(defrule fair_just
  (declare (salience 5000))
  (id-root ?id fair)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun price|share|trial|election|deal|wage|chance)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id uciwa)))
