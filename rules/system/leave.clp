; Example: He left the house. => छोड़
(defrule leave_something
  (declare (salience 5000))
  (id-root ?id leave)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-object ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id CodZa)))

; Example: They left for Delhi. => रवाना हो
(defrule leave_for_a_place
  (declare (salience 4900))
  (id-root ?id leave)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-for_saMbanXI ?id ?)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id ravAnA_ho)))

; Example: She took a long leave. => छुट्टी
(defrule leave_from_work
  (declare (salience 4800))
  (id-root ?id leave)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id noun)
  (or (kriyA-object ?verb ?id) (kriyA-object_2 ?verb ?id) (kriyA-karma ?verb ?id))
  (id-root ?verb take|grant|get)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id CuttI)))

; Example: The guests left early. => जा
(defrule leave_without_object
  (declare (salience 4700))
  (id-root ?id leave)
  ?mng <- (meaning_to_be_decided ?id)
  (id-cat_coarse ?id verb)
  (kriyA-subject ?id ?)
  (not (kriyA-karma ?id ?))
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id jA)))
