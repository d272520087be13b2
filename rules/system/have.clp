; Example: We have to leave now. => पड़
(defrule have_to_do
  (declare (salience 5000))
  (id-root ?id have)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (to-infinitive =(+ ?id 1) ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id padZa))
  (assert (kriyA_id-subject_viBakwi ?id ko)))

; Example: We had lunch together. => कर
(defrule have_a_meal
  (declare (salience 4900))
  (id-root ?id have)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object breakfast|lunch|dinner)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kara)))
