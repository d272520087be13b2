; Example: He pays interest on the loan. => ब्याज
(defrule interest_on_money
  (declare (salience 5000))
  (id-root ?id interest)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? loan|rate|bank|debt|deposit|borrow)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id byAja)))

; Example: Her interest in music grew. => रुचि
(defrule interest_in_a_subject
  (declare (salience 4900))
  (id-root ?id interest)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (viSeRya-in_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ruci)))

; Example: This serves the national interest. => हित
(defrule interest_a_benefit
  (declare (salience 4800))
  (id-root ?id interest)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (viSeRya-viSeRaNa ?id ?modifier) (samAsa_viSeRya-samAsa_viSeRaNa ?id ?modifier))
  (id-word ?modifier national|public|common|best|own)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id hiwa)))
