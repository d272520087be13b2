; Example: She has lived here for ten years. => से
(defrule for_until_now
  (declare (salience 5000))
  (id-word ?id for)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (kriyA-for_saMbanXI ?verb ?noun)
  (test (< ?id ?noun (+ ?id 4)))
  (id-root ?noun minute|hour|day|week|month|year|decade|century)
  (id-TAM ?verb has_en|have_en|had_en|has_been_ing|have_been_ing|had_been_ing)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id se)))

; Example: He slept for two hours. => तक
(defrule for_a_period
  (declare (salience 4900))
  (id-word ?id for)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (or (kriyA-for_saMbanXI ? ?noun) (viSeRya-for_saMbanXI ? ?noun))
  (test (< ?id ?noun (+ ?id 4)))
  (id-word ?noun year|years|month|months|week|weeks|day|days|hour|hours|minutes|decades)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id waka)))
