; Example: He hit the ball with his bat. => बल्ला
(defrule bat_in_sport
  (declare (salience 5000))
  (id-root ?id bat)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? ball|cricket|hit|wicket|player|batsman)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ballA)))

; Example: The bats live in a cave. => चमगादड़
(defrule bat_the_animal
  (declare (salience 4900))
  (id-root ?id bat)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? fly|cave|wing|virus|species|night)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id camagAxadZa)))
