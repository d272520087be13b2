-- A project as Sangam wrote it in format 1, with every kind of decision. Never regenerate it.
PRAGMA application_id = 1397638989;
PRAGMA user_version = 539955223;
BEGIN TRANSACTION;
CREATE TABLE actions (
	id INTEGER NOT NULL, 
	uid BLOB NOT NULL, 
	name TEXT NOT NULL, 
	annotator TEXT NOT NULL, 
	time TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (uid)
);
INSERT INTO "actions" VALUES(1,X'81D442D6AEB9482DA90FF10D32266473','Import story','Meera','2027-01-08T14:50:44.413+00:00','done');
INSERT INTO "actions" VALUES(2,X'68ED10194F8C4FD8BF95AACAE7E56F00','Link','Meera','2027-01-08T14:50:44.437+00:00','done');
INSERT INTO "actions" VALUES(3,X'68F7DA4B1DC94215A96B33388DF66891','Correct','Meera','2027-01-08T14:50:44.460+00:00','done');
INSERT INTO "actions" VALUES(4,X'6C36B392C1FB4D0298B7EC51FB85B78B','Accept','Meera','2027-01-08T14:50:44.483+00:00','done');
INSERT INTO "actions" VALUES(5,X'8E808051172148B791F02AC85A40A7D5','Analyse','Meera','2027-01-08T14:50:44.504+00:00','done');
INSERT INTO "actions" VALUES(6,X'E1494725078E4148A40FD8CADCF66B19','Abandoned','Meera','2027-01-08T14:50:44.527+00:00','abandoned');
INSERT INTO "actions" VALUES(7,X'E6A2F2BDA14C4815844747AF8FF06C61','Merge pairs','Meera','2027-01-08T14:50:44.588+00:00','done');
INSERT INTO "actions" VALUES(8,X'7E66A497066E43F18CE17BBFBDDFE5BC','Knowledge','Meera','2027-01-08T14:50:44.612+00:00','done');
INSERT INTO "actions" VALUES(9,X'B09D2B7C70424F8F991FA97677007BC9','Note again','Meera','2027-01-08T14:50:44.671+00:00','undone');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE decisions (
	id INTEGER NOT NULL, 
	uid BLOB NOT NULL, 
	action_id INTEGER NOT NULL, 
	sentence_id INTEGER, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (uid), 
	FOREIGN KEY(action_id) REFERENCES actions (id), 
	FOREIGN KEY(sentence_id) REFERENCES sentences (id)
);
INSERT INTO "decisions" VALUES(1,X'4C760FD2AE464A34AE176F3CB6CBAE1A',1,2,'made-by','{"kind":"made-by","annotator":"Ravi","time":"2026-01-02T03:04:05.000+00:00"}');
INSERT INTO "decisions" VALUES(2,X'E32F9DA6E93549FAA1F4C83192069ECA',1,2,'confirm','{"kind":"confirm","english":[0],"hindi":[0,1]}');
INSERT INTO "decisions" VALUES(3,X'3EC76126C4D7499D9FC24FCD3108B0D1',1,3,'doubtful-bead','{"kind":"doubtful-bead","confidence":0.4}');
INSERT INTO "decisions" VALUES(4,X'2E1F1E7C58FD42A9A92B1E552AC7AE71',2,1,'confirm','{"kind":"confirm","english":[0],"hindi":[0]}');
INSERT INTO "decisions" VALUES(5,X'A80C5CC028D0442F94BC796668AE905A',2,1,'confirm','{"kind":"confirm","english":[2],"hindi":[1]}');
INSERT INTO "decisions" VALUES(6,X'303F8E8EE41E45CB86CDE3B2ADD1759A',2,1,'reject','{"kind":"reject","english":[1],"hindi":[1]}');
INSERT INTO "decisions" VALUES(7,X'C4646D6119BA45C491A2609091C4844C',2,1,'wrong-reference','{"kind":"wrong-reference","english":[1],"hindi":[2],"meaning":"चला"}');
INSERT INTO "decisions" VALUES(8,X'551F7EF157FE4480AFD96F8580A8684D',2,1,'note','{"kind":"note","text":"देखें"}');
INSERT INTO "decisions" VALUES(9,X'4A33B5C193C74028B5A91870533B8DA8',2,3,'confirm','{"kind":"confirm","english":[1],"hindi":[1]}');
INSERT INTO "decisions" VALUES(10,X'114553EE3F61402C8077BDD3D46BEB35',2,5,'bad-pair','{"kind":"bad-pair","bad":true}');
INSERT INTO "decisions" VALUES(11,X'8F564B24B18741D4AB7FBD28CAD389BF',3,1,'edit','{"kind":"edit","language":"english","text":"Ram went indoors.","spans":[[0,3],[4,8],[9,16],[16,17]],"ids":[0,1,60633459983602,3],"successors":{"2":[60633459983602]}}');
INSERT INTO "decisions" VALUES(12,X'954EB71473EF41B5BDCB4DDE8F8A5A7B',4,2,'accept-in-bulk','{"kind":"accept-in-bulk","links":[[[2],[2]],[[1],[3]]]}');
INSERT INTO "decisions" VALUES(13,X'0AABF86EA7C949C58EA6B4CB63D21045',4,2,'reopen','{"kind":"reopen","english":[1],"hindi":[]}');
INSERT INTO "decisions" VALUES(14,X'9CE62C58F34C48CC82B266E1C4F17AF8',4,2,'flag','{"kind":"flag","english":[3],"hindi":[4]}');
INSERT INTO "decisions" VALUES(15,X'1657F8196C904830A0EA606FDF86AE42',5,2,'correct-word','{"kind":"correct-word","correction":{"language":"english","token":1,"lemma":"drink"}}');
INSERT INTO "decisions" VALUES(16,X'CE46CC9295184EA18C62921127C3B790',5,5,'imported-words','{"kind":"imported-words","language":"english","ids":[0,1],"words":[["wrong","ADJ","",null,""],[".","PUNCT","",0,"punct"]]}');
INSERT INTO "decisions" VALUES(17,X'A9B140EFBB2D4757A7BDDB1C1E0C3B35',5,5,'imported-facts','{"kind":"imported-facts","ids":[0,1],"facts":[["id-word",1,"wrong"]]}');
INSERT INTO "decisions" VALUES(18,X'5852396D50564E178D12DA1DC0505680',5,NULL,'outside-system','{"kind":"outside-system","name":"Other","present":true}');
INSERT INTO "decisions" VALUES(19,X'B6D8C316EF394E7E8AAC568F8D6275FD',5,2,'outside-output','{"kind":"outside-output","system":"Other","cells":[[0,0]],"translation":"सीता"}');
INSERT INTO "decisions" VALUES(20,X'849FFA5A6B704E76B4F2B0FC00BF0FC1',5,2,'pin','{"kind":"pin","token":2,"meaning":"जल"}');
INSERT INTO "decisions" VALUES(21,X'C885C5FDC0CC4D13875E57FC34A54F60',5,2,'gloss-edit','{"kind":"gloss-edit","layer":"words","english":[2],"hindi":"जल"}');
INSERT INTO "decisions" VALUES(22,X'C4EC9022AA4742EEA81C01296812B1BE',6,2,'note','{"kind":"note","text":"no"}');
INSERT INTO "decisions" VALUES(23,X'9D43FB2FCDEA4EC8A4DC798CAA87C917',7,3,'retire','{"kind":"retire"}');
INSERT INTO "decisions" VALUES(24,X'47887C0C27804B1B885E8451E6FD6796',7,4,'retire','{"kind":"retire"}');
INSERT INTO "decisions" VALUES(25,X'2110C9C3106C49E992419715F34A8122',7,6,'insert','{"kind":"insert"}');
INSERT INTO "decisions" VALUES(26,X'6AA2873CB6D3472FA4F2C18B78C4230D',7,6,'confirm','{"kind":"confirm","english":[1],"hindi":[1]}');
INSERT INTO "decisions" VALUES(27,X'28E338702F60463EB843FB8AE7E29659',7,6,'confirm-bead','{"kind":"confirm-bead"}');
INSERT INTO "decisions" VALUES(28,X'EED3ED7C2588405A941AFF4418DC248B',8,NULL,'lexicon','{"kind":"lexicon","entry":{"english":"water","hindi":"पानी"}}');
INSERT INTO "decisions" VALUES(29,X'D915C2F9207E425388F6AD8A87D4259C',8,NULL,'rule-file','{"kind":"rule-file","name":"bank.clp","text":"; bank"}');
INSERT INTO "decisions" VALUES(30,X'926050550D4A4D8081479CAFC2518BE8',8,NULL,'dictionary-file','{"kind":"dictionary-file","file":{"name":"own.txt","role":"default","text":"home_noun\tGara"},"present":true}');
INSERT INTO "decisions" VALUES(31,X'B559AAAC208E4F0F97147F1049F60B40',8,NULL,'anchor-rules','{"kind":"anchor-rules","text":"; anchors"}');
INSERT INTO "decisions" VALUES(32,X'BA83D04501334833B969785D96024B13',8,NULL,'system-rules','{"kind":"system-rules","folder":null}');
INSERT INTO "decisions" VALUES(33,X'74CD00D5B0C249348272328C266C2837',8,NULL,'facts-choice','{"kind":"facts-choice","imported":false}');
INSERT INTO "decisions" VALUES(34,X'6F604E2836134B4486918AF96201725F',8,NULL,'synonyms','{"kind":"synonyms","first":"जल","second":"पानी"}');
INSERT INTO "decisions" VALUES(35,X'7F7F87710178497E848F8C9AEDAD0D5E',8,NULL,'sense-draft','{"kind":"sense-draft","subject":"bank","senses":[{"words":["बैंक"],"name":"money"}]}');
INSERT INTO "decisions" VALUES(36,X'95158172211F46A0B3A2E22A6BC97B5D',8,NULL,'dismissed-rule','{"kind":"dismissed-rule","rule":{"word":"bank","category":"noun","contexts":[],"meaning":"बैंक"}}');
INSERT INTO "decisions" VALUES(37,X'EFDBBA1FBCDA470F8F63EEDA28103215',8,NULL,'revise','{"kind":"revise","document":"8ed4bd69ff90417aa849de082847dd4b","patches":[[4,5,[["Wrong!","यह गलत है।"]]]]}');
INSERT INTO "decisions" VALUES(38,X'34F1311A9C724F20A499A06260115A85',9,2,'note','{"kind":"note","text":"बाद में"}');
CREATE TABLE documents (
	id INTEGER NOT NULL, 
	uid BLOB NOT NULL, 
	action_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	tokenized BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (uid), 
	FOREIGN KEY(action_id) REFERENCES actions (id)
);
INSERT INTO "documents" VALUES(1,X'8ED4BD69FF90417AA849DE082847DD4B',1,'story',0);
CREATE TABLE retractions (
	id INTEGER NOT NULL, 
	uid BLOB NOT NULL, 
	action_id INTEGER NOT NULL, 
	restores BOOLEAN NOT NULL, 
	annotator TEXT NOT NULL, 
	time TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (uid), 
	FOREIGN KEY(action_id) REFERENCES actions (id)
);
INSERT INTO "retractions" VALUES(1,X'07C54ADEA3CB495C8A7C33F885A3B159',6,0,'Meera','2027-01-08T14:50:44.547+00:00');
INSERT INTO "retractions" VALUES(2,X'A3AB0E9F713A40B88A8C4E9E0617E99D',8,0,'Meera','2027-01-08T14:50:44.631+00:00');
INSERT INTO "retractions" VALUES(3,X'24AD499001E44062A39C9E095143F139',8,1,'Meera','2027-01-08T14:50:44.651+00:00');
INSERT INTO "retractions" VALUES(4,X'F22FAC0E81FF4D51ABC8EA4A63ADDD27',9,0,'Meera','2027-01-08T14:50:44.695+00:00');
CREATE TABLE sentences (
	id INTEGER NOT NULL, 
	uid BLOB NOT NULL, 
	document_id INTEGER NOT NULL, 
	position BLOB NOT NULL, 
	english TEXT NOT NULL, 
	hindi TEXT NOT NULL, 
	hindi_as_typed TEXT, 
	english_spans BLOB NOT NULL, 
	hindi_spans BLOB NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (uid), 
	FOREIGN KEY(document_id) REFERENCES documents (id)
);
INSERT INTO "sentences" VALUES(1,X'8ED4BD69FF90417AA849DE0800000000',1,X'00000001','Ram went home.','राम घर गया।','rAma Gara gayA.',X'000003000400080009000D000D000E00',X'000003000400060007000A000A000B00');
INSERT INTO "sentences" VALUES(2,X'8ED4BD69FF90417AA849DE0800000001',1,X'00000002','Sita drank water.','सीता ने पानी पिया।',NULL,X'0000040005000A000B00100010001100',X'000004000500070008000C000D00110011001200');
INSERT INTO "sentences" VALUES(3,X'8ED4BD69FF90417AA849DE0800000002',1,X'00000003','He slept.','वह सोया।',NULL,X'000002000300080008000900',X'000002000300070007000800');
INSERT INTO "sentences" VALUES(4,X'8ED4BD69FF90417AA849DE0800000003',1,X'00000004','He woke.','वह जागा।',NULL,X'000002000300070007000800',X'000002000300070007000800');
INSERT INTO "sentences" VALUES(5,X'8ED4BD69FF90417AA849DE0800000004',1,X'00000005','Wrong.','यह गलत है।',NULL,X'0000050005000600',X'00000200030006000700090009000A00');
INSERT INTO "sentences" VALUES(6,X'53BF059F4A9D4DBAA259FB7D00000000',1,X'00000003','He slept. He woke.','वह सोया। वह जागा।',NULL,X'0000020003000800080009000A000C000D00110011001200',X'00000200030007000700080009000B000C00100010001100');
CREATE TABLE statuses (
	sentence_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	has_note BOOLEAN NOT NULL, 
	PRIMARY KEY (sentence_id), 
	FOREIGN KEY(sentence_id) REFERENCES sentences (id)
);
INSERT INTO "statuses" VALUES(1,'flagged',1);
INSERT INTO "statuses" VALUES(2,'flagged',0);
INSERT INTO "statuses" VALUES(3,'new',0);
INSERT INTO "statuses" VALUES(4,'new',0);
INSERT INTO "statuses" VALUES(5,'bad',0);
INSERT INTO "statuses" VALUES(6,'started',0);
CREATE INDEX ix_actions_state ON actions (state);
CREATE INDEX ix_sentences_order ON sentences (document_id, position);
CREATE INDEX ix_decisions_kind ON decisions (kind);
CREATE INDEX ix_decisions_sentence_id ON decisions (sentence_id);
CREATE INDEX ix_decisions_action_id ON decisions (action_id);
CREATE INDEX ix_statuses_status ON statuses (status);
COMMIT;
