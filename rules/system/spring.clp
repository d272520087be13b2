; Example: They drank water from the spring. => झरना
(defrule spring_of_water
  (declare (salience 5000))
  (id-root ?id spring)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? water|drink|hot|mineral|flow)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id JaranA)))

; Example: The spring of the clock is broken. => स्प्रिंग
(defrule spring_of_metal
  (declare (salience 4900))
  (id-root ?id spring)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? steel|metal|mattress|coil|clock)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id spriMga)))

; Example: The birds will return in the spring. => वसंत
(defrule spring_the_season
  (declare (salience 4800))
  (id-root ?id spring)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-in_saMbanXI ? ?id) (kriyA-during_saMbanXI ? ?id))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id vasaMwa)))
