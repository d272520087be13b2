; Example: They will invest more capital. => पूँजी
(defrule capital_as_money
  (declare (salience 5000))
  (id-root ?id capital)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb raise|invest|need|attract|borrow)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pUzjI)))

; Example: Jaipur is the capital of Rajasthan. => राजधानी
(defrule capital_a_city
  (declare (salience 4900))
  (id-root ?id capital)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id rAjaXAnI)))
