; Example: She is the head of the department. => प्रमुख
(defrule head_a_leader
  (declare (salience 5000))
  (id-root ?id head)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?noun)
  (id-root ?noun department|family|state|company|government|school|team|village|organisation|organization)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pramuKa)))

; Example: A judge will head the committee. => नेतृत्व कर
(defrule head_lead
  (declare (salience 4900))
  (id-root ?id head)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id newqwva_kara))
  (assert (kriyA_id-object_viBakwi ?id kA)))
