; Example: She plays the flute. => बजा
(defrule play_an_instrument
  (declare (salience 5000))
  (id-root ?id play)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object sitar|flute|guitar|piano|violin|drum|tabla|music|song|tune|instrument)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bajA)))

; Example: Rivers play an important role. => निभा
(defrule play_a_role
  (declare (salience 4900))
  (id-root ?id play)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object role|part)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id niBA)))

; Example: The boys play cricket. => खेल
(defrule play_a_game
  (declare (salience 4800))
  (id-root ?id play)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object cricket|football|hockey|chess|tennis|game|match|card|innings)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id Kela)))

; Example: She wrote a play. => नाटक
(defrule play_on_stage
  (declare (salience 4700))
  (id-root ?id play)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb stage|write|perform|direct|watch|read|rehearse)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id nAtaka)))

; Example: The actors liked the play. => नाटक
(defrule play_in_a_theatre
  (declare (salience 4600))
  (id-root ?id play)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? theatre|theater|actor|audience|stage)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id nAtaka)))
