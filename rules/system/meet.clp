; Example: The well meets their needs. => पूरा कर
(defrule meet_a_need
  (declare (salience 5000))
  (id-root ?id meet)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object need|demand|requirement|target|standard|deadline)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pUrA_kara)))
