; Example: It has over 500 members. => से अधिक
(defrule over_a_number
  (declare (salience 5000))
  (id-word ?id over)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse =(+ ?id 1) number)
  (not (kriyA-over_saMbanXI ? ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id se_aXika)))
