; Example: The names are in alphabetical order. => क्रम
(defrule order_of_things
  (declare (salience 5000))
  (id-root ?id order)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier alphabetical|reverse|random|ascending|descending|word)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id krama)))

; Example: We ordered some tea. => मँगा
(defrule order_goods
  (declare (salience 4900))
  (id-root ?id order)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object food|tea|coffee|book|meal|pizza|copy)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mazgA)))
