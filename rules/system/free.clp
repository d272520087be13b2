; Example: The school gives free meals. => मुफ़्त
(defrule free_of_cost
  (declare (salience 5000))
  (id-root ?id free)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun ticket|food|meal|education|treatment|copy|service|sample)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id muPZwa)))

; Example: I read in my free time. => खाली
(defrule free_of_time
  (declare (salience 4900))
  (id-root ?id free)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun time|day|hour|evening)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id KAlI)))
