; Example: She cut the bread with a knife. => से
(defrule with_a_tool
  (declare (salience 5000))
  (id-word ?id with)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id preposition)
  (or (kriyA-with_saMbanXI ? ?noun) (viSeRya-with_saMbanXI ? ?noun))
  (test (< ?id ?noun (+ ?id 4)))
  (id-word ?noun knife|pen|pencil|hammer|stick|key|axe|spoon|hand|hands|match|rope)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id se)))
