; Example: I have lost my watch. => घड़ी
(defrule watch_worn
  (declare (salience 5000))
  (id-root ?id watch)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-RaRTI_viSeRaNa ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id GadZI)))

; Example: The dog watched over the sheep. => रखवाली कर
(defrule watch_over
  (declare (salience 4900))
  (id-root ?id watch)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (id-word ?next&=(+ ?id 1) over)
  =>
  (retract ?mng)
  (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?next raKavAlI_kara))
  (assert (kriyA_id-object_viBakwi ?id kI)))
