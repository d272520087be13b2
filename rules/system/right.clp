; Example: Everyone has the right to vote. => अधिकार
(defrule right_to_do
  (declare (salience 5000))
  (id-root ?id right)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (saMjFA-to_kqxanwa ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id aXikAra)))

; Example: They defend human rights. => अधिकार
(defrule right_of_a_person
  (declare (salience 4900))
  (id-root ?id right)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier human|civil|legal|fundamental|equal|basic|voting)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id aXikAra)))

; Example: This is the right of every citizen. => अधिकार
(defrule right_of_an_owner
  (declare (salience 4800))
  (id-root ?id right)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?noun)
  (id-root ?noun ?root)
  (test (and (not (numberp ?root)) (gdbm_lookup_p "human.gdbm" ?root)))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id aXikAra)))

; Example: He raised his right hand. => दायाँ
(defrule right_not_left
  (declare (salience 4700))
  (id-root ?id right)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun hand|arm|leg|foot|eye|ear|knee|shoulder|side|bank|button|corner|lane)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id xAyAz)))

; Example: She gave the right answer. => सही
(defrule right_correct
  (declare (salience 4600))
  (id-root ?id right)
  ?mng <- (meaning_to_be_decided ?id)
  (or (viSeRya-viSeRaNa ?noun ?id) (samAsa_viSeRya-samAsa_viSeRaNa ?noun ?id))
  (id-root ?noun answer|time|thing|way|decision|choice|word|meaning|place|person|direction)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id sahI)))

; Example: Your answer is right. => सही
(defrule right_as_predicate
  (declare (salience 4500))
  (id-root ?id right)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id adjective)
  (subject-subject_samAnAXikaraNa ? ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id sahI)))
