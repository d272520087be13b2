; Example: He slept for two hours. => तक
(defrule for_a_period
  (declare (salience 5000))
  (id-word ?id for)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (or (kriyA-for_saMbanXI ? ?noun) (viSeRya-for_saMbanXI ? ?noun))
  (test (< ?id ?noun (+ ?id 4)))
  (id-word ?noun year|years|month|months|week|weeks|day|days|hour|hours|minutes|decades)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id waka)))
