; Example: She kept running. => जारी रख
(defrule keep_doing
  (declare (salience 5000))
  (id-root ?id keep)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-kqxanwa_karma ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jArI_raKa)))

; Example: My aunt keeps goats. => पाल
(defrule keep_animals
  (declare (salience 4900))
  (id-root ?id keep)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object goat|cow|dog|cat|hen|bee|sheep|pet)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pAla)))
