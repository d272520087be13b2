; Example: They raised money for the school. => जुटा
(defrule raise_money
  (declare (salience 5000))
  (id-root ?id raise)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object money|fund|capital)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jutA)))

; Example: They will raise the price. => बढ़ा
(defrule raise_a_price
  (declare (salience 4900))
  (id-root ?id raise)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object price|tax|rate|wage|awareness)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id baDZA)))

; Example: She raised three children. => पाल
(defrule raise_a_child
  (declare (salience 4800))
  (id-root ?id raise)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object child|son|daughter|cattle|goat)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pAla)))
