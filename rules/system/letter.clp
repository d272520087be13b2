; Example: The alphabet has many letters. => अक्षर
(defrule letter_of_the_alphabet
  (declare (salience 5000))
  (id-root ?id letter)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (id-root ? alphabet|capital|spell|vowel)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id akRara)))

; Example: She sent a letter. => पत्र
(defrule letter_sent
  (declare (salience 4900))
  (id-root ?id letter)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb write|send|receive|post|read)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id pawra)))
