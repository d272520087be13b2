; Example: Who wrote this letter? => कौन
(defrule who_in_a_question
  (declare (salience 5000))
  (id-word ?id who)
  ?mng <- (meaning_to_be_decided ?id)
  (praSnAwmaka_vAkya)
  (not (viSeRya-jo_samAnAXikaraNa ? ?id))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kOna)))
