; Example: The wedding took place in June. => हो
(defrule take_place
  (declare (salience 5000))
  (id-root ?id take)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-word ?object place)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?object ho)))

; Example: She took part in the race. => भाग ले
(defrule take_part
  (declare (salience 4900))
  (id-root ?id take)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-word ?object part)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?object BAga_le)))

; Example: They take care of the garden. => ध्यान रख
(defrule take_care
  (declare (salience 4800))
  (id-root ?id take)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-word ?object care)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?object XyAna_raKa)))

; Example: He took off his shoes. => उतार
(defrule take_off_clothes
  (declare (salience 4700))
  (id-root ?id take)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle off)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle uwAra)))

; Example: The plane took off. => उड़ान भर
(defrule take_off_in_flight
  (declare (salience 4600))
  (id-root ?id take)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle off)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle udZAna_Bara)))
