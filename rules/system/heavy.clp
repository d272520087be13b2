; Example: A heavy fog covered the city. => गहरा
(defrule heavy_of_sleep
  (declare (salience 5000))
  (id-root ?id heavy)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun sleep|fog|mist|cloud)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id gaharA)))
