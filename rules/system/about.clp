; Example: It costs about 500 rupees. => लगभग
(defrule about_a_number
  (declare (salience 5000))
  (id-word ?id about)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse =(+ ?id 1) number)
  (not (kriyA-about_saMbanXI ? ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id lagaBaga)))
