; Example: He faces a charge of murder. => आरोप
(defrule charge_a_crime
  (declare (salience 5000))
  (id-root ?id charge)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?noun)
  (id-root ?noun murder|theft|fraud|corruption|assault|treason)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Aropa)))

; Example: The police charged him with theft. => आरोप लगा
(defrule charge_with_a_crime
  (declare (salience 4900))
  (id-root ?id charge)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-with_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Aropa_lagA))
  (assert (kriyA_id-object_viBakwi ?id para)))

; Example: She charged the battery. => चार्ज कर
(defrule charge_a_battery
  (declare (salience 4800))
  (id-root ?id charge)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object battery|phone|laptop|car)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id cArja_kara)))

; Example: They charge a small fee. => वसूल
(defrule charge_a_price
  (declare (salience 4700))
  (id-root ?id charge)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object fee|rupee|price|dollar|interest|rent)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id vasUla)))
