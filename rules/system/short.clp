; Example: She stayed for a short time. => थोड़ा
(defrule short_in_time
  (declare (salience 5000))
  (id-root ?id short)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun time|period|while|notice)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id WodZA)))
