; Example: There is a way to solve it. => तरीका
(defrule way_a_method
  (declare (salience 5000))
  (id-root ?id way)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (saMjFA-to_kqxanwa ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id warIkA)))

; Example: The traveller lost his way. => रास्ता
(defrule way_a_road
  (declare (salience 4900))
  (id-root ?id way)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb lose|show|block|ask|clear)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id rAswA)))
