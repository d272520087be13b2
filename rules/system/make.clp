; Example: They made a decision. => ले
(defrule make_a_decision
  (declare (salience 5000))
  (id-root ?id make)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object decision)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id le)))

; Example: He made a mistake. => कर
(defrule make_an_effort
  (declare (salience 4900))
  (id-root ?id make)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object effort|mistake|attempt|progress|promise|announcement|change|claim|comment)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kara)))

; Example: The shop makes money. => कमा
(defrule make_money
  (declare (salience 4800))
  (id-root ?id make)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object money|profit)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kamA)))
