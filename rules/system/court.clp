; Example: The poet lived at the court of the king. => दरबार
(defrule court_of_a_king
  (declare (salience 5000))
  (id-root ?id court)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? king|queen|emperor|royal|palace)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xarabAra)))

; Example: They built a tennis court. => कोर्ट
(defrule court_for_games
  (declare (salience 4900))
  (id-root ?id court)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier tennis|badminton|basketball|squash)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id korta)))
