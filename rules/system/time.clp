; Example: She called three times. => बार
(defrule time_an_occasion
  (declare (salience 5000))
  (id-root ?id time)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-saMKyA_viSeRaNa ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bAra)))

; Example: We met for the first time. => बार
(defrule time_in_order
  (declare (salience 4900))
  (id-root ?id time)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier first|second|third|last|next)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bAra)))
