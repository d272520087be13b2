; Example: The thief ran away. => भाग जा
(defrule run_away
  (declare (salience 5000))
  (id-root ?id run)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle away|off)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle BAga_jA)))

; Example: My uncle runs a shop. => चला
(defrule run_a_business
  (declare (salience 4900))
  (id-root ?id run)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object shop|business|company|school|hotel|factory|country|government|campaign|program|programme|software|machine|test)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id calA)))

; Example: The engine runs on diesel. => चल
(defrule run_of_a_machine
  (declare (salience 4800))
  (id-root ?id run)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?subject)
  (id-root ?subject train|bus|engine|machine|car|program|software|computer|business)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id cala)))

; Example: The river runs through the town. => बह
(defrule run_of_a_liquid
  (declare (salience 4700))
  (id-root ?id run)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?subject)
  (id-root ?subject river|water|stream|tear|blood)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id baha)))

; Example: The children ran to the gate. => दौड़
(defrule run_of_a_creature
  (declare (salience 4600))
  (id-root ?id run)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?subject)
  (id-root ?subject ?root)
  (test (and (not (numberp ?root)) (gdbm_lookup_p "animate.gdbm" ?root)))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xOdZa)))

; Example: She scored fifty runs. => रन
(defrule run_in_cricket
  (declare (salience 4500))
  (id-root ?id run)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? score|wicket|innings|ball|batsman|over|beat|cricket)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id rana)))
