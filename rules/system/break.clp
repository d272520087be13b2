; Example: The bus broke down. => खराब हो
(defrule break_down
  (declare (salience 5000))
  (id-root ?id break)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle down)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle KarAba_ho)))

; Example: A riot broke out. => भड़क
(defrule break_out
  (declare (salience 4900))
  (id-root ?id break)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (or (kriyA-upasarga ?id ?particle) (id-word ?particle&=(+ ?id 1) ?))
  (id-word ?particle out)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?particle BadZaka)))

; Example: He broke the window. => तोड़
(defrule break_something
  (declare (salience 4800))
  (id-root ?id break)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id wodZa)))

; Example: The rope broke. => टूट
(defrule break_by_itself
  (declare (salience 4700))
  (id-root ?id break)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?subject)
  (id-root ?subject glass|window|rope|branch|bridge|cup|heart|dam)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id tUta)))
