; A bank "of" a river is its edge, not a place for money.
; Try it: change kinArA to wata and watch the Rules column.

(defrule bank_of_a_river
  (declare (salience 5000))
  (id-root ?id bank)
  ?mng <- (meaning_to_be_decided ?id)
  (viSeRya-of_saMbanXI ?id ?water)
  (id-word ?water ganga|river|lake)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id kinArA)))
