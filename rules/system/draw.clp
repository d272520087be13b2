; Example: The child drew a picture. => बना
(defrule draw_a_picture
  (declare (salience 5000))
  (id-root ?id draw)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object picture|map|diagram|circle|portrait|sketch)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id banA)))

; Example: We can draw a conclusion. => निकाल
(defrule draw_money
  (declare (salience 4900))
  (id-root ?id draw)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object money|salary|cash|conclusion)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id nikAla)))
