; Example: The fans cheered the team. => प्रशंसक
(defrule fan_a_follower
  (declare (salience 5000))
  (id-root ?id fan)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? match|team|player|star|singer|stadium|film|football|cricket)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id praSaMsaka)))
