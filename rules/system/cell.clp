; Example: The prisoner slept in his cell. => कोठरी
(defrule cell_in_prison
  (declare (salience 5000))
  (id-root ?id cell)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? prison|prisoner|jail|police|inmate|guard)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id koTarI)))

; Example: The battery has six cells. => सेल
(defrule cell_electric
  (declare (salience 4900))
  (id-root ?id cell)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? solar|battery|panel|fuel|voltage|electric)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id sela)))

; Example: Each cell of the table holds a number. => खाना
(defrule cell_in_a_table
  (declare (salience 4800))
  (id-root ?id cell)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? table|spreadsheet|column|row|grid)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id KAnA)))

; Example: The virus enters the cell. => कोशिका
(defrule cell_living
  (declare (salience 4700))
  (id-root ?id cell)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? blood|nucleus|tissue|membrane|cancer|virus|body|leaf|nerve|stem|protein)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id koSikA)))
