; Example: We walked from the station to the river. => तक
(defrule to_a_limit
  (declare (salience 5000))
  (id-word ?id to)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (id-word ?from from)
  (test (< ?from ?id (+ ?from 5)))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id waka)))

; Example: She spoke to the teacher. => से
(defrule to_a_listener
  (declare (salience 4900))
  (id-word ?id to)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (kriyA-to_saMbanXI ?verb ?noun)
  (test (< ?id ?noun (+ ?id 5)))
  (id-root ?verb say|speak|talk)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id se)))
