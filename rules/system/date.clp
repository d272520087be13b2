; Example: We ate dates and figs. => खजूर
(defrule date_the_fruit
  (declare (salience 5000))
  (id-root ?id date)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb eat|dry|grow|sell)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id KajUra)))
