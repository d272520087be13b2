; Example: She looks after the children. => देखभाल कर
(defrule look_after
  (declare (salience 5000))
  (id-root ?id look)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) after)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next xeKaBAla_kara))
  (assert (kriyA_id-object_viBakwi ?id kI)))

; Example: He is looking for his keys. => ढूँढ
(defrule look_for
  (declare (salience 4900))
  (id-root ?id look)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) for)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next DUzDa)))

; Example: They looked at the sky. => देख
(defrule look_at
  (declare (salience 4800))
  (id-root ?id look)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) at)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next xeKa))
  (assert (kriyA_id-object_viBakwi ?id ko)))

; Example: You look tired. => लग
(defrule look_seem
  (declare (salience 4700))
  (id-root ?id look)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-cat_coarse =(+ ?id 1) adjective)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id laga)))

; Example: She looked up the word. => खोज
(defrule look_up_a_word
  (declare (salience 4600))
  (id-root ?id look)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle up)
  (id-root ? word|meaning|dictionary|number|address)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle Koja)))
