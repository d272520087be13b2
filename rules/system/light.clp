; Example: She will light the lamp. => जला
(defrule light_a_flame
  (declare (salience 5000))
  (id-root ?id light)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?object)
  (id-root ?object lamp|candle|fire|match|stove|torch|cigarette|it)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jalA)))

; Example: They will install new lights. => बत्ती
(defrule light_switched
  (declare (salience 4900))
  (id-root ?id light)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? switch|bulb|install)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bawwI)))

; Example: They stopped at the traffic light. => बत्ती
(defrule light_of_traffic
  (declare (salience 4800))
  (id-root ?id light)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier traffic|street|red|green)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bawwI)))

; Example: We read by the light of the moon. => रोशनी
(defrule light_from_a_source
  (declare (salience 4700))
  (id-root ?id light)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?noun)
  (id-root ?noun sun|moon|lamp|candle|morning|fire|star|day)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id roSanI)))

; Example: She carried a light bag. => हल्का
(defrule light_not_heavy
  (declare (salience 4600))
  (id-root ?id light)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun bag|load|meal|rain|wind|breeze|weight|blue|green|yellow|vehicle|work)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id halkA)))

; Example: The boxes are very light. => हल्का
(defrule light_as_predicate
  (declare (salience 4500))
  (id-root ?id light)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id adjective)
  (subject-subject_samAnAXikaraNa ? ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id halkA)))
