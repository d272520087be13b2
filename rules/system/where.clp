; Example: Where do you live? => कहाँ
(defrule where_in_a_question
  (declare (salience 5000))
  (id-word ?id where)
  ?mng <- (meaning_to_be_decided ?id)
  (praSnAwmaka_vAkya)
  (id-cat_coarse =(+ ?id 1) verb)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kahAz)))
