; Example: The table has three columns. => तालिका
(defrule table_of_figures
  (declare (salience 5000))
  (id-root ?id table)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? row|column|data|figure|cell|database|statistics)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id wAlikA)))
