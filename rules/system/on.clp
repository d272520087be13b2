; Example: They came on Monday. => को
(defrule on_a_day
  (declare (salience 5000))
  (id-word ?id on)
  ?mng <- (meaning_to_be_decided ?id)
  (id-word =(+ ?id 1) monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ko)))
