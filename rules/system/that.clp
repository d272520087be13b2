; Example: The book that fell is mine. => जो
(defrule that_relative
  (declare (salience 5000))
  (id-word ?id that)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-jo_samAnAXikaraNa ? ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jo)))
