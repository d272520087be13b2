; Example: They built a power plant. => संयंत्र
(defrule plant_industrial
  (declare (salience 5000))
  (id-root ?id plant)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier power|steel|nuclear|solar|chemical|cement|treatment|manufacturing|thermal|assembly)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id saMyaMwra)))

; Example: The plant employs many workers. => संयंत्र
(defrule plant_in_industry
  (declare (salience 4900))
  (id-root ?id plant)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? megawatt|electricity|engineer|worker|factory|production|reactor|tonne)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id saMyaMwra)))

; Example: This plant has long leaves. => पौधा
(defrule plant_living
  (declare (salience 4800))
  (id-root ?id plant)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? leaf|root|seed|soil|flower|grow|sunlight|garden|animal|green|pot)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pOXA)))

; Example: The farmers will plant wheat. => बो
(defrule plant_seeds
  (declare (salience 4700))
  (id-root ?id plant)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object seed|wheat|rice|crop)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bo)))

; Example: They planted a tree. => लगा
(defrule plant_trees
  (declare (salience 4600))
  (id-root ?id plant)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object tree|sapling|flower|bomb)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id lagA)))
