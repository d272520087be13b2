; Example: We need more water. => ज़रूरत हो
(defrule need_something
  (declare (salience 5000))
  (id-root ?id need)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jZarUrawa_ho))
  (assert (kriyA_id-subject_viBakwi ?id ko))
  (assert (kriyA_id-object_viBakwi ?id kI)))
