; Example: She came by train. => से
(defrule by_a_vehicle
  (declare (salience 5000))
  (id-word ?id by)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (or (kriyA-by_saMbanXI ? ?noun) (viSeRya-by_saMbanXI ? ?noun))
  (test (< ?id ?noun (+ ?id 4)))
  (id-word ?noun bus|train|car|air|road|plane|boat|hand|post|email)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id se)))

; Example: We will finish by noon. => तक
(defrule by_a_deadline
  (declare (salience 4900))
  (id-word ?id by)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (or (kriyA-by_saMbanXI ? ?noun) (viSeRya-by_saMbanXI ? ?noun))
  (test (< ?id ?noun (+ ?id 4)))
  (id-word ?noun tomorrow|noon|evening|end|then|monday|friday)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id waka)))
