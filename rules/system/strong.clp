; Example: He likes strong tea. => कड़क
(defrule strong_of_tea
  (declare (salience 5000))
  (id-root ?id strong)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun tea|coffee)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kadZaka)))

; Example: A strong wind blew. => तेज़
(defrule strong_of_wind
  (declare (salience 4900))
  (id-root ?id strong)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun wind|smell|current|light)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id wejZa)))
