; Example: More than 500 people came. => से अधिक
(defrule more_than_a_number
  (declare (salience 5000))
  (id-word ?id more)
  ?mng <- (meaning_to_be_decided ?id)
  (id-word ?next&=(+ ?id 1) than)
  (id-cat_coarse =(+ ?id 2) number)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next se_aXika)))
