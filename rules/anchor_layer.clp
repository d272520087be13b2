; Starting anchors and your decisions arrive as (linked english_id hindi_id). Each rule adds such facts, and every new one may wake other rules.

; A rule's salience says how sure it is, in percent, so the surest fire first. Its comment in quotes is shown as the reason.

; (not (linked ?e ?)) says that English word ?e is still free, and (not (linked ? ?h)) that Hindi word ?h is. Put the cursor on a fact to see its fields.

;;; Settling potential anchors

(defrule candidate-with-support
  "A weak resource chooses the same candidate."
  (declare (salience 88))
  (candidate ?e ? $? ?h $?)
  (proposed ?e ?percent&:(>= ?percent 50) ?h ?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule candidate-by-head
  "This candidate is in or beside the group of the word's head."
  (declare (salience 82))
  (candidate ?e ? ?h $?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  (english ?e ? ? ? ?head)
  (hindi ?h ? ? ?group)
  (linked ?head ?other)
  (hindi ?other ? ? ?near&:(<= 0 (- ?near ?group) 1))
  =>
  (assert (linked ?e ?h)))

(defrule candidate-by-dependent
  "This candidate is in or beside the group of a word that depends on it."
  (declare (salience 85))
  (candidate ?e ? ?h $?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  (english ?dependent ? ? ? ?e)
  (hindi ?h ? ? ?group)
  (linked ?dependent ?other)
  (hindi ?other ? ? ?near&:(<= 0 (- ?group ?near) 1))
  =>
  (assert (linked ?e ?h)))

(defrule last-candidate
  "Its other candidates are taken, and no free word claims this one."
  (declare (salience 72))
  (candidate ?e ?percent&:(>= ?percent 40) ?h $?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  (not (and (candidate ?e ? ?other&~?h $?) (not (linked ? ?other))))
  (not (and (candidate ?rival&~?e ? ?h $?) (not (linked ?rival ?))))
  =>
  (assert (linked ?e ?h)))

(defrule repeats-in-order
  "A repeated word keeps its order: the first goes with the first."
  (declare (salience 65))
  (candidate ?e ? ?h $?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  (english ?e ?root NOUN|PROPN|ADJ|NUM|VERB ? ?)
  (exists (english ?next&:(> ?next ?e) ?root ? ? ?) (not (linked ?next ?)))
  (not (and (candidate ?first&:(< ?first ?e) ? ?h $?) (not (linked ?first ?))))
  (not (and (candidate ?e ? ?earlier&:(< ?earlier ?h) $?) (not (linked ? ?earlier))))
  =>
  (assert (linked ?e ?h)))

(defrule rest-of-candidate
  "The chosen candidate has several words."
  (declare (salience 80))
  (candidate ?e ? ?one ?two $?more)
  (linked ?e ?h&:(member$ ?h (create$ ?one ?two ?more)))
  (hindi ?rest&:(member$ ?rest (create$ ?one ?two ?more)) ? ? ?)
  (not (linked ? ?rest))
  =>
  (assert (linked ?e ?rest)))

;;; Postpositions

(defrule preposition
  "A preposition takes the postposition of its noun's group."
  (declare (salience 88))
  (english ?e ? ADP|PART case ?noun)
  (not (linked ?e ?))
  (linked ?noun ?host)
  (hindi ?host ? ? ?group)
  (hindi ?h&:(> ?h ?host) ~ने ADP ?group)
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule whole-postposition
  "A compound postposition stays together."
  (declare (salience 84))
  (english ?e ? ADP|SCONJ ? ?)
  (linked ?e ?part)
  (hindi ?part ? ADP ?group)
  (hindi ?h ~ने ADP ?group)
  (not (linked ? ?h))
  (hindi ?first&:(= ?first (min ?h ?part)) का|के|की ADP ?group)
  =>
  (assert (linked ?e ?h)))

(defrule infinitive-postposition
  "The postposition of an infinitive joins the verb."
  (declare (salience 94))
  (english ? to PART mark ?e)
  (linked ?e ?verb)
  (hindi ?verb ? VERB ?group)
  (hindi ?h ? ADP ?group)
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule adverb-postposition
  "An adverb is often a noun with a postposition, as in ध्यान से."
  (declare (salience 80))
  (english ?e ? ADV advmod ?)
  (linked ?e ?host)
  (hindi ?host ? NOUN|ADJ ?group)
  (hindi ?h से|में|पर ADP ?group)
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

;;; Verb groups

(defrule modal
  "A modal takes the Hindi modal of its verb's group."
  (declare (salience 97))
  (english ?e can|could|may|might|must|should AUX aux ?verb)
  (linked ?verb ?host)
  (hindi ?host ? ? ?group)
  (hindi ?modal सक|पा|चाहिए|चाह AUX ?group)
  (hindi ?h&:(>= ?h ?modal) ? AUX ?group)
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule verb-group
  "Hindi auxiliaries and light verbs join their verb."
  (declare (salience 92))
  (english ?e ? VERB ? ?)
  (linked ?e ?part)
  (hindi ?part ? ? ?group)
  (hindi ?h ? VERB|AUX ?group)
  (not (linked ? ?h))
  (not (hindi ?modal&:(<= ?modal ?h) सक|चाहिए|चाह|पड़ AUX ?group))
  =>
  (assert (linked ?e ?h)))

(defrule light-verb-host
  "A light verb brings the noun or adjective that bears its meaning."
  (declare (salience 80))
  (english ?e ? VERB ? ?)
  (linked ?e ?verb)
  (hindi ?verb ? VERB ?group)
  (hindi ?h ? NOUN|ADJ ?group)
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule auxiliary
  "An English auxiliary joins its verb."
  (declare (salience 95))
  (english ?e be|have|do|will|would AUX aux|aux:pass ?verb)
  (english ?verb ? VERB ? ?)
  (linked ?verb ?h)
  (hindi ?h ? ? ?group)
  (not (and (linked ?e ?other) (not (hindi ?other ? ? ?group))))
  =>
  (assert (linked ?e ?h)))

(defrule infinitive-to
  "The to of an infinitive joins its verb."
  (declare (salience 94))
  (english ?e to PART mark ?verb)
  (english ?verb ? VERB ? ?)
  (linked ?verb ?h)
  (hindi ?h ? ? ?group)
  (not (and (linked ?e ?other) (not (hindi ?other ? ? ?group))))
  =>
  (assert (linked ?e ?h)))

(defrule copula
  "A copula takes the verb that follows its predicate."
  (declare (salience 93))
  (english ?e be AUX cop ?predicate)
  (linked ?predicate ?host)
  (hindi ?host ? ? ?group)
  (hindi ?h है|था|हो|रह AUX|VERB ?near&:(<= 0 (- ?near ?group) 1))
  (not (linked ? ?h))
  (not (hindi ?modal&:(< ?modal ?h) सक|चाहिए|चाह AUX ?near))
  =>
  (assert (linked ?e ?h)))

;;; Filling unknown anchors

(defrule weak-resources-agree
  "Two weak resources propose the same link."
  (declare (salience 92))
  (proposed ?e ? ?h ?resource)
  (proposed ?e ? ?h ~?resource)
  (not (linked ?e ?))
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule same-category
  "A weak resource proposes a free word of the same category."
  (declare (salience 86))
  (proposed ?e ?percent&:(>= ?percent 50) ?h ?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  (english ?e ? ?tag&~ADP ? ?)
  (hindi ?h ? ?tag ?)
  =>
  (assert (linked ?e ?h)))

(defrule weak-but-sure
  "A weak resource is very sure of two free nouns, names or adjectives."
  (declare (salience 84))
  (proposed ?e ?percent&:(>= ?percent 90) ?h ?)
  (not (linked ?e ?))
  (not (linked ? ?h))
  (english ?e ? NOUN|PROPN|ADJ ? ?)
  (hindi ?h ? NOUN|PROPN|ADJ|ADV|NUM ?)
  =>
  (assert (linked ?e ?h)))

(defrule modifier-before-head
  "An adjective or compound stands just before its head in both languages."
  (declare (salience 87))
  (english ?e ? ? amod|compound|nummod ?head&:(= ?head (+ ?e 1)))
  (not (linked ?e ?))
  (linked ?head ?host)
  (hindi ?h&:(= ?host (+ ?h 1)) ? ADJ|NOUN|PROPN|NUM ?)
  (not (linked ? ?h))
  (not (candidate ~?e ? ?h $?))
  =>
  (assert (linked ?e ?h)))

(defrule head-after-modifier
  "A noun stands just after its adjective or compound in both languages."
  (declare (salience 85))
  (english ?modifier ? ? amod|compound|nummod|det|nmod:poss ?e&:(= ?e (+ ?modifier 1)))
  (not (linked ?e ?))
  (linked ?modifier ?before)
  (hindi ?h&:(= ?h (+ ?before 1)) ? NOUN|PROPN ?)
  (not (linked ? ?h))
  (not (candidate ~?e ? ?h $?))
  =>
  (assert (linked ?e ?h)))

(defrule verb-after-object
  "The Hindi verb follows its object."
  (declare (salience 90))
  (english ?object ? ? obj ?e)
  (not (linked ?e ?))
  (linked ?object ?host)
  (hindi ?host ? ? ?group)
  (hindi ?h ? VERB ?near&:(<= 0 (- ?near ?group) 1))
  (not (linked ? ?h))
  =>
  (assert (linked ?e ?h)))

(defrule only-one-left
  "Each sentence has just one free verb, name or conjunction left."
  (declare (salience 68))
  (english ?e ? ?tag&VERB|PROPN|CCONJ ? ?)
  (not (linked ?e ?))
  (not (and (english ?rival&~?e ? ?tag ? ?) (not (linked ?rival ?))))
  (hindi ?h ? ?tag ?)
  (not (linked ? ?h))
  (not (and (hindi ?other&~?h ? ?tag ?) (not (linked ? ?other))))
  =>
  (assert (linked ?e ?h)))
