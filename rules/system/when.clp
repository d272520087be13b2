; Example: When did she leave? => कब
(defrule when_in_a_question
  (declare (salience 5000))
  (id-word ?id when)
  ?mng <- (meaning_to_be_decided ?id)
  (praSnAwmaka_vAkya)
  (id-cat_coarse =(+ ?id 1) verb)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kaba)))
