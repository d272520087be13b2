; Example: Owls hunt at night. => में
(defrule at_night
  (declare (salience 5000))
  (id-word ?id at)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (id-word =(+ ?id 1) night)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id meM)))
