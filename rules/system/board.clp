; Example: She joined the board of directors. => मंडल
(defrule board_of_people
  (declare (salience 5000))
  (id-root ?id board)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? director|member|meeting|chairman|approve)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id maMdala)))

; Example: They boarded the train. => चढ़
(defrule board_a_vehicle
  (declare (salience 4900))
  (id-root ?id board)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object train|bus|plane|ship|flight|boat)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id caDZa))
  (assert (kriyA_id-object_viBakwi ?id para)))
