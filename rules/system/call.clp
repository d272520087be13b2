; Example: They called off the strike. => रद्द कर
(defrule call_off
  (declare (salience 5000))
  (id-root ?id call)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle off)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle raxxa_kara)))

; Example: This bird is called a myna. => कह
(defrule call_by_a_name
  (declare (salience 4900))
  (id-root ?id call)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-TAM ?id is_en|are_en|was_en|were_en)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kaha)))

; Example: She called the doctor. => बुला
(defrule call_summon
  (declare (salience 4800))
  (id-root ?id call)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object doctor|police|ambulance|meeting|taxi)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bulA)))
