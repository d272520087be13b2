; Example: An old man came. => बूढ़ा
(defrule old_of_a_person
  (declare (salience 5000))
  (id-root ?id old)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun man|woman|lady|people|person|couple|farmer|king|mother|father)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bUDZA)))

; Example: They sold the old house. => पुराना
(defrule old_of_a_thing
  (declare (salience 4900))
  (id-root ?id old)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun house|book|temple|city|car|friend|building|story|town|system)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id purAnA)))
