; Example: They held a meeting. => आयोजित कर
(defrule hold_an_event
  (declare (salience 5000))
  (id-root ?id hold)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-object ?id ?object) (kriyA-karma ?id ?object))
  (id-root ?object meeting|fair|festival|election|conference|talk|rally|ceremony|referendum)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Ayojiwa_kara)))
