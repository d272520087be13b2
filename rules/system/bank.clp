; Example: We sat on the bank of the river. => किनारा
(defrule bank_of_water
  (declare (salience 5000))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?noun)
  (id-root ?noun river|stream|lake|canal|pond)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kinArA)))

; Example: Ram sat on the bank of the Ganga. => किनारा
(defrule bank_of_named_river
  (declare (salience 4950))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-of_saMbanXI ?id ?river)
  (id-word ?river ganga|ganges|yamuna|narmada|godavari|krishna|kaveri|brahmaputra|indus|nile|thames)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kinArA)))

; Example: The river bank was muddy. => किनारा
(defrule bank_after_water
  (declare (salience 4900))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier river|stream|lake|canal|pond|opposite|muddy|sandy)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kinArA)))

; Example: The bank refused the loan. => बैंक
(defrule bank_with_money
  (declare (salience 4800))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? money|loan|account|cash|deposit|interest|rupee|cheque|credit)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id bEMka)))

; Example: The boat reached the bank. => किनारा
(defrule bank_near_water
  (declare (salience 4700))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? river|stream|lake|canal|pond|boat|flood|swim)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kinArA)))

; Example: We can bank on her support. => भरोसा कर
(defrule bank_on
  (declare (salience 4600))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) on)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next BarosA_kara))
  (assert (kriyA_id-object_viBakwi ?id para)))
