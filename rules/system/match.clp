; Example: He lit the candle with a match. => माचिस
(defrule match_for_fire
  (declare (salience 5000))
  (id-root ?id match)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? light|strike|candle|lamp|flame|burn|stove)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mAcisa)))

; Example: Our team won the match. => मैच
(defrule match_in_sport
  (declare (salience 4900))
  (id-root ?id match)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? win|lose|play|team|player|cricket|football|series|fan|watch|final)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mEca)))

; Example: Please match the words with the pictures. => मिला
(defrule match_one_with_another
  (declare (salience 4800))
  (id-root ?id match)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  (id-root ? with)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id milA)))

; Example: The curtains match the carpet. => मेल खा
(defrule match_be_alike
  (declare (salience 4700))
  (id-root ?id match)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id mela_KA))
  (assert (kriyA_id-object_viBakwi ?id se)))
