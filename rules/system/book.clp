; Example: We booked a room. => बुक कर
(defrule book_a_place
  (declare (salience 5000))
  (id-root ?id book)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object ticket|seat|room|table|flight|hotel)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id buka_kara)))
