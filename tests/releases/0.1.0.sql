BEGIN TRANSACTION;
CREATE TABLE absences (
	id INTEGER NOT NULL, 
	role_id INTEGER NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	CONSTRAINT pk_absences PRIMARY KEY (id), 
	CONSTRAINT fk_absences_role_id FOREIGN KEY(role_id) REFERENCES roles (id)
);
CREATE TABLE adjudications (
	id INTEGER NOT NULL, 
	turn_id INTEGER NOT NULL, 
	next_turn_id INTEGER NOT NULL, 
	filings JSON, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_adjudications PRIMARY KEY (id), 
	CONSTRAINT fk_adjudications_next_turn_id FOREIGN KEY(next_turn_id) REFERENCES turns (id), 
	CONSTRAINT fk_adjudications_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "adjudications" VALUES(1,1,2,'{"ENGLAND": {"version": 1, "orders": [{"kind": "move", "unit": "ENGLAND A LVP", "to": "CLY"}, {"kind": "move", "unit": "ENGLAND F EDI", "to": "NTH"}, {"kind": "move", "unit": "ENGLAND F LON", "to": "ENG"}], "later": [{"phase": "S1901R", "when": {"word": "and", "parts": []}, "rule": "Aim", "terms": {"unit": null, "goal": "enemy_centre"}}, {"phase": "S1901R", "when": {"word": "and", "parts": []}, "rule": "Aim", "terms": {"unit": null, "goal": "homeward"}}]}, "FRANCE": {"version": 1, "orders": [{"kind": "move", "unit": "FRANCE F BRE", "to": "MAO"}, {"kind": "move", "unit": "FRANCE A MAR", "to": "SPA"}, {"kind": "move", "unit": "FRANCE A PAR", "to": "PIC"}]}, "GERMANY": {"version": 1, "orders": [{"kind": "move", "unit": "GERMANY F KIE", "to": "DEN"}, {"kind": "move", "unit": "GERMANY A BER", "to": "KIE"}, {"kind": "move", "unit": "GERMANY A MUN", "to": "RUH"}]}, "ITALY": {"version": 1, "orders": [{"kind": "move", "unit": "ITALY F NAP", "to": "ION"}, {"kind": "move", "unit": "ITALY A ROM", "to": "APU"}, {"kind": "hold", "unit": "ITALY A VEN"}]}, "AUSTRIA": {"version": 1, "orders": [{"kind": "move", "unit": "AUSTRIA A BUD", "to": "SER"}, {"kind": "move", "unit": "AUSTRIA F TRI", "to": "ALB"}, {"kind": "move", "unit": "AUSTRIA A VIE", "to": "TRI"}]}, "RUSSIA": {"version": 1, "orders": [{"kind": "move", "unit": "RUSSIA F STP/SC", "to": "BOT"}, {"kind": "move", "unit": "RUSSIA F SEV", "to": "RUM"}, {"kind": "move", "unit": "RUSSIA A MOS", "to": "UKR"}, {"kind": "hold", "unit": "RUSSIA A WAR"}]}, "TURKEY": {"version": 1, "orders": [{"kind": "move", "unit": "TURKEY A CON", "to": "BUL"}, {"kind": "move", "unit": "TURKEY F ANK", "to": "CON"}, {"kind": "hold", "unit": "TURKEY A SMY"}]}}','2027-01-08 12:00:07.000000');
INSERT INTO "adjudications" VALUES(2,3,4,'{"ENGLAND": {"version": 1, "orders": {"version": 1, "orders": [{"kind": "move", "unit": "ENGLAND A LVP", "to": "CLY"}, {"kind": "move", "unit": "ENGLAND F EDI", "to": "NTH"}, {"kind": "move", "unit": "ENGLAND F LON", "to": "ENG"}]}, "wishes": {}}}','2027-01-08 12:00:21.000000');
INSERT INTO "adjudications" VALUES(3,5,6,'{"CANADA": {"version": 1, "orders": [{"kind": "move", "unit": "CANADA A NWT", "to": "ALA"}, {"kind": "move", "unit": "CANADA F BCOL", "to": "GOA"}, {"kind": "move", "unit": "CANADA F QUE", "to": "LAB"}]}}','2027-01-08 12:00:35.000000');
INSERT INTO "adjudications" VALUES(4,7,8,'{"Nigeria": {"version": 1, "orders": [{"verb": "build", "amount": 5, "good": "missile"}, {"verb": "build", "amount": 4, "good": "anti"}, {"verb": "give", "target": "Andorra", "amount": 10, "good": "cash"}, {"verb": "spy", "target": "Peru"}, {"verb": "spy", "target": "Andorra"}, {"verb": "spy", "target": "Bhutan"}]}}','2027-01-08 12:00:49.000000');
INSERT INTO "adjudications" VALUES(5,9,10,'{"Axis": {"version": 1, "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "modifier": 0, "dice": "1d6"}], "signals": ["over"]}}}','2027-01-08 12:01:00.000000');
INSERT INTO "adjudications" VALUES(6,10,11,'{"Allies": {"version": 1, "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "modifier": 0, "dice": "1d6"}], "signals": ["over"]}}}','2027-01-08 12:01:06.000000');
CREATE TABLE advances (
	id INTEGER NOT NULL, 
	role_id INTEGER NOT NULL, 
	mail_id INTEGER NOT NULL, 
	title TEXT, 
	text TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	lapsed_at DATETIME, 
	CONSTRAINT pk_advances PRIMARY KEY (id), 
	CONSTRAINT fk_advances_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_advances_role_id FOREIGN KEY(role_id) REFERENCES roles (id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE aliases (
	address TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	CONSTRAINT pk_aliases PRIMARY KEY (address), 
	CONSTRAINT fk_aliases_person_id FOREIGN KEY(person_id) REFERENCES persons (id)
);
INSERT INTO "aliases" VALUES('gm@example.test',1);
INSERT INTO "aliases" VALUES('standby+0@example.test',2);
INSERT INTO "aliases" VALUES('standby+1@example.test',3);
INSERT INTO "aliases" VALUES('standby+2@example.test',4);
INSERT INTO "aliases" VALUES('standby+3@example.test',5);
INSERT INTO "aliases" VALUES('standby+4@example.test',6);
INSERT INTO "aliases" VALUES('standby+5@example.test',7);
INSERT INTO "aliases" VALUES('standby+6@example.test',8);
INSERT INTO "aliases" VALUES('standby+7@example.test',9);
INSERT INTO "aliases" VALUES('standby+8@example.test',10);
CREATE TABLE billings (
	game_id INTEGER NOT NULL, 
	name TEXT, 
	commentator_id INTEGER, 
	CONSTRAINT pk_billings PRIMARY KEY (game_id), 
	CONSTRAINT fk_billings_commentator_id FOREIGN KEY(commentator_id) REFERENCES roles (id), 
	CONSTRAINT fk_billings_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE boards (
	game_id INTEGER NOT NULL, 
	round_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seats JSON NOT NULL, 
	standbys JSON NOT NULL, 
	unmet JSON NOT NULL, 
	stalemate BOOLEAN NOT NULL, 
	CONSTRAINT pk_boards PRIMARY KEY (game_id), 
	CONSTRAINT fk_boards_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_boards_round_id FOREIGN KEY(round_id) REFERENCES rounds (id)
);
CREATE TABLE bookmarks (
	folder TEXT NOT NULL, 
	validity BIGINT NOT NULL, 
	last_uid BIGINT NOT NULL, 
	CONSTRAINT pk_bookmarks PRIMARY KEY (folder)
);
INSERT INTO "bookmarks" VALUES('INBOX',2801206071,122);
INSERT INTO "bookmarks" VALUES('Junk',2801208735,0);
CREATE TABLE codes (
	id INTEGER NOT NULL, 
	role_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	issued_at DATETIME NOT NULL, 
	retired_at DATETIME, 
	CONSTRAINT pk_codes PRIMARY KEY (id), 
	CONSTRAINT fk_codes_role_id FOREIGN KEY(role_id) REFERENCES roles (id), 
	CONSTRAINT uq_codes_digest UNIQUE (digest)
);
INSERT INTO "codes" VALUES(1,2,'849ef4b5dcea7274a86e67a05bf70d307e6b9d4e73bbd502416998bd72764b4a','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(2,3,'3a8bc5ebc80b927acb32aefd1a07e0ee2a1c16a83389d8b3c26765f9ddf267db','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(3,4,'e38c69f2214dded4e4da1956aa5a3b9c6682ec219d5f8ca3f5b1d1d0b18d3ef8','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(4,5,'b780f7c58f1e807dda13222661d131d75cdc3d36be8b1f1c1053e42017eb33ea','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(5,6,'bb622ea51320ef0bd976a221f1aa1cc56701b3d5a9a34c1b444201e20ec0a74e','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(6,7,'b9359ef4edeeff6fe2fc0f08c3781818590b5cfcf82a3fa01dbe981d468f2704','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(7,8,'4c017203c8298baeac41d6c0cd923759fb8a4cc8a1f7a18d7ed0baf5f65310ac','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(8,1,'c4f2fc62b4989132f3dac90de0a576ffc4643a743c1f3d230d3595c58727cfaa','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(9,10,'e9dc401ebc3a6fefd253556aaf63c8d058e2c4998f1037d17a2582fd00e6d0eb','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(10,11,'648e77ced492ebafdd01095690f26f3fbbf8f69bd420eaab8878457760295cd4','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(11,12,'2b6d3899fa5bab300e161eace0618a23f24b1fe03882f10701bc5a12e7e71196','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(12,13,'5eee29cc600b6ff2b2b16e924a6f165ac1a59b6edebf239413a2f99f5327ee1c','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(13,14,'a37f7963877a3fbb50f781f58eb499a6baee721a59096090cbba88a409c0cb58','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(14,15,'5ffe89b3a6278ab67e819bb13f2fd0cb8493ced37ee126ac69c3037dca36feb2','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(15,16,'6a34260291ec3c617c96b1ea802501ae8c9e4f0c93d464126d32edde4532f100','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(16,9,'a5e032cd23511fec53d11fb9779cd4259ce6deb90b74c5ffc048b32057deb1ad','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(17,18,'a6ce0d522635d7f7075f9fd4b011aba7a18e5d9be5b928b2bffefaa03e3880b9','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(18,19,'66fec4a0240a59df271e70a9e38899e8273ff9fcef3637d97638564631e68db8','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(19,20,'ae9c62c9c72ed8de9fadf7d49e788824d8568d6a527c951e9551e48c46362727','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(20,21,'ac2b936846a9b084ac7392575b0d96568315197b9b7aaa5aa4c7311fa5ed8478','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(21,22,'45dfa06d57bbbf03e5286d893f04f8355700de79983d3b0604b5c80620e119b1','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(22,23,'96d92e7dd61ea57f045548a777f1f1c11b3792799887fcfd719067d812175479','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(23,24,'e0d52a97c329e1d61f038b76bc3c4e754b1fed816dd6364e68c3633df98a1102','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(24,25,'1a15882f51c7adbb5c0a48e8223ea5ae426e777f117767cfaea62b639e05d958','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(25,26,'36b2d19ad10a4267de4e687dad974dc8401ef571d399d6ff6f9f11e8f35afbd2','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(26,17,'9c4846ab45220d8a2cd299a80f87ae88433096adf13c91572b1390c6379871e4','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(27,28,'e8521a324b11f242ebb147027c357ef55888535fd65c03946561abac25efbeb5','2027-01-08 12:00:42.000000',NULL);
INSERT INTO "codes" VALUES(28,29,'826ebbe9782772140306ef838725da9ede2f1716461989a3665b642a489af6a9','2027-01-08 12:00:42.000000',NULL);
INSERT INTO "codes" VALUES(29,27,'b35679452ccfa6d4631de60281a606f0143adc8fcfcc1fbf518f4c6dcccb27ce','2027-01-08 12:00:42.000000',NULL);
INSERT INTO "codes" VALUES(30,31,'4f10a23965e7201097df81952172361358fad6d2d0522979078ea6f6c4c2129c','2027-01-08 12:00:56.000000',NULL);
INSERT INTO "codes" VALUES(31,32,'c0f5691f22e97aaa0feaedfea0bf272d4e7a805fdb5c7e7362c43297cdef8d2e','2027-01-08 12:00:56.000000',NULL);
INSERT INTO "codes" VALUES(32,30,'df96a7e3739cdb376d266ef6a382bc7e20e7184f09a17476d63a09d9cf872fb7','2027-01-08 12:00:56.000000',NULL);
CREATE TABLE enclosures (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	data BLOB, 
	description TEXT NOT NULL, 
	turn_id INTEGER, 
	viewer TEXT, 
	filing JSON, 
	mail_id INTEGER, 
	CONSTRAINT pk_enclosures PRIMARY KEY (id), 
	CONSTRAINT fk_enclosures_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_enclosures_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "enclosures" VALUES(1,'standard-before-Fall-1901.png','image/png',X'','',2,NULL,NULL,NULL);
INSERT INTO "enclosures" VALUES(2,'priority-before-Fall-1901.png','image/png',X'','',4,NULL,NULL,NULL);
INSERT INTO "enclosures" VALUES(3,'holocaust-before-Fall-1950.png','image/png',X'','',6,NULL,NULL,NULL);
INSERT INTO "enclosures" VALUES(4,'nuclear-before-Turn-2.png','image/png',X'','',8,NULL,NULL,NULL);
INSERT INTO "enclosures" VALUES(5,'match-before-Move-2.png','image/png',X'','',10,NULL,NULL,NULL);
INSERT INTO "enclosures" VALUES(6,'match-before-Move-3.png','image/png',X'','',11,NULL,NULL,NULL);
CREATE TABLE enlistments (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	wish VARCHAR(24) NOT NULL, 
	preferences JSON NOT NULL, 
	placed BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	until DATETIME, 
	CONSTRAINT pk_enlistments PRIMARY KEY (id), 
	CONSTRAINT fk_enlistments_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE entries (
	id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	standby BOOLEAN NOT NULL, 
	family TEXT NOT NULL, 
	locality TEXT NOT NULL, 
	withdrawn_at DATETIME, 
	CONSTRAINT pk_entries PRIMARY KEY (id), 
	CONSTRAINT fk_entries_person_id FOREIGN KEY(person_id) REFERENCES persons (id), 
	CONSTRAINT fk_entries_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT uq_entries_tournament_id_number UNIQUE (tournament_id, number)
);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES(1,1,'2027-01-08 12:00:00.000000','The game started.');
INSERT INTO "events" VALUES(2,1,'2027-01-08 12:00:07.000000','Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).');
INSERT INTO "events" VALUES(3,1,'2027-01-08 12:00:07.000000','Spring 1901 was played, with no orders from France, Germany, Italy, Austria, Russia and Turkey.');
INSERT INTO "events" VALUES(4,2,'2027-01-08 12:00:14.000000','The game started.');
INSERT INTO "events" VALUES(5,2,'2027-01-08 12:00:21.000000','Spring 1901 was played, with no orders from France, Germany, Italy, Austria, Russia and Turkey.');
INSERT INTO "events" VALUES(6,3,'2027-01-08 12:00:28.000000','The game started.');
INSERT INTO "events" VALUES(7,3,'2027-01-08 12:00:35.000000','Spring 1950 was played, with no orders from USA, South America, Western Europe, UAS, Russia, China, Japan and Australia.');
INSERT INTO "events" VALUES(8,4,'2027-01-08 12:00:42.000000','The game started.');
INSERT INTO "events" VALUES(9,4,'2027-01-08 12:00:49.000000','Turn 1 was played, with no orders from Peru.');
INSERT INTO "events" VALUES(10,5,'2027-01-08 12:00:56.000000','The game started.');
INSERT INTO "events" VALUES(11,5,'2027-01-08 12:01:00.000000','Move 1 was played.');
INSERT INTO "events" VALUES(12,5,'2027-01-08 12:01:06.000000','Move 2 was played.');
CREATE TABLE games (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	rules JSON NOT NULL, 
	options JSON NOT NULL, 
	position TEXT, 
	created_at DATETIME NOT NULL, 
	status VARCHAR(24) NOT NULL, 
	deadline DATETIME, 
	remind_at DATETIME, 
	ready_at DATETIME, 
	in_grace BOOLEAN NOT NULL, 
	paused_at DATETIME, 
	unannounced_since DATETIME, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_variant FOREIGN KEY(variant) REFERENCES variants (digest), 
	CONSTRAINT uq_games_key UNIQUE ("key")
);
INSERT INTO "games" VALUES(1,'standard','standard','2236e7056793b4a80231a203cc32764323b8fef91d3cbf4d973d1786f2971d0e','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "neutral", "standbys": false, "disorder_after": 2, "perpetual": true, "press": "grey", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "uk", "separation": 2, "last_year": 0, "neutral_orders": {}}',NULL,'2027-01-08 12:00:00.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(2,'priority','priority','f3ea03dacc18176008fcbb2c3059ba45064180fa2a6cc76ecdecdaea7ac651b1','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}, "time_limit": 10, "by_lot": false, "lenient": false, "earliest": false, "baltic": false}',NULL,'2027-01-08 12:00:14.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(3,'holocaust','holocaust','92a5fdf6e13a867223dc466e2cb056f6b46e389656a354fa2549c00aac80fbbd','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}',NULL,'2027-01-08 12:00:28.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(4,'nuclear','nuclear','29211cde81fdbca58906c468f30eb200bd6e73dc4ffe70e0164254de7cf128c6','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"population": 40, "populations": {}, "minors": 20, "round_up": false}',NULL,'2027-01-08 12:00:42.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(5,'match','match','b8ceb6bbe6516208636ae3919de60486088403a5d3e687e04c1695d7cbb98807','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}',NULL,'2027-01-08 12:00:56.000000','RUNNING','2027-01-11 12:01:06.000000','2027-01-10 12:01:06.000000',NULL,0,NULL,NULL);
CREATE TABLE holdups (
	turn_id INTEGER NOT NULL, 
	mail_id INTEGER NOT NULL, 
	CONSTRAINT pk_holdups PRIMARY KEY (turn_id, mail_id), 
	CONSTRAINT fk_holdups_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_holdups_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
CREATE TABLE imported_games (
	"key" TEXT NOT NULL, 
	record JSON NOT NULL, 
	persons JSON NOT NULL, 
	CONSTRAINT pk_imported_games PRIMARY KEY ("key")
);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	junk BOOLEAN NOT NULL, 
	size INTEGER NOT NULL, 
	raw BLOB, 
	fate VARCHAR(24) NOT NULL, 
	sender TEXT, 
	text TEXT, 
	wrong_code BOOLEAN NOT NULL, 
	fault TEXT, 
	CONSTRAINT pk_inbox PRIMARY KEY (id), 
	CONSTRAINT uq_inbox_digest UNIQUE (digest)
);
INSERT INTO "inbox" VALUES(1,'04d2f1bddb5056cee1911b07fd83fd0469d6d74cc4bbcd67d6b008c598c15093','2027-01-08 12:00:02.000000','2027-01-08 12:00:04.000000',0,434,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Lvp-Cly
F Edi-Nth
F Lon-Eng
Retreat to an enemy centre if possible, else towards home',0,NULL);
INSERT INTO "inbox" VALUES(2,'5371880d5ad6aed3d887aab7bd86915a27570ce5a894adca92315b9ea7aaa245','2027-01-08 12:00:05.000000','2027-01-08 12:00:07.000000',0,314,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(3,'6064f82e23e10a5b908ab859b599cfe5552f329477d1d35b59eeb3f96cb65eb1','2027-01-08 12:00:08.000000','2027-01-08 12:00:10.000000',0,462,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Cly-Edi
F Eng-Bel
F Nth-Hol
Retreat to an enemy centre if possible, else towards home
Build F Edi, F Lon, A Lvp',0,NULL);
INSERT INTO "inbox" VALUES(4,'e2d6392cec7bdb68fbc5b8f50428d96222ddb7e38e3f586f17664672fde3ecec','2027-01-08 12:00:11.000000','2027-01-08 12:00:13.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(5,'cbc109fa6a75d7dd16e0b4d58d7ae29150ac2b8b9a36e49e7fe402554c672dd9','2027-01-08 12:00:16.000000','2027-01-08 12:00:18.000000',0,375,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Lvp-Cly
F Edi-Nth
F Lon-Eng',0,NULL);
INSERT INTO "inbox" VALUES(6,'9f2bceffd1c28807349399a215c83595f6213bcca26498081ac1d8241f2387df','2027-01-08 12:00:19.000000','2027-01-08 12:00:21.000000',0,314,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(7,'47ad6fc8364091332039b95828a357d669181eda49c8f1707da2dfdb2b93885a','2027-01-08 12:00:22.000000','2027-01-08 12:00:24.000000',0,376,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Cly-Edi
F Eng-Bel
F Nth-Den',0,NULL);
INSERT INTO "inbox" VALUES(8,'d672788c94b81e717cbc38b74e2ece71c21011b186d3765d657e3fcd4f570878','2027-01-08 12:00:25.000000','2027-01-08 12:00:27.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(9,'97a46244b727309e21c24c19d5ff3d817f4d77f58c5012ab6ae980ed8b532904','2027-01-08 12:00:30.000000','2027-01-08 12:00:32.000000',0,376,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Canada.
ENDPRESS
A NWT-Ala
F B.Col-GoA
F Que-Lab',0,NULL);
INSERT INTO "inbox" VALUES(10,'dc2534990f34cd33fc2c5e90e1e2a9dec86acac045da5fe0b23eca4e6c0d3b8c','2027-01-08 12:00:33.000000','2027-01-08 12:00:35.000000',0,314,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(11,'b859c2e3a03f7f78467dddfde1b4efd58a84b03b6611c5d556446d7239250a8a','2027-01-08 12:00:36.000000','2027-01-08 12:00:38.000000',0,386,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Canada.
ENDPRESS
A Ala S F GoA-B.Col
F GoA-B.Col
F Lab-Gre',0,NULL);
INSERT INTO "inbox" VALUES(12,'3a39c6c20719545ea552b8a24e71ab123591a4c7e267e583b7d2b23886881498','2027-01-08 12:00:39.000000','2027-01-08 12:00:41.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(13,'1a7819c14b43e0058a81aa66012fe174214c9fb1d891cd744988328f7b69cbd9','2027-01-08 12:00:44.000000','2027-01-08 12:00:46.000000',0,428,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Nigeria.
ENDPRESS
BUILD 5 missiles, 4 anti-missiles
GIVE $10 TO Andorra
SPY ON Peru, Andorra, Bhutan',0,NULL);
INSERT INTO "inbox" VALUES(14,'bda7b6e315a170f2be888b1e353c65c71f535f7f451db62eee393e470fcb16d2','2027-01-08 12:00:47.000000','2027-01-08 12:00:49.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(15,'898e1fa6bac1a2afeccc3d9bdf3e2871d8baa0a95fd4b1583a6506b213a119a9','2027-01-08 12:00:50.000000','2027-01-08 12:00:52.000000',0,428,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Nigeria.
ENDPRESS
BUILD 5 missiles, 4 anti-missiles
GIVE $10 TO Andorra
SPY ON Peru, Andorra, Bhutan',0,NULL);
INSERT INTO "inbox" VALUES(16,'0c57f1a98cd65c4a019dcee9c4a56b0dc8dab5c20109650ba95590bfb4134150','2027-01-08 12:00:53.000000','2027-01-08 12:00:55.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(17,'d700d14f4193ca095b7a4b757276ce4319ae5ea54c1229f4041f2081e92052b8','2027-01-08 12:00:58.000000','2027-01-08 12:01:00.000000',0,423,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Axis.
ENDPRESS
21st Panzer moves to the coast road and attacks.
ROLL 1d6 attack on Tobruk
OVER',0,NULL);
INSERT INTO "inbox" VALUES(18,'b79b31a45b04bb09336a1418f855dea29aa7e492326dbe23991ce28a19bfc4d9','2027-01-08 12:01:01.000000','2027-01-08 12:01:03.000000',0,311,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(19,'2a485b38946e3c29a5d12a8243e8d21880eec2ef0f1490dbc18da615574c6c5b','2027-01-08 12:01:04.000000','2027-01-08 12:01:06.000000',0,423,NULL,'HANDLED','standby+1@example.test','Orders

CODE [code]
PRESS
Hello from Allies.
ENDPRESS
21st Panzer moves to the coast road and attacks.
ROLL 1d6 attack on Tobruk
OVER',0,NULL);
INSERT INTO "inbox" VALUES(20,'33a0f33df5b2e83a03bf7451c0a0b7d1865533b70f8e7ad08becb143a12d4cd1','2027-01-08 12:01:07.000000','2027-01-08 12:01:09.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(21,'8b9a39167ab27d3a161a6f9ed073380bccde01c6db46cf83a164511498ed45cc','2027-01-08 12:01:10.000000','2027-01-08 12:01:12.000000',0,284,NULL,'HANDLED','stranger@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(22,'c6ea9db68b06a7cef49127dc9fc5dc3b7e3efa6c7517f9bf7f1ecb63b38ea9df','2027-01-08 12:01:13.000000','2027-01-08 12:01:15.000000',0,357,NULL,'HANDLED','stranger@example.test',NULL,0,NULL);
CREATE TABLE issues (
	number INTEGER NOT NULL, 
	sheet_id INTEGER NOT NULL, 
	published_at DATETIME NOT NULL, 
	CONSTRAINT pk_issues PRIMARY KEY (number), 
	CONSTRAINT fk_issues_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id)
);
INSERT INTO "issues" VALUES(1,1,'2027-01-08 12:01:16.000000');
CREATE TABLE letters (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	role_id INTEGER NOT NULL, 
	recipients JSON, 
	text TEXT NOT NULL, 
	signed BOOLEAN NOT NULL, 
	dateline TEXT, 
	blind BOOLEAN NOT NULL, 
	is_statement BOOLEAN NOT NULL, 
	sent_at DATETIME, 
	printed_in INTEGER, 
	CONSTRAINT pk_letters PRIMARY KEY (id), 
	CONSTRAINT fk_letters_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_letters_printed_in FOREIGN KEY(printed_in) REFERENCES turns (id), 
	CONSTRAINT fk_letters_role_id FOREIGN KEY(role_id) REFERENCES roles (id)
);
INSERT INTO "letters" VALUES(1,1,2,NULL,'Hello from England.',1,NULL,0,0,'2027-01-08 12:00:04.000000',1);
INSERT INTO "letters" VALUES(2,1,2,NULL,'Hello from England.',1,NULL,0,0,'2027-01-08 12:00:10.000000',NULL);
INSERT INTO "letters" VALUES(3,2,10,NULL,'Hello from England.',1,NULL,0,0,'2027-01-08 12:00:18.000000',3);
INSERT INTO "letters" VALUES(4,2,10,NULL,'Hello from England.',1,NULL,0,0,'2027-01-08 12:00:24.000000',NULL);
INSERT INTO "letters" VALUES(5,3,18,NULL,'Hello from Canada.',1,NULL,0,0,'2027-01-08 12:00:32.000000',5);
INSERT INTO "letters" VALUES(6,3,18,NULL,'Hello from Canada.',1,NULL,0,0,'2027-01-08 12:00:38.000000',NULL);
INSERT INTO "letters" VALUES(7,4,28,NULL,'Hello from Nigeria.',1,NULL,0,0,'2027-01-08 12:00:46.000000',7);
INSERT INTO "letters" VALUES(8,4,28,NULL,'Hello from Nigeria.',1,NULL,0,0,'2027-01-08 12:00:52.000000',NULL);
INSERT INTO "letters" VALUES(9,5,31,NULL,'Hello from Axis.',1,NULL,0,0,'2027-01-08 12:01:00.000000',9);
INSERT INTO "letters" VALUES(10,5,32,NULL,'Hello from Allies.',1,NULL,0,0,'2027-01-08 12:01:06.000000',10);
CREATE TABLE misses (
	id INTEGER NOT NULL, 
	turn_id INTEGER NOT NULL, 
	role_id INTEGER NOT NULL, 
	excused_at DATETIME, 
	voided_at DATETIME, 
	CONSTRAINT pk_misses PRIMARY KEY (id), 
	CONSTRAINT fk_misses_role_id FOREIGN KEY(role_id) REFERENCES roles (id), 
	CONSTRAINT fk_misses_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "misses" VALUES(1,1,3,NULL,NULL);
INSERT INTO "misses" VALUES(2,1,4,NULL,NULL);
INSERT INTO "misses" VALUES(3,1,5,NULL,NULL);
INSERT INTO "misses" VALUES(4,1,6,NULL,NULL);
INSERT INTO "misses" VALUES(5,1,7,NULL,NULL);
INSERT INTO "misses" VALUES(6,1,8,NULL,NULL);
INSERT INTO "misses" VALUES(7,3,11,NULL,NULL);
INSERT INTO "misses" VALUES(8,3,12,NULL,NULL);
INSERT INTO "misses" VALUES(9,3,13,NULL,NULL);
INSERT INTO "misses" VALUES(10,3,14,NULL,NULL);
INSERT INTO "misses" VALUES(11,3,15,NULL,NULL);
INSERT INTO "misses" VALUES(12,3,16,NULL,NULL);
INSERT INTO "misses" VALUES(13,5,19,NULL,NULL);
INSERT INTO "misses" VALUES(14,5,20,NULL,NULL);
INSERT INTO "misses" VALUES(15,5,21,NULL,NULL);
INSERT INTO "misses" VALUES(16,5,22,NULL,NULL);
INSERT INTO "misses" VALUES(17,5,23,NULL,NULL);
INSERT INTO "misses" VALUES(18,5,24,NULL,NULL);
INSERT INTO "misses" VALUES(19,5,25,NULL,NULL);
INSERT INTO "misses" VALUES(20,5,26,NULL,NULL);
INSERT INTO "misses" VALUES(21,7,29,NULL,NULL);
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	reference TEXT NOT NULL, 
	kind VARCHAR(24) NOT NULL, 
	rank INTEGER NOT NULL, 
	recipient TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	body TEXT NOT NULL, 
	sheet_id INTEGER, 
	enclosures JSON, 
	list_name TEXT, 
	in_reply_to TEXT, 
	role_id INTEGER, 
	turn_id INTEGER, 
	mail_id INTEGER, 
	letter_id INTEGER, 
	progress VARCHAR(24) NOT NULL, 
	queued_at DATETIME NOT NULL, 
	not_before DATETIME NOT NULL, 
	claimed_until DATETIME, 
	deferrals INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	tried_at DATETIME, 
	sent_at DATETIME, 
	problem TEXT, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_letter_id FOREIGN KEY(letter_id) REFERENCES letters (id), 
	CONSTRAINT fk_outbox_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_outbox_role_id FOREIGN KEY(role_id) REFERENCES roles (id), 
	CONSTRAINT fk_outbox_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id), 
	CONSTRAINT fk_outbox_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id), 
	CONSTRAINT uq_outbox_reference UNIQUE (reference)
);
INSERT INTO "outbox" VALUES(1,'GMGNY-P6XD5','WELCOME',0,'standby+0@example.test','[standard] Spring 1901: welcome, you are England','Welcome to standard, a game of Diplomacy by mail. You play England, and I am the judge.

Send orders for your 3 units: A Lvp, F Edi, F Lon. With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO France
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,2,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(2,'LDULX-CMY7T','WELCOME',0,'standby+1@example.test','[standard] Spring 1901: welcome, you are France','Welcome to standard, a game of Diplomacy by mail. You play France, and I am the judge.

Send orders for your 3 units: A Mar, A Par, F Bre. With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mar-Spa
  A Par-Bur
  F Bre-Eng
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,3,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(3,'VFHNT-LPMFW','WELCOME',0,'standby+2@example.test','[standard] Spring 1901: welcome, you are Germany','Welcome to standard, a game of Diplomacy by mail. You play Germany, and I am the judge.

Send orders for your 3 units: A Ber, A Mun, F Kie. With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Ber-Sil
  A Mun-Bur
  F Kie-Den
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,4,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(4,'3288H-LUEGW','WELCOME',0,'standby+3@example.test','[standard] Spring 1901: welcome, you are Italy','Welcome to standard, a game of Diplomacy by mail. You play Italy, and I am the judge.

Send orders for your 3 units: A Rom, A Ven, F Nap. With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Rom-Apu
  A Ven-Pie
  F Nap-Ion
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,5,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(5,'ARMC3-KP2DZ','WELCOME',0,'standby+4@example.test','[standard] Spring 1901: welcome, you are Austria','Welcome to standard, a game of Diplomacy by mail. You play Austria, and I am the judge.

Send orders for your 3 units: A Bud, A Vie, F Tri. With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Bud-Rum
  A Vie-Gal
  F Tri-Alb
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,6,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(6,'5BYU9-4Z8EL','WELCOME',0,'standby+5@example.test','[standard] Spring 1901: welcome, you are Russia','Welcome to standard, a game of Diplomacy by mail. You play Russia, and I am the judge.

Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mos-Ukr
  A War-Gal
  F Sev-Rum
  F StP(sc)-Bot
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,7,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(7,'EMBWP-RFMJA','WELCOME',0,'standby+6@example.test','[standard] Spring 1901: welcome, you are Turkey','Welcome to standard, a game of Diplomacy by mail. You play Turkey, and I am the judge.

Send orders for your 3 units: A Con, A Smy, F Ank. With them, say where each unit retreats if it is dislodged. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Con-Bul
  A Smy-Arm
  F Ank-Bla
  Retreat to an enemy centre if possible, else towards home

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,8,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(8,'BJ4WL-M3TKC','WELCOME',0,'gm@example.test','[standard] Spring 1901: welcome, you are the GM','You are the GM of standard, a game of Diplomacy by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I take the orders, play each turn at its deadline and mail the results. A player who has sent no orders by then misses the turn (NMR).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write commands, each on a line of its own:

  STATUS shows who has ordered.
  EXTEND 2 days puts the deadline back.
  PROCESS plays the turn at once.
  RULES shows the house rules, and SET changes one.
  HELP lists them all.

The players:

  England: standby+0@example.test
  France: standby+1@example.test
  Germany: standby+2@example.test
  Italy: standby+3@example.test
  Austria: standby+4@example.test
  Russia: standby+5@example.test
  Turkey: standby+6@example.test
',NULL,NULL,NULL,NULL,1,1,NULL,NULL,'SENT','2027-01-08 12:00:00.000000','2027-01-08 12:00:00.000000',NULL,0,0,'2027-01-08 12:00:01.000000','2027-01-08 12:00:01.000000',NULL);
INSERT INTO "outbox" VALUES(9,'BNNED-MPHRP','RECEIPT',1,'standby+0@example.test','[standard] Spring 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Spring 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

Spring 1901 moves
  A Lvp-Cly    Army Liverpool to Clyde
  F Edi-Nth    Fleet Edinburgh to North Sea
  F Lon-Eng    Fleet London to English Channel

Spring 1901 retreats, best first
  Any unit    retreats to another power''s centre
  Any unit    retreats to the place nearest your home centres
',NULL,NULL,NULL,'<179819207516.20637.4748185018596198445@example.test>',2,1,1,NULL,'SENT','2027-01-08 12:00:04.000000','2027-01-08 12:00:04.000000',NULL,0,0,'2027-01-08 12:00:04.000000','2027-01-08 12:00:04.000000',NULL);
INSERT INTO "outbox" VALUES(10,'VTJ9X-J2LTU','RESULTS',0,'standby+0@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Cly, F Eng, F Nth. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,2,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(11,'7SQR9-7VPF6','RESULTS',0,'standby+1@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Pic, A Spa, F MAO. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,3,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(12,'AGNUX-83V3B','RESULTS',0,'standby+2@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Kie, A Ruh, F Den. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,4,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(13,'XS54P-M9EG3','RESULTS',0,'standby+3@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Apu, A Ven, F Ion. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,5,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(14,'58FGK-ALEWZ','RESULTS',0,'standby+4@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ser, A Tri, F Alb. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,6,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(15,'N5W82-NTMCD','RESULTS',0,'standby+5@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Ukr, A War, F Bot, F Rum. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,7,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(16,'SK3AX-EZQTX','RESULTS',0,'standby+6@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Bul, A Smy, F Con. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[1]',NULL,NULL,8,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(17,'UFE3V-BY2MN','RESULTS',0,'gm@example.test','[standard] Spring 1901 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

No orders were on file for France, Germany, Italy, Austria, Russia and Turkey.

To play the turn again, send your code and:

  ROLLBACK
  ORDERS FOR France
  (the orders)
  PROCESS

Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).

[Picture: standard-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
',NULL,'[1]',NULL,NULL,1,2,NULL,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(18,'GR67J-DZ8VA','RECEIPT',1,'gm@example.test','[standard] Fall 1901: the last turn has been played','Spring 1901 has been played, and everyone is sent the results. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819207615.20637.12760541982469316053@example.test>',1,2,2,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(19,'TQWJW-TAVER','RECEIPT',1,'standby+0@example.test','[standard] Fall 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Fall 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

Fall 1901 moves
  A Cly-Edi    Army Clyde to Edinburgh
  F Eng-Bel    Fleet English Channel to Belgium
  F Nth-Hol    Fleet North Sea to Holland

Fall 1901 retreats, best first
  Any unit    retreats to another power''s centre
  Any unit    retreats to the place nearest your home centres

Winter 1901 builds and removals, best first
  Build F Edi    Build Fleet Edinburgh
  Build F Lon    Build Fleet London
  Build A Lvp    Build Army Liverpool
  NO REMOVALS listed: if any fall due, the units farthest out go
',NULL,NULL,NULL,'<179819207657.20637.10030642407151543644@example.test>',2,2,3,NULL,'SENT','2027-01-08 12:00:10.000000','2027-01-08 12:00:10.000000',NULL,0,0,'2027-01-08 12:00:10.000000','2027-01-08 12:00:10.000000',NULL);
INSERT INTO "outbox" VALUES(20,'D2DQY-LU4BE','RECEIPT',1,'gm@example.test','[standard] Fall 1901: your scorecard','The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

England: 3 of 3 orders, received Friday 8 January 2027, 12:00 UTC
  standby+0@example.test
France: NO ORDERS
  standby+1@example.test
  1 miss (NMR): Spring 1901
Germany: NO ORDERS
  standby+2@example.test
  1 miss (NMR): Spring 1901
Italy: NO ORDERS
  standby+3@example.test
  1 miss (NMR): Spring 1901
Austria: NO ORDERS
  standby+4@example.test
  1 miss (NMR): Spring 1901
Russia: NO ORDERS
  standby+5@example.test
  1 miss (NMR): Spring 1901
Turkey: NO ORDERS
  standby+6@example.test
  1 miss (NMR): Spring 1901

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:00: Neutral orders were played for France, Germany, Italy, Austria, Russia and Turkey (NMR).
2027-01-08 12:00: Spring 1901 was played, with no orders from France, Germany, Italy, Austria, Russia and Turkey.
',NULL,NULL,NULL,'<179819207673.20637.8560614077434459436@example.test>',1,2,4,NULL,'SENT','2027-01-08 12:00:13.000000','2027-01-08 12:00:13.000000',NULL,0,0,'2027-01-08 12:00:13.000000','2027-01-08 12:00:13.000000',NULL);
INSERT INTO "outbox" VALUES(21,'ZAW2S-CHGH3','WELCOME',0,'standby+0@example.test','[priority] Spring 1901: welcome, you are England','Welcome to priority, a game of Priority Diplomacy by mail. You play England, and I am the judge.

Send orders for your 3 units: A Lvp, F Edi, F Lon. With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: Lon, Edi, Lvp, Cly, Wal and Yor. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to England:

  1. Keep the borders (1 point): hold Lon, Edi, Lvp, Cly, Wal and Yor.
  2. Keep Germany from the North Sea (1 point): never let Germany hold Nth, Ska, Eng or Nwg.
  3. Continental foothold (1 point): have an army on the Continent, with a line home through spaces that no other power holds.
  4. Atlantic (2 points): never let any power but a partner that you name hold MAO, NAO, Nwg, Nth or Eng.
  5. Inhibit France (2 points): never let France hold anything outside its home and Lyo, Spa and Bel.
  6. Inhibit Germany (2 points): never let Germany hold anything outside its home and Bal, Hel and Den.
  7. Inhibit Russia (2 points): never let Russia hold anything outside its home and Bot, Bar and Rum.
  8. Conquer Germany (4 points; includes 2 and 6): leave Germany no units, and hold Ber, two thirds of its home centres and two thirds of its other provinces.
  9. Mediterranean gateway (4 points): hold Por, Spa, MAO, Naf and Wes.
 10. Protect all minors (5 points): let nobody hold Nwy, Swe, Den, Hol, Bel, Spa, Por, Naf, Tun, Ser, Rum, Bul, Gre or Alb, except that you may take them back from others if you build no units for them.
 11. Conquer France (5 points; includes 5): leave France no units, and hold Par, two thirds of its home centres and two thirds of its other provinces.
 12. Conquer Russia (5 points; includes 7): leave Russia no units, and hold StP, two thirds of its home centres and two thirds of its other provinces.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.
Name a partner with a line such as "PARTNER Russia".

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO France
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,10,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(22,'MMEAN-RSEYS','WELCOME',0,'standby+1@example.test','[priority] Spring 1901: welcome, you are France','Welcome to priority, a game of Priority Diplomacy by mail. You play France, and I am the judge.

Send orders for your 3 units: A Mar, A Par, F Bre. With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mar-Spa
  A Par-Bur
  F Bre-Eng

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: Par, Bre, Mar, Bur, Gas and Pic. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to France:

  1. Keep the borders (1 point): hold Par, Bre, Mar, Bur, Gas and Pic.
  2. Atlantic traffic (1 point): hold MAO.
  3. Protect Iberia (1 point): let nobody hold Spa or Por, except that you may take them back from others if you build no units for them.
  4. Protect the Low Countries (2 points): let nobody hold Bel or Hol, except that you may take them back from others if you build no units for them.
  5. Inhibit Germany (2 points): never let Germany hold anything outside its home and Bal, Hel and Den.
  6. Inhibit Italy (2 points): never let Italy hold anything outside its home and Ion, Tys and Tun.
  7. Inhibit England (2 points): never let England hold anything outside its home and Nth, Eng, Nwg, NAO, Iri and Nwy.
  8. Mediterranean (3 points): hold Wes, Lyo, Ion, Tun and Spa.
  9. Papal control (3 points): hold Pie, Tus and Rom.
 10. Greater France (4 points; includes 4 and 9): hold Hol, Bel, Ruh, Pie and Spa.
 11. Conquer Italy (4 points; includes 6): leave Italy no units, and hold Rom, two thirds of its home centres and two thirds of its other provinces.
 12. Conquer Germany (5 points; includes 5): leave Germany no units, and hold Ber, two thirds of its home centres and two thirds of its other provinces.
 13. Conquer England (5 points; includes 7): leave England no units, and hold Lon, two thirds of its home centres and two thirds of its other provinces.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,11,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(23,'KN9DG-36K6G','WELCOME',0,'standby+2@example.test','[priority] Spring 1901: welcome, you are Germany','Welcome to priority, a game of Priority Diplomacy by mail. You play Germany, and I am the judge.

Send orders for your 3 units: A Ber, A Mun, F Kie. With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Ber-Sil
  A Mun-Bur
  F Kie-Den

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: Ber, Kie, Mun, Pru, Ruh and Sil. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to Germany:

  1. Keep the borders (1 point): hold Ber, Kie, Mun, Pru, Ruh and Sil.
  2. Inhibit Russia (2 points): never let Russia hold anything outside its home and Bot, Bar and Rum.
  3. Atlantic route (3 points): have a fleet in MAO, or one with a way there through spaces that no other power holds.
  4. Pan-German union (3 points): hold Boh, Vie, Tyr and Tri.
  5. Inhibit England (3 points): never let England hold anything outside its home and Nth, Eng, Nwg, NAO, Iri and Nwy.
  6. Inhibit France (3 points): never let France hold anything outside its home and Lyo, Spa and Bel.
  7. Greater Germany (all that borders it) (3 points; includes 4): hold Hol, Bel, Bur, Tyr, Boh, Gal, War, Lvn, Den, Bal and Hel.
  8. Protect Scandinavia (3 points): let nobody hold Nwy, Swe or Den, except that you may take them back from others if you build no units for them.
  9. Orient Express (4 points): hold an unbroken chain of land from Ber to Con.
 10. Holy Roman Empire (4 points; includes 4 and 7): hold Bur, Tyr, Vie, Boh, Tri, Ven, Pie, Tus, Rom and Mar.
 11. Conquer France (5 points; includes 6): leave France no units, and hold Par, two thirds of its home centres and two thirds of its other provinces.
 12. Conquer Russia (5 points; includes 2): leave Russia no units, and hold StP, two thirds of its home centres and two thirds of its other provinces.
 13. Conquer England (5 points; includes 5): leave England no units, and hold Lon, two thirds of its home centres and two thirds of its other provinces.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,12,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(24,'CX3UM-X4965','WELCOME',0,'standby+3@example.test','[priority] Spring 1901: welcome, you are Italy','Welcome to priority, a game of Priority Diplomacy by mail. You play Italy, and I am the judge.

Send orders for your 3 units: A Rom, A Ven, F Nap. With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Rom-Apu
  A Ven-Pie
  F Nap-Ion

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: Rom, Nap, Ven, Apu, Pie and Tus. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to Italy:

  1. Keep the borders (1 point): hold Rom, Nap, Ven, Apu, Pie and Tus.
  2. Balkan foothold (2 points): have an army in Ser, Rum, Bul, Gre or Alb, with a line home through spaces that no other power holds.
  3. Mediterranean (2 points): hold Ion, Tun, Gre, Naf and Wes.
  4. Inhibit Austria (2 points): never let Austria hold anything outside its home.
  5. Keep France from the Mediterranean (3 points): never let France hold Wes, Lyo, Tys, Ion, Adr, Aeg, Eas, Spa, Pie, Tus, Rom, Nap, Apu, Ven, Tri, Alb, Gre, Bul, Con, Smy, Syr, Tun or Naf.
  6. Inhibit Turkey (3 points): never let Turkey hold anything outside its home and Eas, Aeg and Bul.
  7. Catholic empire (3 points): hold Spa and Por.
  8. Conquer Austria (4 points; includes 4): leave Austria no units, and hold Vie, two thirds of its home centres and two thirds of its other provinces.
  9. Inhibit France (4 points; includes 5): never let France hold anything outside its home and Lyo, Spa and Bel.
 10. Conquer Turkey (5 points; includes 6): leave Turkey no units, and hold Con, two thirds of its home centres and two thirds of its other provinces.
 11. Conquer France (5 points; includes 5 and 9): leave France no units, and hold Par, two thirds of its home centres and two thirds of its other provinces.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,13,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(25,'8PELW-326AU','WELCOME',0,'standby+4@example.test','[priority] Spring 1901: welcome, you are Austria','Welcome to priority, a game of Priority Diplomacy by mail. You play Austria, and I am the judge.

Send orders for your 3 units: A Bud, A Vie, F Tri. With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Bud-Rum
  A Vie-Gal
  F Tri-Alb

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: Vie, Bud, Tri, Boh, Gal and Tyr. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to Austria:

  1. Keep the borders (1 point): hold Vie, Bud, Tri, Boh, Gal and Tyr.
  2. Inhibit Turkey (2 points): never let Turkey hold anything outside its home and Eas, Aeg and Bul.
  3. Inhibit Italy (2 points): never let Italy hold anything outside its home and Ion, Tys and Tun.
  4. Inhibit Russia (3 points): never let Russia hold anything outside its home and Bot, Bar and Rum.
  5. Adriatic (3 points): hold Adr and Alb.
  6. Balkans (4 points): hold Ser, Gre, Rum and Bul.
  7. Conquer Italy (4 points; includes 3): leave Italy no units, and hold Rom, two thirds of its home centres and two thirds of its other provinces.
  8. Mediterranean (4 points; includes 5): hold Ion and Adr.
  9. Conquer Turkey (5 points; includes 2): leave Turkey no units, and hold Con, two thirds of its home centres and two thirds of its other provinces.
 10. Conquer Russia (5 points; includes 4): leave Russia no units, and hold StP, two thirds of its home centres and two thirds of its other provinces.
 11. The German order of 1815 (5 points): hold Mun, Ruh and Kie, and have Germany hold Ber, Pru and Sil.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,14,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(26,'FNLZP-MGQUH','WELCOME',0,'standby+5@example.test','[priority] Spring 1901: welcome, you are Russia','Welcome to priority, a game of Priority Diplomacy by mail. You play Russia, and I am the judge.

Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mos-Ukr
  A War-Gal
  F Sev-Rum
  F StP(sc)-Bot

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: StP, Mos, Sev, War, Fin, Lvn and Ukr. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to Russia:

  1. Keep the borders (1 point): hold StP, Mos, Sev, War, Fin, Lvn and Ukr.
  2. Inhibit Austria (2 points): never let Austria hold anything outside its home.
  3. Inhibit Germany (2 points): never let Germany hold anything outside its home and Bal, Hel and Den.
  4. Pan-Slav union (2 points): hold Ser and Rum.
  5. Black Sea (2 points): hold Bla.
  6. Protect the Balkans (3 points; includes 4): let nobody hold Ser, Rum, Bul, Gre or Alb, except that you may take them back from others if you build no units for them.
  7. Inhibit Turkey (3 points): never let Turkey hold anything outside its home and Eas, Aeg and Bul.
  8. Mediterranean route (4 points): let no other power hold Bla, Con, Bul or Aeg.
  9. Conquer Austria (4 points; includes 2): leave Austria no units, and hold Vie, two thirds of its home centres and two thirds of its other provinces.
 10. Conquer Germany (4 points; includes 3): leave Germany no units, and hold Ber, two thirds of its home centres and two thirds of its other provinces.
 11. Conquer Turkey (5 points; includes 5, 7 and 8): leave Turkey no units, and hold Con, two thirds of its home centres and two thirds of its other provinces.
 12. Baltic route (5 points): let no other power hold Bot, Bal or Ska, and let no other power hold Swe or let no other power hold Den.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,15,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(27,'WSU4Z-XJH7T','WELCOME',0,'standby+6@example.test','[priority] Spring 1901: welcome, you are Turkey','Welcome to priority, a game of Priority Diplomacy by mail. You play Turkey, and I am the judge.

Send orders for your 3 units: A Con, A Smy, F Ank. With them, file your secret objectives: a line MAIN and a line LIMITED, each with numbers from your list. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Con-Bul
  A Smy-Arm
  F Ank-Bla

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

This game is won by secret objectives, not by centres. Each Winter, after the adjustments, I tell you privately how yours stand; the last Winter decides. Nothing counts unless you hold all of your home provinces: Con, Ank, Smy, Arm and Syr. You hold land if you were the last to stand there after a Fall, and a sea while your fleet is in it.

The objectives open to Turkey:

  1. Keep the borders (1 point): hold Con, Ank, Smy, Arm and Syr.
  2. Eastern Mediterranean (1 point): hold Aeg, Eas and Gre.
  3. Inhibit Austria (2 points): never let Austria hold anything outside its home.
  4. Black Sea (2 points): hold Bla.
  5. Balkans (3 points): hold Ser, Rum, Bul, Gre and Alb.
  6. Inhibit Russia (3 points): never let Russia hold anything outside its home and Bot, Bar and Rum.
  7. Mediterranean (4 points): hold Ion.
  8. Conquer Austria (4 points): leave Austria no units, and hold Vie, two thirds of its home centres and two thirds of its other provinces.
  9. The old European empire (5 points; includes 4, 5 and 8): hold Sev, Bud, Rum, Ser, Alb, Gre, Bul and Tri.
 10. Conquer Italy (5 points): leave Italy no units, and hold Rom, two thirds of its home centres and two thirds of its other provinces.
 11. Conquer Russia (5 points; includes 6): leave Russia no units, and hold StP, two thirds of its home centres and two thirds of its other provinces.
 12. Gibraltar (5 points; includes 7): hold Ion, Wes, Naf, Spa, Tun, Aeg and Eas.
100. Status quo (6 points): no power, you included, ever holds anything outside its home and its sphere.

With your orders for Spring 1901, file a main objective and a different, limited one, like this: "MAIN 2+3" and "LIMITED 2", each on a line of its own. Numbers add up their points and must all be met. A number cannot be combined with one that it includes, nor 100 with any. If you file nothing you have MAIN 1. You may change them once, in Spring 1906, at half a point each.

The accomplished objective with most points wins, a main one before a limited one of equal value. If four powers choose 100, the game becomes standard Diplomacy.

With Fall orders, "NEUTRALISE" and a province gives up land that you hold and leave empty. From 1906 on, the game also ends in any year in which all survivors send "END GAME".

To write to another player, put your letter between two lines like these:

  PRESS TO England
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  England: A Lvp, F Edi, F Lon
  France: A Mar, A Par, F Bre
  Germany: A Ber, A Mun, F Kie
  Italy: A Rom, A Ven, F Nap
  Austria: A Bud, A Vie, F Tri
  Russia: A Mos, A War, F Sev, F StP(sc)
  Turkey: A Con, A Smy, F Ank

CENTRES
  England (3): Edi, Lon, Lvp
  France (3): Bre, Mar, Par
  Germany (3): Ber, Kie, Mun
  Italy (3): Nap, Rom, Ven
  Austria (3): Bud, Tri, Vie
  Russia (4): Mos, Sev, StP, War
  Turkey (3): Ank, Con, Smy
  Neutral (12): Bel, Bul, Den, Gre, Hol, Nwy, Por, Rum, Ser, Spa, Swe, Tun
',NULL,NULL,NULL,NULL,16,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(28,'GNJDV-HRKA6','WELCOME',0,'gm@example.test','[priority] Spring 1901: welcome, you are the GM','You are the GM of priority, a game of Priority Diplomacy by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I take the orders, play each turn at its deadline and mail the results. A player who has sent no orders by then misses the turn (NMR).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write commands, each on a line of its own:

  STATUS shows who has ordered.
  EXTEND 2 days puts the deadline back.
  PROCESS plays the turn at once.
  RULES shows the house rules, and SET changes one.
  HELP lists them all.

The players:

  England: standby+0@example.test
  France: standby+1@example.test
  Germany: standby+2@example.test
  Italy: standby+3@example.test
  Austria: standby+4@example.test
  Russia: standby+5@example.test
  Turkey: standby+6@example.test
',NULL,NULL,NULL,NULL,9,3,NULL,NULL,'SENT','2027-01-08 12:00:14.000000','2027-01-08 12:00:14.000000',NULL,0,0,'2027-01-08 12:00:15.000000','2027-01-08 12:00:15.000000',NULL);
INSERT INTO "outbox" VALUES(29,'CRSSN-CGW3C','RECEIPT',1,'standby+0@example.test','[priority] Spring 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Spring 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Lvp-Cly    Army Liverpool to Clyde
  F Edi-Nth    Fleet Edinburgh to North Sea
  F Lon-Eng    Fleet London to English Channel

  NO MAIN OBJECTIVE: you will have MAIN 1 unless you file one
',NULL,NULL,NULL,'<179819207747.20637.7631251124881377875@example.test>',10,3,5,NULL,'SENT','2027-01-08 12:00:18.000000','2027-01-08 12:00:18.000000',NULL,0,0,'2027-01-08 12:00:18.000000','2027-01-08 12:00:18.000000',NULL);
INSERT INTO "outbox" VALUES(30,'NCT6B-AUUPA','RESULTS',0,'standby+0@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Cly, F Eng, F Nth. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,10,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(31,'YQ58T-NCRHH','RESULTS',0,'standby+1@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Mar, A Par, F Bre. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,11,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(32,'ACV22-VNVJV','RESULTS',0,'standby+2@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ber, A Mun, F Kie. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,12,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(33,'BYAFK-HK4YT','RESULTS',0,'standby+3@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Rom, A Ven, F Nap. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,13,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(34,'HLPXP-5YMGW','RESULTS',0,'standby+4@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Bud, A Vie, F Tri. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,14,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(35,'HYK3Z-3K89D','RESULTS',0,'standby+5@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,15,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(36,'UABE3-F5HW2','RESULTS',0,'standby+6@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Con, A Smy, F Ank. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

YOUR OBJECTIVES (for your eyes only)
  MAIN 1 (1 point): Keep the borders
    It is first tested in Winter 1901.

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[2]',NULL,NULL,16,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(37,'R8YX3-TCC3D','RESULTS',0,'gm@example.test','[priority] Spring 1901 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

No orders were on file for France, Germany, Italy, Austria, Russia and Turkey.

To play the turn again, send your code and:

  ROLLBACK
  ORDERS FOR France
  (the orders)
  PROCESS

[Picture: priority-before-Fall-1901.png]

Results of Spring 1901

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

PRESS

England:
  Hello from England.

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
',NULL,'[2]',NULL,NULL,9,4,NULL,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(38,'V7Q7D-N9QXF','RECEIPT',1,'gm@example.test','[priority] Fall 1901: the last turn has been played','Spring 1901 has been played, and everyone is sent the results. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819207763.20637.14688232752725887942@example.test>',9,4,6,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(39,'WUX4T-QFJL8','RECEIPT',1,'standby+0@example.test','[priority] Fall 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Fall 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Cly-Edi    Army Clyde to Edinburgh
  F Eng-Bel    Fleet English Channel to Belgium
  F Nth-Den    Fleet North Sea to Denmark
',NULL,NULL,NULL,'<179819207793.20637.17392081885064088599@example.test>',10,4,7,NULL,'SENT','2027-01-08 12:00:24.000000','2027-01-08 12:00:24.000000',NULL,0,0,'2027-01-08 12:00:24.000000','2027-01-08 12:00:24.000000',NULL);
INSERT INTO "outbox" VALUES(40,'SC6ZU-ANJN8','RECEIPT',1,'gm@example.test','[priority] Fall 1901: your scorecard','The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

England: 3 of 3 orders, received Friday 8 January 2027, 12:00 UTC
  standby+0@example.test
France: NO ORDERS
  standby+1@example.test
  1 miss (NMR): Spring 1901
Germany: NO ORDERS
  standby+2@example.test
  1 miss (NMR): Spring 1901
Italy: NO ORDERS
  standby+3@example.test
  1 miss (NMR): Spring 1901
Austria: NO ORDERS
  standby+4@example.test
  1 miss (NMR): Spring 1901
Russia: NO ORDERS
  standby+5@example.test
  1 miss (NMR): Spring 1901
Turkey: NO ORDERS
  standby+6@example.test
  1 miss (NMR): Spring 1901

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:00: Spring 1901 was played, with no orders from France, Germany, Italy, Austria, Russia and Turkey.
',NULL,NULL,NULL,'<179819207802.20637.3764667401247674668@example.test>',9,4,8,NULL,'SENT','2027-01-08 12:00:27.000000','2027-01-08 12:00:27.000000',NULL,0,0,'2027-01-08 12:00:27.000000','2027-01-08 12:00:27.000000',NULL);
INSERT INTO "outbox" VALUES(41,'9QHFN-LFZ46','WELCOME',0,'standby+0@example.test','[holocaust] Spring 1950: welcome, you are Canada','Welcome to holocaust, a game of Holocaust by mail. You play Canada, and I am the judge.

Send orders for your 3 units: A NWT, F B.Col, F Que. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO USA
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,18,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(42,'MFSMD-BZ7RX','WELCOME',0,'standby+1@example.test','[holocaust] Spring 1950: welcome, you are USA','Welcome to holocaust, a game of Holocaust by mail. You play USA, and I am the judge.

Send orders for your 4 units: A Den, F Hou, F L.A., F Was. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Den-Alb
  F Hou-Mex(ec)
  F L.A.-NPO
  F Was-Flo

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,19,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(43,'S8HVV-47D4P','WELCOME',0,'standby+2@example.test','[holocaust] Spring 1950: welcome, you are South America','Welcome to holocaust, a game of Holocaust by mail. You play South America, and I am the judge.

Send orders for your 4 units: A Col, A Ven, F Bra, F Chi. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Col-Pan
  A Ven-Ama
  F Bra-Car
  F Chi-SPO

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,20,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(44,'3S3CN-2EKBG','WELCOME',0,'standby+3@example.test','[holocaust] Spring 1950: welcome, you are Western Europe','Welcome to holocaust, a game of Holocaust by mail. You play Western Europe, and I am the judge.

Send orders for your 4 units: A Ger, F Eng, F Fra(wc), F Ita. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Ger-Sca
  F Eng-NAO
  F Fra(wc)-Nth
  F Ita-Sla

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,21,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(45,'6TY7H-DNSU4','WELCOME',0,'standby+4@example.test','[holocaust] Spring 1950: welcome, you are UAS','Welcome to holocaust, a game of Holocaust by mail. You play UAS, and I am the judge.

Send orders for your 3 units: A Egy, F Sud, F WAf. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Egy-Ara
  F Sud-EAf
  F WAf-Con

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,22,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(46,'VYHGQ-L4JZS','WELCOME',0,'standby+5@example.test','[holocaust] Spring 1950: welcome, you are Russia','Welcome to holocaust, a game of Holocaust by mail. You play Russia, and I am the judge.

Send orders for your 5 units: A Irk, A Len, A Mos, F Sev, F Vla. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Irk-Kaz
  A Len-Sca
  A Mos-Pol
  F Sev-Tur
  F Vla-Kor

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,23,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(47,'H2DHR-GWHUN','WELCOME',0,'standby+6@example.test','[holocaust] Spring 1950: welcome, you are China','Welcome to holocaust, a game of Holocaust by mail. You play China, and I am the judge.

Send orders for your 4 units: A Man, A Tib, F Chu, F Pek. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Man-Kor
  A Tib-Ind
  F Chu-ECS
  F Pek-Yel

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,24,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(48,'AM849-PR8SR','WELCOME',0,'standby+7@example.test','[holocaust] Spring 1950: welcome, you are Japan','Welcome to holocaust, a game of Holocaust by mail. You play Japan, and I am the judge.

Send orders for your 3 units: F Hok, F Osa, F Tok. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  F Hok-SoJ
  F Osa-ECS
  F Tok-PhS

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,25,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(49,'MZMNS-WTLRD','WELCOME',0,'standby+8@example.test','[holocaust] Spring 1950: welcome, you are Australia','Welcome to holocaust, a game of Holocaust by mail. You play Australia, and I am the judge.

Send orders for your 3 units: F Dar, F Mel, F Syd. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  F Dar-Tim
  F Mel-Tas
  F Syd-Cor

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.

It takes 23 centres to win, and more than any other power has.
You may build in any vacant centre that you own, except another power''s home centre.
Canada may also build in Singapore whenever it is vacant.
Western Europe may also build in Madagascar whenever it is vacant.

An army and a fleet of yours on neighbouring coasts may change places: order each to the other''s province.

A fleet at sea can carry one army, its own or a foreign one. With Coast for a coastal province and Sea for a sea:

  A Coast (b) F Sea    (board; the fleet must order it too)
  F Sea (b) A Coast    (take the army aboard)
  A/F Sea-Sea2    (sail with it, to seas only)
  A Sea-Coast, F Sea H    (land; the fleet must hold)
  A Sea (b) F Sea2    (transfer; F Sea2 must order it too)

An army may board at the end of a convoy, and be convoyed on from its fleet. A fleet with an army aboard cannot convoy, and gives no support into a coast. The army needs no order to stay aboard, and shares the fleet''s fate.
If a fleet of a convoy is dislodged, the army stops aboard the fleet before it.

To write to another player, put your letter between two lines like these:

  PRESS TO Canada
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

UNITS
  Canada: A NWT, F B.Col, F Que
  USA: A Den, F Hou, F L.A., F Was
  South America: A Col, A Ven, F Bra, F Chi
  Western Europe: A Ger, F Eng, F Fra(wc), F Ita
  UAS: A Egy, F Sud, F WAf
  Russia: A Irk, A Len, A Mos, F Sev, F Vla
  China: A Man, A Tib, F Chu, F Pek
  Japan: F Hok, F Osa, F Tok
  Australia: F Dar, F Mel, F Syd

CENTRES
  Canada (3): B.Col, NWT, Que
  USA (4): Den, Hou, L.A., Was
  South America (4): Bra, Chi, Col, Ven
  Western Europe (4): Eng, Fra, Ger, Ita
  UAS (3): Egy, Sud, WAf
  Russia (5): Irk, Len, Mos, Sev, Vla
  China (4): Chu, Man, Pek, Tib
  Japan (3): Hok, Osa, Tok
  Australia (3): Dar, Mel, Syd
  Neutral (20): Ala, Ara, Bor, Cub, Gre, Gua, Ind, Ira, Kor, Mex, Moz, NGu, NZe, Pan, Phi, SAf, Sca, Sla, Tun, Tur
',NULL,NULL,NULL,NULL,26,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(50,'ZHHSH-M82CP','WELCOME',0,'gm@example.test','[holocaust] Spring 1950: welcome, you are the GM','You are the GM of holocaust, a game of Holocaust by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I take the orders, play each turn at its deadline and mail the results. A player who has sent no orders by then misses the turn (NMR).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write commands, each on a line of its own:

  STATUS shows who has ordered.
  EXTEND 2 days puts the deadline back.
  PROCESS plays the turn at once.
  RULES shows the house rules, and SET changes one.
  HELP lists them all.

The players:

  Canada: standby+0@example.test
  USA: standby+1@example.test
  South America: standby+2@example.test
  Western Europe: standby+3@example.test
  UAS: standby+4@example.test
  Russia: standby+5@example.test
  China: standby+6@example.test
  Japan: standby+7@example.test
  Australia: standby+8@example.test
',NULL,NULL,NULL,NULL,17,5,NULL,NULL,'SENT','2027-01-08 12:00:28.000000','2027-01-08 12:00:28.000000',NULL,0,0,'2027-01-08 12:00:29.000000','2027-01-08 12:00:29.000000',NULL);
INSERT INTO "outbox" VALUES(51,'5NVWY-URTWP','RECEIPT',1,'standby+0@example.test','[holocaust] Spring 1950: 3 of 3 orders on file for Canada','This will be printed with the next results, as from Canada:

  | Hello from Canada.

On file for Spring 1950, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A NWT-Ala    Army Northwest Territory to Alaska
  F B.Col-GoA    Fleet British Columbia to Gulf of Alaska
  F Que-Lab    Fleet Quebec to Labrador Sea
',NULL,NULL,NULL,'<179819207859.20637.2022664611599709708@example.test>',18,5,9,NULL,'SENT','2027-01-08 12:00:32.000000','2027-01-08 12:00:32.000000',NULL,0,0,'2027-01-08 12:00:32.000000','2027-01-08 12:00:32.000000',NULL);
INSERT INTO "outbox" VALUES(52,'C3SZV-SJS8A','RESULTS',0,'standby+0@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ala, F GoA, F Lab. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,18,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(53,'5MKE2-K5YQ8','RESULTS',0,'standby+1@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Den, F Hou, F L.A., F Was. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,19,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(54,'XXBUR-ZHGGY','RESULTS',0,'standby+2@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Col, A Ven, F Bra, F Chi. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,20,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(55,'CMRKU-ZUQYB','RESULTS',0,'standby+3@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Ger, F Eng, F Fra(wc), F Ita. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,21,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(56,'FRZCJ-NXWBB','RESULTS',0,'standby+4@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Egy, F Sud, F WAf. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,22,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(57,'SME2N-BBA39','RESULTS',0,'standby+5@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 5 units: A Irk, A Len, A Mos, F Sev, F Vla. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,23,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(58,'QPJ4V-CW2FD','RESULTS',0,'standby+6@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Man, A Tib, F Chu, F Pek. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,24,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(59,'MYRBL-SJP35','RESULTS',0,'standby+7@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: F Hok, F Osa, F Tok. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,25,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(60,'45CGJ-PCCVU','RESULTS',0,'standby+8@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: F Dar, F Mel, F Syd. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[3]',NULL,NULL,26,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(61,'UUZPY-KTEBX','RESULTS',0,'gm@example.test','[holocaust] Spring 1950 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

No orders were on file for USA, South America, Western Europe, UAS, Russia, China, Japan and Australia.

To play the turn again, send your code and:

  ROLLBACK
  ORDERS FOR USA
  (the orders)
  PROCESS

[Picture: holocaust-before-Fall-1950.png]

Results of Spring 1950

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

NEXT DEADLINE

Fall 1950: Friday 15 January 2027, 18:00 UTC.
',NULL,'[3]',NULL,NULL,17,6,NULL,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(62,'WWDDU-W7XK3','RECEIPT',1,'gm@example.test','[holocaust] Fall 1950: the last turn has been played','Spring 1950 has been played, and everyone is sent the results. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819207897.20637.17015566534658763002@example.test>',17,6,10,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(63,'9CS5D-WUG3Q','RECEIPT',1,'standby+0@example.test','[holocaust] Fall 1950: 3 of 3 orders on file for Canada','This will be printed with the next results, as from Canada:

  | Hello from Canada.

On file for Fall 1950, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Ala S F GoA-B.Col    Army Alaska supports Fleet Gulf of Alaska to British Columbia
  F GoA-B.Col    Fleet Gulf of Alaska to British Columbia
  F Lab-Gre    Fleet Labrador Sea to Greenland
',NULL,NULL,NULL,'<179819207938.20637.4522372689939836374@example.test>',18,6,11,NULL,'SENT','2027-01-08 12:00:38.000000','2027-01-08 12:00:38.000000',NULL,0,0,'2027-01-08 12:00:38.000000','2027-01-08 12:00:38.000000',NULL);
INSERT INTO "outbox" VALUES(64,'BUR5D-8K2GB','RECEIPT',1,'gm@example.test','[holocaust] Fall 1950: your scorecard','The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

Canada: 3 of 3 orders, received Friday 8 January 2027, 12:00 UTC
  standby+0@example.test
USA: NO ORDERS
  standby+1@example.test
  1 miss (NMR): Spring 1950
South America: NO ORDERS
  standby+2@example.test
  1 miss (NMR): Spring 1950
Western Europe: NO ORDERS
  standby+3@example.test
  1 miss (NMR): Spring 1950
UAS: NO ORDERS
  standby+4@example.test
  1 miss (NMR): Spring 1950
Russia: NO ORDERS
  standby+5@example.test
  1 miss (NMR): Spring 1950
China: NO ORDERS
  standby+6@example.test
  1 miss (NMR): Spring 1950
Japan: NO ORDERS
  standby+7@example.test
  1 miss (NMR): Spring 1950
Australia: NO ORDERS
  standby+8@example.test
  1 miss (NMR): Spring 1950

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:00: Spring 1950 was played, with no orders from USA, South America, Western Europe, UAS, Russia, China, Japan and Australia.
',NULL,NULL,NULL,'<179819207944.20637.3811248279142713195@example.test>',17,6,12,NULL,'SENT','2027-01-08 12:00:41.000000','2027-01-08 12:00:41.000000',NULL,0,0,'2027-01-08 12:00:41.000000','2027-01-08 12:00:41.000000',NULL);
INSERT INTO "outbox" VALUES(65,'2KU3C-J5N2L','WELCOME',0,'standby+0@example.test','[nuclear] Turn 1: welcome, you are Nigeria','Welcome to nuclear, a game of Nuclear Destruction by mail. You play Nigeria, and I am the judge.

Turn 1 is a normal turn: say what you build, give, sell and spy on. The deadline for Turn 1 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  BUILD 5 missiles, 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru, Andorra, Bhutan

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

HOW TO PLAY

You win if you are the last player with any people. Until someone declares war, every turn is a normal one: you build, give, sell and spy. From then on battle turns, in which all may fire, alternate with normal ones.

Each of your anti-missiles stops one missile aimed at you, and is used up. Each missile that gets through kills a million people and destroys a third of a factory.

A minor country starts with 10 million people, 5 missiles and a factory that builds one more each normal turn. In battle it fires for the one player who is most popular there. Each $1 that you give it adds 1 to your popularity, and each missile 10.

Whoever starts the war is named to all and must fire. In the first battle he gets a surprise missile for each of his own that he fires, up to 5.

When the game ends, everyone''s orders and messages are published.

To write to another player, put your letter between two lines like these:

  PRESS TO Peru
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

NIGERIA NOW HAS

  40 million people
  $100
  9 factories
  20 missiles
  10 anti-missiles

THE WORLD

Players: Nigeria, Peru.

Minors: Andorra, Bhutan, Chad, Djibouti, Ecuador, Fiji, Gabon, Haiti, Iceland, Jamaica, Kuwait, Laos, Mali, Nepal, Oman, Panama, Qatar, Rwanda, Samoa, Togo.

Nobody has declared war.

YOUR CHOICES

BUILD: you have 9 working factories. Each makes a missile, an anti-missile or a third of a factory. At most 4 may make anti-missiles, and those with no order make missiles.

GIVE cash or missiles to any country. In a minor, $1 adds 1 to your popularity and a missile adds 10. In battle it fires for whoever is most popular.

SELL FACTORY offers one to the minors, who bid with the cash that they have been given.

SPY on up to three countries, of which one may be a player.

DECLARE WAR makes the next turn a battle, in which you must fire and get up to 5 extra missiles.

To send a message with the next reports, write MESSAGE TO and a player''s country, then your text, then END on a line of its own.
',NULL,NULL,NULL,NULL,28,7,NULL,NULL,'SENT','2027-01-08 12:00:42.000000','2027-01-08 12:00:42.000000',NULL,0,0,'2027-01-08 12:00:43.000000','2027-01-08 12:00:43.000000',NULL);
INSERT INTO "outbox" VALUES(66,'H5BNQ-5JC29','WELCOME',0,'standby+1@example.test','[nuclear] Turn 1: welcome, you are Peru','Welcome to nuclear, a game of Nuclear Destruction by mail. You play Peru, and I am the judge.

Turn 1 is a normal turn: say what you build, give, sell and spy on. The deadline for Turn 1 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  BUILD 5 missiles, 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Nigeria, Andorra, Bhutan

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived. You can change any order until the deadline.

HOW TO PLAY

You win if you are the last player with any people. Until someone declares war, every turn is a normal one: you build, give, sell and spy. From then on battle turns, in which all may fire, alternate with normal ones.

Each of your anti-missiles stops one missile aimed at you, and is used up. Each missile that gets through kills a million people and destroys a third of a factory.

A minor country starts with 10 million people, 5 missiles and a factory that builds one more each normal turn. In battle it fires for the one player who is most popular there. Each $1 that you give it adds 1 to your popularity, and each missile 10.

Whoever starts the war is named to all and must fire. In the first battle he gets a surprise missile for each of his own that he fires, up to 5.

When the game ends, everyone''s orders and messages are published.

To write to another player, put your letter between two lines like these:

  PRESS TO Nigeria
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

PERU NOW HAS

  40 million people
  $100
  9 factories
  20 missiles
  10 anti-missiles

THE WORLD

Players: Nigeria, Peru.

Minors: Andorra, Bhutan, Chad, Djibouti, Ecuador, Fiji, Gabon, Haiti, Iceland, Jamaica, Kuwait, Laos, Mali, Nepal, Oman, Panama, Qatar, Rwanda, Samoa, Togo.

Nobody has declared war.

YOUR CHOICES

BUILD: you have 9 working factories. Each makes a missile, an anti-missile or a third of a factory. At most 4 may make anti-missiles, and those with no order make missiles.

GIVE cash or missiles to any country. In a minor, $1 adds 1 to your popularity and a missile adds 10. In battle it fires for whoever is most popular.

SELL FACTORY offers one to the minors, who bid with the cash that they have been given.

SPY on up to three countries, of which one may be a player.

DECLARE WAR makes the next turn a battle, in which you must fire and get up to 5 extra missiles.

To send a message with the next reports, write MESSAGE TO and a player''s country, then your text, then END on a line of its own.
',NULL,NULL,NULL,NULL,29,7,NULL,NULL,'SENT','2027-01-08 12:00:42.000000','2027-01-08 12:00:42.000000',NULL,0,0,'2027-01-08 12:00:43.000000','2027-01-08 12:00:43.000000',NULL);
INSERT INTO "outbox" VALUES(67,'EQH6D-FWGST','WELCOME',0,'gm@example.test','[nuclear] Turn 1: welcome, you are the GM','You are the GM of nuclear, a game of Nuclear Destruction by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Turn 1 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I take the orders, play each turn at its deadline and mail the results. A player who has sent no orders by then misses the turn (NMR).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write commands, each on a line of its own:

  STATUS shows who has ordered.
  EXTEND 2 days puts the deadline back.
  PROCESS plays the turn at once.
  RULES shows the house rules, and SET changes one.
  HELP lists them all.

The players:

  Nigeria: standby+0@example.test
  Peru: standby+1@example.test
',NULL,NULL,NULL,NULL,27,7,NULL,NULL,'SENT','2027-01-08 12:00:42.000000','2027-01-08 12:00:42.000000',NULL,0,0,'2027-01-08 12:00:43.000000','2027-01-08 12:00:43.000000',NULL);
INSERT INTO "outbox" VALUES(68,'HRQD9-94KVW','RECEIPT',1,'standby+0@example.test','[nuclear] Turn 1: 6 orders on file for Nigeria','This will be printed with the next results, as from Nigeria:

  | Hello from Nigeria.

On file for Turn 1, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  BUILD 5 missiles
  BUILD 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru
  SPY ON Andorra
  SPY ON Bhutan

Your gifts cost $10. You will have $90, 9 factories, 25 missiles and 14 anti-missiles, before income and any gifts to you.
',NULL,NULL,NULL,'<179819207966.20637.9300812705729878522@example.test>',28,7,13,NULL,'SENT','2027-01-08 12:00:46.000000','2027-01-08 12:00:46.000000',NULL,0,0,'2027-01-08 12:00:46.000000','2027-01-08 12:00:46.000000',NULL);
INSERT INTO "outbox" VALUES(69,'7F4ZC-KRKED','RESULTS',0,'standby+0@example.test','[nuclear] Turn 1 results: your next orders are due Friday 15 January','Turn 2 is a normal turn: say what you build, give, sell and spy on. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

[Picture: nuclear-before-Turn-2.png]

WHAT YOU DID IN TURN 1

  BUILD 5 missiles
  BUILD 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru
  SPY ON Andorra
  SPY ON Bhutan

YOUR SPIES REPORT

Peru has 29 missiles and 10 anti-missiles.
Popularity in Andorra: Nigeria 10.
Popularity in Bhutan: nobody has any.

NIGERIA NOW HAS

  40 million people
  $95, with this turn''s income of $5
  9 factories
  25 missiles
  14 anti-missiles

You are first or second in popularity in Andorra.

THE WORLD

Players: Nigeria, Peru.

Minors: Andorra, Bhutan, Chad, Djibouti, Ecuador, Fiji, Gabon, Haiti, Iceland, Jamaica, Kuwait, Laos, Mali, Nepal, Oman, Panama, Qatar, Rwanda, Samoa, Togo.

YOUR ORDERS FOR TURN 2

BUILD: you have 9 working factories. Each makes a missile, an anti-missile or a third of a factory. At most 4 may make anti-missiles, and those with no order make missiles.

GIVE cash or missiles to any country. In a minor, $1 adds 1 to your popularity and a missile adds 10. In battle it fires for whoever is most popular.

SELL FACTORY offers one to the minors, who bid with the cash that they have been given.

SPY on up to three countries, of which one may be a player.

DECLARE WAR makes the next turn a battle, in which you must fire and get up to 5 extra missiles.

To send a message with the next reports, write MESSAGE TO and a player''s country, then your text, then END on a line of its own.

For example:

  BUILD 5 missiles, 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru, Andorra, Bhutan

PRESS

Nigeria:
  Hello from Nigeria.

NEXT DEADLINE

Turn 2: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[4]',NULL,NULL,28,8,NULL,NULL,'SENT','2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL,0,0,'2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL);
INSERT INTO "outbox" VALUES(70,'2UA3F-UK552','RESULTS',0,'standby+1@example.test','[nuclear] Turn 1 results: your next orders are due Friday 15 January','Turn 2 is a normal turn: say what you build, give, sell and spy on. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: nuclear-before-Turn-2.png]

WHAT YOU DID IN TURN 1

You sent no orders.
  BUILD 9 missiles (from factories with no other order)

PERU NOW HAS

  40 million people
  $105, with this turn''s income of $5
  9 factories
  29 missiles
  10 anti-missiles

You are first or second in popularity in no minor.

THE WORLD

Players: Nigeria, Peru.

Minors: Andorra, Bhutan, Chad, Djibouti, Ecuador, Fiji, Gabon, Haiti, Iceland, Jamaica, Kuwait, Laos, Mali, Nepal, Oman, Panama, Qatar, Rwanda, Samoa, Togo.

YOUR ORDERS FOR TURN 2

BUILD: you have 9 working factories. Each makes a missile, an anti-missile or a third of a factory. At most 4 may make anti-missiles, and those with no order make missiles.

GIVE cash or missiles to any country. In a minor, $1 adds 1 to your popularity and a missile adds 10. In battle it fires for whoever is most popular.

SELL FACTORY offers one to the minors, who bid with the cash that they have been given.

SPY on up to three countries, of which one may be a player.

DECLARE WAR makes the next turn a battle, in which you must fire and get up to 5 extra missiles.

To send a message with the next reports, write MESSAGE TO and a player''s country, then your text, then END on a line of its own.

For example:

  BUILD 5 missiles, 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Nigeria, Andorra, Bhutan

PRESS

Nigeria:
  Hello from Nigeria.

NEXT DEADLINE

Turn 2: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[4]',NULL,NULL,29,8,NULL,NULL,'SENT','2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL,0,0,'2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL);
INSERT INTO "outbox" VALUES(71,'8Q6TQ-XH4KW','RESULTS',0,'gm@example.test','[nuclear] Turn 1 results: nothing for you to do','There is nothing that you need to do. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

No orders were on file for Peru.

To play the turn again, send your code and:

  ROLLBACK
  ORDERS FOR Peru
  (the orders)
  PROCESS

[Picture: nuclear-before-Turn-2.png]

No missile flew in turn 1. Nobody has declared war.

THE WORLD

Players: Nigeria, Peru.

Minors: Andorra, Bhutan, Chad, Djibouti, Ecuador, Fiji, Gabon, Haiti, Iceland, Jamaica, Kuwait, Laos, Mali, Nepal, Oman, Panama, Qatar, Rwanda, Samoa, Togo.

PRESS

Nigeria:
  Hello from Nigeria.

NEXT DEADLINE

Turn 2: Friday 15 January 2027, 18:00 UTC.
',NULL,'[4]',NULL,NULL,27,8,NULL,NULL,'SENT','2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL,0,0,'2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL);
INSERT INTO "outbox" VALUES(72,'GU8KT-F77LD','RECEIPT',1,'gm@example.test','[nuclear] Turn 2: the last turn has been played','Turn 1 has been played, and everyone is sent the results. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819207976.20637.589802474303405308@example.test>',27,8,14,NULL,'SENT','2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL,0,0,'2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL);
INSERT INTO "outbox" VALUES(73,'792TF-YNPLX','RECEIPT',1,'standby+0@example.test','[nuclear] Turn 2: 6 orders on file for Nigeria','This will be printed with the next results, as from Nigeria:

  | Hello from Nigeria.

On file for Turn 2, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  BUILD 5 missiles
  BUILD 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru
  SPY ON Andorra
  SPY ON Bhutan

Your gifts cost $10. You will have $85, 9 factories, 30 missiles and 18 anti-missiles, before income and any gifts to you.
',NULL,NULL,NULL,'<179819207987.20637.6026044629001674585@example.test>',28,8,15,NULL,'SENT','2027-01-08 12:00:52.000000','2027-01-08 12:00:52.000000',NULL,0,0,'2027-01-08 12:00:52.000000','2027-01-08 12:00:52.000000',NULL);
INSERT INTO "outbox" VALUES(74,'4NKSA-5NCNN','RECEIPT',1,'gm@example.test','[nuclear] Turn 2: your scorecard','The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

Nigeria: 6 orders, received Friday 8 January 2027, 12:00 UTC
  standby+0@example.test
Peru: NO ORDERS
  standby+1@example.test
  1 miss (NMR): Turn 1

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:00: Turn 1 was played, with no orders from Peru.
',NULL,NULL,NULL,'<179819207992.20637.8405698594275661005@example.test>',27,8,16,NULL,'SENT','2027-01-08 12:00:55.000000','2027-01-08 12:00:55.000000',NULL,0,0,'2027-01-08 12:00:55.000000','2027-01-08 12:00:55.000000',NULL);
INSERT INTO "outbox" VALUES(75,'GC67J-CFQSC','WELCOME',0,'standby+0@example.test','[match] Move 1: welcome, you are Axis','Welcome to match, a game of postal wargaming by mail. You play Axis, and I am the judge.

It is your move. End it with OVER, on a line of its own. The deadline for Move 1 is Monday 11 January 2027, 12:00 UTC (in 3 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  21st Panzer moves to the coast road and attacks.
  ROLL 1d6 attack on Tobruk
  OVER

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived.

HOW A MATCH GOES

I do not know your game''s rules. I pass on and record your moves, roll the dice for you both, and keep the clock. Moves are open to the GM and to anyone who follows the match.

Write your move in your own words. I pass a mail on only if it has one of these, on a line of its own:

  OVER ends your move.
  MORE sends it, and the move stays where it is.
  ROLL 2d6 attack on Tobruk rolls, for the purpose stated.
  CELL B3 attack on Tobruk rolls with a cell of your choice.
  RESULT I won, or RESULT draw, reports the end of the game.
  CONFIRM RESULT agrees to the other player''s report.
  RESIGN gives up the game.
  DISPUTE and your reason stops the clock and calls the GM.

Without OVER you keep the move, so you can roll, see the dice and go on. You can roll or answer out of turn too. A mail that is passed on cannot be taken back.

The match is one game.
Each cell of a dice sheet holds one die, from 1 to 6.
A move is late after 72 hours. Pauses do not count.
Attachments are passed on, up to 5 MB in a mail.

Your rolls come from a sheet that I have already drawn, with columns A to Z and AA to AN, and rows 1 to 10. A mail''s first cell is the highest unused one in any column, and each further cell is the one below. ROLL picks the cells for you. Keep this mail: at the end you can check the sheets against its hashes.

To write to another player, put your letter between two lines like these:

  PRESS TO Allies
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

Axis against Allies, move 1.

It is your move. Write OVER on a line of its own to end it, or MORE to send a part and go on.

If you name your own cells, you can start at A1 or B1, or the top of any unused column.

The SHA-256 hashes of the dice sheets:

Sheet 1 of Axis:
f4d160b265d3c001e352e02bc405e4782d2534a2cf59d7b580d7d5d37040eacd

Sheet 1 of Allies:
b58f586373447c1579c669eeb58601f03dd4d059bf5eb5ec75ae45e1545545df
',NULL,NULL,NULL,NULL,31,9,NULL,NULL,'SENT','2027-01-08 12:00:56.000000','2027-01-08 12:00:56.000000',NULL,0,0,'2027-01-08 12:00:57.000000','2027-01-08 12:00:57.000000',NULL);
INSERT INTO "outbox" VALUES(76,'Z2CP9-88STF','WELCOME',0,'standby+1@example.test','[match] Move 1: welcome, you are Allies','Welcome to match, a game of postal wargaming by mail. You play Allies, and I am the judge.

You have nothing to order just now. The deadline for Move 1 is Monday 11 January 2027, 12:00 UTC (in 3 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  The garrison fires back.
  ROLL 1d6 defensive fire

Reply to this mail, or write to judge@example.test. I answer every mail with all that I have on file for you, so silence means that yours has not arrived.

HOW A MATCH GOES

I do not know your game''s rules. I pass on and record your moves, roll the dice for you both, and keep the clock. Moves are open to the GM and to anyone who follows the match.

Write your move in your own words. I pass a mail on only if it has one of these, on a line of its own:

  OVER ends your move.
  MORE sends it, and the move stays where it is.
  ROLL 2d6 attack on Tobruk rolls, for the purpose stated.
  CELL B3 attack on Tobruk rolls with a cell of your choice.
  RESULT I won, or RESULT draw, reports the end of the game.
  CONFIRM RESULT agrees to the other player''s report.
  RESIGN gives up the game.
  DISPUTE and your reason stops the clock and calls the GM.

Without OVER you keep the move, so you can roll, see the dice and go on. You can roll or answer out of turn too. A mail that is passed on cannot be taken back.

The match is one game.
Each cell of a dice sheet holds one die, from 1 to 6.
A move is late after 72 hours. Pauses do not count.
Attachments are passed on, up to 5 MB in a mail.

Your rolls come from a sheet that I have already drawn, with columns A to Z and AA to AN, and rows 1 to 10. A mail''s first cell is the highest unused one in any column, and each further cell is the one below. ROLL picks the cells for you. Keep this mail: at the end you can check the sheets against its hashes.

To write to another player, put your letter between two lines like these:

  PRESS TO Axis
  Shall we be friends?
  ENDPRESS

With PRESS alone on the first line, it is printed with the next results instead.

HELP lists all that I understand, and RULES gives this game''s house rules.

Axis against Allies, move 1.

Axis to move. If you are asked to roll or answer meanwhile, use ROLL or MORE.

If you name your own cells, you can start at A1 or B1, or the top of any unused column.

The SHA-256 hashes of the dice sheets:

Sheet 1 of Axis:
f4d160b265d3c001e352e02bc405e4782d2534a2cf59d7b580d7d5d37040eacd

Sheet 1 of Allies:
b58f586373447c1579c669eeb58601f03dd4d059bf5eb5ec75ae45e1545545df
',NULL,NULL,NULL,NULL,32,9,NULL,NULL,'SENT','2027-01-08 12:00:56.000000','2027-01-08 12:00:56.000000',NULL,0,0,'2027-01-08 12:00:57.000000','2027-01-08 12:00:57.000000',NULL);
INSERT INTO "outbox" VALUES(77,'LVP25-AZDW4','WELCOME',0,'gm@example.test','[match] Move 1: welcome, you are the GM','You are the GM of match, a game of postal wargaming by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Move 1 is Monday 11 January 2027, 12:00 UTC (in 3 days).

I pass on each move as it arrives, and keep the clock. If the players have a dispute, I ask you for a RULING.

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write commands, each on a line of its own:

  STATUS shows who has ordered.
  EXTEND 2 days puts the deadline back.
  PROCESS plays the turn at once.
  RULES shows the house rules, and SET changes one.
  HELP lists them all.

The players:

  Axis: standby+0@example.test
  Allies: standby+1@example.test
',NULL,NULL,NULL,NULL,30,9,NULL,NULL,'SENT','2027-01-08 12:00:56.000000','2027-01-08 12:00:56.000000',NULL,0,0,'2027-01-08 12:00:57.000000','2027-01-08 12:00:57.000000',NULL);
INSERT INTO "outbox" VALUES(78,'PFQ94-36PPV','RECEIPT',0,'standby+0@example.test','[match] Move 1: your mail has been passed on','This will be printed with the next results, as from Axis:

  | Hello from Axis.

I have taken this, and what comes of it is in a mail of its own:

  Your mail of 3 lines, for Allies.
  To be rolled: 1d6 from cell A1 (attack on Tobruk).
  It ends your move.
',NULL,NULL,NULL,'<179819208012.20637.11102110106528666732@example.test>',31,9,17,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(79,'SNR2M-NUC7R','RESULTS',0,'standby+0@example.test','[match] Move 1 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-2.png]

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 3 for "attack on Tobruk" (A1 = 3)

Allies to move. If you are asked to roll or answer meanwhile, use ROLL or MORE.

If you name your own cells, you can start at A2, B1 or C1, or the top of any unused column.

PRESS

Axis:
  Hello from Axis.

NEXT DEADLINE

Move 2: Monday 11 January 2027, 12:01 UTC.
Orders are due from Allies.
',NULL,'[5]',NULL,NULL,31,10,NULL,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(80,'UJWF4-4BDYK','RESULTS',0,'standby+1@example.test','[match] Move 1 results: your next orders are due Monday 11 January','It is your move. End it with OVER, on a line of its own. The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-2.png]

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 3 for "attack on Tobruk" (A1 = 3)

It is your move. Write OVER on a line of its own to end it, or MORE to send a part and go on.

If you name your own cells, you can start at A1 or B1, or the top of any unused column.

PRESS

Axis:
  Hello from Axis.

NEXT DEADLINE

Move 2: Monday 11 January 2027, 12:01 UTC.
Orders are due from Allies.
To order, reply with your code and your orders.
',NULL,'[5]',NULL,NULL,32,10,NULL,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(81,'XFNVL-L6NEC','RESULTS',0,'gm@example.test','[match] Move 1 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-2.png]

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 3 for "attack on Tobruk" (A1 = 3)

Allies to move.

PRESS

Axis:
  Hello from Axis.

NEXT DEADLINE

Move 2: Monday 11 January 2027, 12:01 UTC.
Orders are due from Allies.
',NULL,'[5]',NULL,NULL,30,10,NULL,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(82,'LVN5J-RU8P8','RECEIPT',1,'gm@example.test','[match] Move 2: your scorecard','The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

Axis: nothing to order
  standby+0@example.test
Allies: NO ORDERS
  standby+1@example.test

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:01: Move 1 was played.
',NULL,NULL,NULL,'<179819208027.20637.236778036029979870@example.test>',30,10,18,NULL,'SENT','2027-01-08 12:01:03.000000','2027-01-08 12:01:03.000000',NULL,0,0,'2027-01-08 12:01:03.000000','2027-01-08 12:01:03.000000',NULL);
INSERT INTO "outbox" VALUES(83,'MVMMW-G3KVV','RECEIPT',0,'standby+1@example.test','[match] Move 2: your mail has been passed on','This will be printed with the next results, as from Allies:

  | Hello from Allies.

I have taken this, and what comes of it is in a mail of its own:

  Your mail of 3 lines, for Axis.
  To be rolled: 1d6 from cell A1 (attack on Tobruk).
  It ends your move.
',NULL,NULL,NULL,'<179819208034.20637.193320830041911513@example.test>',32,10,19,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(84,'9W83L-GY67F','RESULTS',0,'standby+0@example.test','[match] Move 2 results: your next orders are due Monday 11 January','It is your move. End it with OVER, on a line of its own. The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 6 for "attack on Tobruk" (A1 = 6)

It is your move. Write OVER on a line of its own to end it, or MORE to send a part and go on.

If you name your own cells, you can start at A2, B1 or C1, or the top of any unused column.

PRESS

Allies:
  Hello from Allies.

NEXT DEADLINE

Move 3: Monday 11 January 2027, 12:01 UTC.
Orders are due from Axis.
To order, reply with your code and your orders.
',NULL,'[6]',NULL,NULL,31,11,NULL,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(85,'ZZ57P-UFSVP','RESULTS',0,'standby+1@example.test','[match] Move 2 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 6 for "attack on Tobruk" (A1 = 6)

Axis to move. If you are asked to roll or answer meanwhile, use ROLL or MORE.

If you name your own cells, you can start at A2, B1 or C1, or the top of any unused column.

PRESS

Allies:
  Hello from Allies.

NEXT DEADLINE

Move 3: Monday 11 January 2027, 12:01 UTC.
Orders are due from Axis.
',NULL,'[6]',NULL,NULL,32,11,NULL,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(86,'XN7BH-APQF8','RESULTS',0,'gm@example.test','[match] Move 2 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 6 for "attack on Tobruk" (A1 = 6)

Axis to move.

PRESS

Allies:
  Hello from Allies.

NEXT DEADLINE

Move 3: Monday 11 January 2027, 12:01 UTC.
Orders are due from Axis.
',NULL,'[6]',NULL,NULL,30,11,NULL,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(87,'XQVYR-KMRLY','RECEIPT',1,'gm@example.test','[match] Move 3: your scorecard','The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

Axis: NO ORDERS
  standby+0@example.test
Allies: nothing to order
  standby+1@example.test

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:01: Move 1 was played.
2027-01-08 12:01: Move 2 was played.
',NULL,NULL,NULL,'<179819208048.20637.2832272119108312806@example.test>',30,11,20,NULL,'SENT','2027-01-08 12:01:09.000000','2027-01-08 12:01:09.000000',NULL,0,0,'2027-01-08 12:01:09.000000','2027-01-08 12:01:09.000000',NULL);
INSERT INTO "outbox" VALUES(88,'59QM8-BY8SY','COURTESY',2,'stranger@example.test','pbem judge: please reply to confirm','You have asked to subscribe to The Gazette, the zine with the results of the games here.

Anyone could have sent that in your name, so nothing is done yet. To confirm it, reply to this mail with the word YES. If it was not you, do nothing.
',NULL,NULL,NULL,'<179819208056.20637.9939414189118051163@example.test>',NULL,NULL,21,NULL,'SENT','2027-01-08 12:01:12.000000','2027-01-08 12:01:12.000000',NULL,0,0,'2027-01-08 12:01:12.000000','2027-01-08 12:01:12.000000',NULL);
INSERT INTO "outbox" VALUES(89,'C5F26-5WQBQ','RECEIPT',1,'stranger@example.test','pbem judge: you are subscribed','Welcome to The Gazette. Your first issue will be number 1.

To stop, send UNSUBSCRIBE.
',NULL,NULL,NULL,'<179819208070.20637.5298435621329927933@example.test>',NULL,NULL,22,NULL,'SENT','2027-01-08 12:01:15.000000','2027-01-08 12:01:15.000000',NULL,0,0,'2027-01-08 12:01:15.000000','2027-01-08 12:01:15.000000',NULL);
INSERT INTO "outbox" VALUES(90,'L47VR-TCLL6','BULLETIN',3,'stranger@example.test','The Gazette, issue 1','ABOUT YOUR COPY

For an earlier issue, reply with BACK ISSUE and its number.

To stop the zine at once, send me this line. The mail of games that you play in goes on.

  UNSUBSCRIBE L47VR-TCLL6
',1,NULL,'The Gazette',NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:16.000000','2027-01-08 12:01:16.000000',NULL,0,0,'2027-01-08 12:01:17.000000','2027-01-08 12:01:17.000000',NULL);
CREATE TABLE passages (
	id INTEGER NOT NULL, 
	issue_number INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	turn_id INTEGER, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	CONSTRAINT pk_passages PRIMARY KEY (id), 
	CONSTRAINT fk_passages_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_passages_issue_number FOREIGN KEY(issue_number) REFERENCES issues (number), 
	CONSTRAINT fk_passages_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "passages" VALUES(1,1,3,NULL,39,51);
INSERT INTO "passages" VALUES(2,1,5,NULL,51,59);
INSERT INTO "passages" VALUES(3,1,4,NULL,59,69);
INSERT INTO "passages" VALUES(4,1,2,NULL,69,80);
INSERT INTO "passages" VALUES(5,1,1,NULL,80,91);
INSERT INTO "passages" VALUES(6,1,3,NULL,104,125);
INSERT INTO "passages" VALUES(7,1,3,6,125,1305);
INSERT INTO "passages" VALUES(8,1,5,NULL,1305,1318);
INSERT INTO "passages" VALUES(9,1,5,10,1318,1540);
INSERT INTO "passages" VALUES(10,1,5,11,1540,1802);
INSERT INTO "passages" VALUES(11,1,4,NULL,1802,1819);
INSERT INTO "passages" VALUES(12,1,4,8,1819,2158);
INSERT INTO "passages" VALUES(13,1,2,NULL,2158,2177);
INSERT INTO "passages" VALUES(14,1,2,4,2177,3006);
INSERT INTO "passages" VALUES(15,1,1,NULL,3006,3025);
INSERT INTO "passages" VALUES(16,1,1,2,3025,3451);
INSERT INTO "passages" VALUES(17,1,5,NULL,3472,3527);
INSERT INTO "passages" VALUES(18,1,3,NULL,3527,3589);
INSERT INTO "passages" VALUES(19,1,4,NULL,3589,3646);
INSERT INTO "passages" VALUES(20,1,2,NULL,3646,3707);
INSERT INTO "passages" VALUES(21,1,1,NULL,3707,3768);
CREATE TABLE payments (
	id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	cents INTEGER NOT NULL, 
	last_issue INTEGER, 
	game TEXT, 
	CONSTRAINT pk_payments PRIMARY KEY (id), 
	CONSTRAINT fk_payments_address FOREIGN KEY(address) REFERENCES readers (address)
);
CREATE TABLE persons (
	id INTEGER NOT NULL, 
	name TEXT, 
	unlisted BOOLEAN NOT NULL, 
	CONSTRAINT pk_persons PRIMARY KEY (id)
);
INSERT INTO "persons" VALUES(1,NULL,0);
INSERT INTO "persons" VALUES(2,NULL,0);
INSERT INTO "persons" VALUES(3,NULL,0);
INSERT INTO "persons" VALUES(4,NULL,0);
INSERT INTO "persons" VALUES(5,NULL,0);
INSERT INTO "persons" VALUES(6,NULL,0);
INSERT INTO "persons" VALUES(7,NULL,0);
INSERT INTO "persons" VALUES(8,NULL,0);
INSERT INTO "persons" VALUES(9,NULL,0);
INSERT INTO "persons" VALUES(10,NULL,0);
CREATE TABLE pieces (
	id INTEGER NOT NULL, 
	genre VARCHAR(24) NOT NULL, 
	title TEXT NOT NULL, 
	byline TEXT NOT NULL, 
	text TEXT NOT NULL, 
	address TEXT NOT NULL, 
	sent_at DATETIME NOT NULL, 
	accepted_at DATETIME, 
	place INTEGER NOT NULL, 
	dropped_at DATETIME, 
	printed_in INTEGER, 
	CONSTRAINT pk_pieces PRIMARY KEY (id), 
	CONSTRAINT fk_pieces_printed_in FOREIGN KEY(printed_in) REFERENCES issues (number)
);
CREATE TABLE poll_candidates (
	id INTEGER NOT NULL, 
	poll_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	owner TEXT, 
	CONSTRAINT pk_poll_candidates PRIMARY KEY (id), 
	CONSTRAINT fk_poll_candidates_poll_id FOREIGN KEY(poll_id) REFERENCES polls (id)
);
CREATE TABLE poll_papers (
	id INTEGER NOT NULL, 
	poll_id INTEGER NOT NULL, 
	mail_id INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	tie TEXT, 
	marks JSON NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_poll_papers PRIMARY KEY (id), 
	CONSTRAINT fk_poll_papers_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_poll_papers_poll_id FOREIGN KEY(poll_id) REFERENCES polls (id)
);
CREATE TABLE polls (
	id INTEGER NOT NULL, 
	question TEXT, 
	closes_at DATETIME, 
	printed_in INTEGER, 
	CONSTRAINT pk_polls PRIMARY KEY (id), 
	CONSTRAINT fk_polls_printed_in FOREIGN KEY(printed_in) REFERENCES issues (number)
);
CREATE TABLE proposals (
	id INTEGER NOT NULL, 
	turn_id INTEGER NOT NULL, 
	winners JSON NOT NULL, 
	announced_at DATETIME, 
	number INTEGER, 
	votes JSON NOT NULL, 
	CONSTRAINT pk_proposals PRIMARY KEY (id), 
	CONSTRAINT fk_proposals_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
CREATE TABLE rating_rulings (
	game_id INTEGER NOT NULL, 
	flags JSON NOT NULL, 
	rated BOOLEAN, 
	penalised JSON NOT NULL, 
	CONSTRAINT pk_rating_rulings PRIMARY KEY (game_id), 
	CONSTRAINT fk_rating_rulings_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE readers (
	address TEXT NOT NULL, 
	name TEXT NOT NULL, 
	listing VARCHAR(24) NOT NULL, 
	since DATETIME NOT NULL, 
	terms VARCHAR(24) NOT NULL, 
	last_issue INTEGER, 
	CONSTRAINT pk_readers PRIMARY KEY (address)
);
INSERT INTO "readers" VALUES('stranger@example.test','','SUBSCRIBED','2027-01-08 12:01:15.000000','PAID',NULL);
CREATE TABLE remarks (
	turn_id INTEGER NOT NULL, 
	voice VARCHAR(24) NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	printed BOOLEAN NOT NULL, 
	CONSTRAINT pk_remarks PRIMARY KEY (turn_id, voice), 
	CONSTRAINT fk_remarks_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
CREATE TABLE requests (
	mail_id INTEGER NOT NULL, 
	lines JSON NOT NULL, 
	answered_at DATETIME, 
	CONSTRAINT pk_requests PRIMARY KEY (mail_id), 
	CONSTRAINT fk_requests_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id)
);
INSERT INTO "requests" VALUES(21,'["SUBSCRIBE"]','2027-01-08 12:01:15.000000');
CREATE TABLE returns (
	post_id INTEGER NOT NULL, 
	CONSTRAINT pk_returns PRIMARY KEY (post_id), 
	CONSTRAINT fk_returns_post_id FOREIGN KEY(post_id) REFERENCES outbox (id)
);
CREATE TABLE roles (
	id INTEGER NOT NULL, 
	duty VARCHAR(24) NOT NULL, 
	game_id INTEGER, 
	seat TEXT, 
	address TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	first_turn_id INTEGER, 
	until DATETIME, 
	last_turn_id INTEGER, 
	parting VARCHAR(24), 
	waits_in INTEGER, 
	unreachable_at DATETIME, 
	CONSTRAINT pk_roles PRIMARY KEY (id), 
	CONSTRAINT fk_roles_first_turn_id FOREIGN KEY(first_turn_id) REFERENCES turns (id), 
	CONSTRAINT fk_roles_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_roles_last_turn_id FOREIGN KEY(last_turn_id) REFERENCES turns (id), 
	CONSTRAINT fk_roles_person_id FOREIGN KEY(person_id) REFERENCES persons (id), 
	CONSTRAINT fk_roles_waits_in FOREIGN KEY(waits_in) REFERENCES turns (id)
);
INSERT INTO "roles" VALUES(1,'GM',1,NULL,'gm@example.test',1,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(2,'PLAYER',1,'ENGLAND','standby+0@example.test',2,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(3,'PLAYER',1,'FRANCE','standby+1@example.test',3,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(4,'PLAYER',1,'GERMANY','standby+2@example.test',4,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(5,'PLAYER',1,'ITALY','standby+3@example.test',5,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(6,'PLAYER',1,'AUSTRIA','standby+4@example.test',6,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(7,'PLAYER',1,'RUSSIA','standby+5@example.test',7,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(8,'PLAYER',1,'TURKEY','standby+6@example.test',8,'2027-01-08 12:00:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(9,'GM',2,NULL,'gm@example.test',1,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(10,'PLAYER',2,'ENGLAND','standby+0@example.test',2,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(11,'PLAYER',2,'FRANCE','standby+1@example.test',3,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(12,'PLAYER',2,'GERMANY','standby+2@example.test',4,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(13,'PLAYER',2,'ITALY','standby+3@example.test',5,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(14,'PLAYER',2,'AUSTRIA','standby+4@example.test',6,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(15,'PLAYER',2,'RUSSIA','standby+5@example.test',7,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(16,'PLAYER',2,'TURKEY','standby+6@example.test',8,'2027-01-08 12:00:14.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(17,'GM',3,NULL,'gm@example.test',1,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(18,'PLAYER',3,'CANADA','standby+0@example.test',2,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(19,'PLAYER',3,'USA','standby+1@example.test',3,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(20,'PLAYER',3,'SOUTH AMERICA','standby+2@example.test',4,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(21,'PLAYER',3,'WESTERN EUROPE','standby+3@example.test',5,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(22,'PLAYER',3,'UAS','standby+4@example.test',6,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(23,'PLAYER',3,'RUSSIA','standby+5@example.test',7,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(24,'PLAYER',3,'CHINA','standby+6@example.test',8,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(25,'PLAYER',3,'JAPAN','standby+7@example.test',9,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(26,'PLAYER',3,'AUSTRALIA','standby+8@example.test',10,'2027-01-08 12:00:28.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(27,'GM',4,NULL,'gm@example.test',1,'2027-01-08 12:00:42.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(28,'PLAYER',4,'Nigeria','standby+0@example.test',2,'2027-01-08 12:00:42.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(29,'PLAYER',4,'Peru','standby+1@example.test',3,'2027-01-08 12:00:42.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(30,'GM',5,NULL,'gm@example.test',1,'2027-01-08 12:00:56.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(31,'PLAYER',5,'Axis','standby+0@example.test',2,'2027-01-08 12:00:56.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(32,'PLAYER',5,'Allies','standby+1@example.test',3,'2027-01-08 12:00:56.000000',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seed INTEGER NOT NULL, 
	by_standing BOOLEAN NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_rounds_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT uq_rounds_tournament_id_number UNIQUE (tournament_id, number)
);
CREATE TABLE sheets (
	id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	masthead TEXT, 
	enclosures JSON NOT NULL, 
	CONSTRAINT pk_sheets PRIMARY KEY (id)
);
INSERT INTO "sheets" VALUES(1,'Issue 1, 8 January 2027

IN THIS ISSUE
  holocaust
  match
  nuclear
  priority
  standard
  Deadlines

holocaust
=========

Spring 1950
-----------

[Picture: holocaust-before-Fall-1950.png]

CANADA
  A NWT-Ala
  F B.Col-GoA
  F Que-Lab

USA: NMR (no moves received)
  A Den holds (no order)
  F Hou holds (no order)
  F L.A. holds (no order)
  F Was holds (no order)

SOUTH AMERICA: NMR (no moves received)
  A Col holds (no order)
  A Ven holds (no order)
  F Bra holds (no order)
  F Chi holds (no order)

WESTERN EUROPE: NMR (no moves received)
  A Ger holds (no order)
  F Eng holds (no order)
  F Fra(wc) holds (no order)
  F Ita holds (no order)

UAS: NMR (no moves received)
  A Egy holds (no order)
  F Sud holds (no order)
  F WAf holds (no order)

RUSSIA: NMR (no moves received)
  A Irk holds (no order)
  A Len holds (no order)
  A Mos holds (no order)
  F Sev holds (no order)
  F Vla holds (no order)

CHINA: NMR (no moves received)
  A Man holds (no order)
  A Tib holds (no order)
  F Chu holds (no order)
  F Pek holds (no order)

JAPAN: NMR (no moves received)
  F Hok holds (no order)
  F Osa holds (no order)
  F Tok holds (no order)

AUSTRALIA: NMR (no moves received)
  F Dar holds (no order)
  F Mel holds (no order)
  F Syd holds (no order)

PRESS

Canada:
  Hello from Canada.

match
=====

Move 1
------

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 3 for "attack on Tobruk" (A1 = 3)

Allies to move.

PRESS

Axis:
  Hello from Axis.

Move 2
------

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 6 for "attack on Tobruk" (A1 = 6)

Axis to move.

PRESS

Allies:
  Hello from Allies.

nuclear
=======

Turn 1
------

[Picture: nuclear-before-Turn-2.png]

No missile flew in turn 1. Nobody has declared war.

THE WORLD

Players: Nigeria, Peru.

Minors: Andorra, Bhutan, Chad, Djibouti, Ecuador, Fiji, Gabon, Haiti, Iceland, Jamaica, Kuwait, Laos, Mali, Nepal, Oman, Panama, Qatar, Rwanda, Samoa, Togo.

PRESS

Nigeria:
  Hello from Nigeria.

priority
========

Spring 1901
-----------

[Picture: priority-before-Fall-1901.png]

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE: NMR (no moves received)
  A Mar holds (no order)
  A Par holds (no order)
  F Bre holds (no order)

GERMANY: NMR (no moves received)
  A Ber holds (no order)
  A Mun holds (no order)
  F Kie holds (no order)

ITALY: NMR (no moves received)
  A Rom holds (no order)
  A Ven holds (no order)
  F Nap holds (no order)

AUSTRIA: NMR (no moves received)
  A Bud holds (no order)
  A Vie holds (no order)
  F Tri holds (no order)

RUSSIA: NMR (no moves received)
  A Mos holds (no order)
  A War holds (no order)
  F Sev holds (no order)
  F StP(sc) holds (no order)

TURKEY: NMR (no moves received)
  A Con holds (no order)
  A Smy holds (no order)
  F Ank holds (no order)

PRESS

England:
  Hello from England.

standard
========

Spring 1901
-----------

[Picture: standard-before-Fall-1901.png]

ENGLAND
  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

FRANCE
  A Mar-Spa
  A Par-Pic
  F Bre-MAO

GERMANY
  A Ber-Kie
  A Mun-Ruh
  F Kie-Den

ITALY
  A Rom-Apu
  A Ven H
  F Nap-Ion

AUSTRIA
  A Bud-Ser
  A Vie-Tri
  F Tri-Alb

RUSSIA
  A Mos-Ukr
  A War H
  F Sev-Rum
  F StP(sc)-Bot

TURKEY
  A Con-Bul
  A Smy H
  F Ank-Con

PRESS

England:
  Hello from England.

Deadlines
=========

  match    Move 3    Monday 11 January 2027, 12:01 UTC
  holocaust    Fall 1950    Friday 15 January 2027, 18:00 UTC
  nuclear    Turn 2    Friday 15 January 2027, 18:00 UTC
  priority    Fall 1901    Friday 15 January 2027, 18:00 UTC
  standard    Fall 1901    Friday 15 January 2027, 18:00 UTC','The Gazette','[3, 6, 4, 2, 1]');
CREATE TABLE station (
	id INTEGER NOT NULL, 
	key_fingerprint TEXT, 
	visited_at DATETIME, 
	old_mail_until DATETIME, 
	looked_at DATETIME, 
	outage_from DATETIME, 
	outage_until DATETIME, 
	backup_of DATETIME, 
	restored_at DATETIME, 
	CONSTRAINT pk_station PRIMARY KEY (id)
);
INSERT INTO "station" VALUES(1,'c3005c6654de6da17d46bb4e408e8280995387bdcd4d4259d1ded1e1b72c61e9','2027-01-08 12:00:01.000000',NULL,'2027-01-08 12:01:17.000000',NULL,NULL,NULL,NULL);
CREATE TABLE submissions (
	id INTEGER NOT NULL, 
	turn_id INTEGER NOT NULL, 
	seat TEXT NOT NULL, 
	standby BOOLEAN NOT NULL, 
	role_id INTEGER NOT NULL, 
	mail_id INTEGER, 
	text TEXT, 
	received_at DATETIME NOT NULL, 
	written_at DATETIME, 
	vouched BOOLEAN NOT NULL, 
	standing VARCHAR(24) NOT NULL, 
	doubt VARCHAR(24), 
	after_results BOOLEAN NOT NULL, 
	filing JSON, 
	letter_id INTEGER, 
	CONSTRAINT pk_submissions PRIMARY KEY (id), 
	CONSTRAINT fk_submissions_letter_id FOREIGN KEY(letter_id) REFERENCES letters (id), 
	CONSTRAINT fk_submissions_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_submissions_role_id FOREIGN KEY(role_id) REFERENCES roles (id), 
	CONSTRAINT fk_submissions_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "submissions" VALUES(1,1,'ENGLAND',0,2,1,'A Lvp-Cly
F Edi-Nth
F Lon-Eng
Retreat to an enemy centre if possible, else towards home','2027-01-08 12:00:02.000000','2027-01-08 12:00:02.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"kind": "move", "unit": "ENGLAND A LVP", "to": "CLY"}, {"kind": "move", "unit": "ENGLAND F EDI", "to": "NTH"}, {"kind": "move", "unit": "ENGLAND F LON", "to": "ENG"}], "later": [{"phase": "S1901R", "when": {"word": "and", "parts": []}, "rule": "Aim", "terms": {"unit": null, "goal": "enemy_centre"}}, {"phase": "S1901R", "when": {"word": "and", "parts": []}, "rule": "Aim", "terms": {"unit": null, "goal": "homeward"}}]}',NULL);
INSERT INTO "submissions" VALUES(2,2,'ENGLAND',0,2,3,'A Cly-Edi
F Eng-Bel
F Nth-Hol
Retreat to an enemy centre if possible, else towards home
Build F Edi, F Lon, A Lvp','2027-01-08 12:00:08.000000','2027-01-08 12:00:08.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"kind": "move", "unit": "ENGLAND A CLY", "to": "EDI"}, {"kind": "move", "unit": "ENGLAND F ENG", "to": "BEL"}, {"kind": "move", "unit": "ENGLAND F NTH", "to": "HOL"}], "later": [{"phase": "W1901A", "when": {"word": "and", "parts": []}, "order": {"kind": "build", "unit": "ENGLAND F EDI"}}, {"phase": "W1901A", "when": {"word": "and", "parts": []}, "order": {"kind": "build", "unit": "ENGLAND F LON"}}, {"phase": "W1901A", "when": {"word": "and", "parts": []}, "order": {"kind": "build", "unit": "ENGLAND A LVP"}}, {"phase": "F1901R", "when": {"word": "and", "parts": []}, "rule": "Aim", "terms": {"unit": null, "goal": "enemy_centre"}}, {"phase": "F1901R", "when": {"word": "and", "parts": []}, "rule": "Aim", "terms": {"unit": null, "goal": "homeward"}}]}',NULL);
INSERT INTO "submissions" VALUES(3,3,'ENGLAND',0,10,5,'A Lvp-Cly
F Edi-Nth
F Lon-Eng','2027-01-08 12:00:16.000000','2027-01-08 12:00:16.000000',1,'FILED',NULL,0,'{"version": 1, "orders": {"version": 1, "orders": [{"kind": "move", "unit": "ENGLAND A LVP", "to": "CLY"}, {"kind": "move", "unit": "ENGLAND F EDI", "to": "NTH"}, {"kind": "move", "unit": "ENGLAND F LON", "to": "ENG"}]}, "wishes": {}}',NULL);
INSERT INTO "submissions" VALUES(4,4,'ENGLAND',0,10,7,'A Cly-Edi
F Eng-Bel
F Nth-Den','2027-01-08 12:00:22.000000','2027-01-08 12:00:22.000000',1,'FILED',NULL,0,'{"version": 1, "orders": {"version": 1, "orders": [{"kind": "move", "unit": "ENGLAND A CLY", "to": "EDI"}, {"kind": "move", "unit": "ENGLAND F ENG", "to": "BEL"}, {"kind": "move", "unit": "ENGLAND F NTH", "to": "DEN"}]}, "wishes": {}}',NULL);
INSERT INTO "submissions" VALUES(5,5,'CANADA',0,18,9,'A NWT-Ala
F B.Col-GoA
F Que-Lab','2027-01-08 12:00:30.000000','2027-01-08 12:00:30.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"kind": "move", "unit": "CANADA A NWT", "to": "ALA"}, {"kind": "move", "unit": "CANADA F BCOL", "to": "GOA"}, {"kind": "move", "unit": "CANADA F QUE", "to": "LAB"}]}',NULL);
INSERT INTO "submissions" VALUES(6,6,'CANADA',0,18,11,'A Ala S F GoA-B.Col
F GoA-B.Col
F Lab-Gre','2027-01-08 12:00:36.000000','2027-01-08 12:00:36.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"kind": "support", "unit": "CANADA A ALA", "supported": "CANADA F GOA", "to": "BCOL"}, {"kind": "move", "unit": "CANADA F GOA", "to": "BCOL"}, {"kind": "move", "unit": "CANADA F LAB", "to": "GRE"}]}',NULL);
INSERT INTO "submissions" VALUES(7,7,'Nigeria',0,28,13,'BUILD 5 missiles, 4 anti-missiles
GIVE $10 TO Andorra
SPY ON Peru, Andorra, Bhutan','2027-01-08 12:00:44.000000','2027-01-08 12:00:44.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"verb": "build", "amount": 5, "good": "missile"}, {"verb": "build", "amount": 4, "good": "anti"}, {"verb": "give", "target": "Andorra", "amount": 10, "good": "cash"}, {"verb": "spy", "target": "Peru"}, {"verb": "spy", "target": "Andorra"}, {"verb": "spy", "target": "Bhutan"}]}',NULL);
INSERT INTO "submissions" VALUES(8,8,'Nigeria',0,28,15,'BUILD 5 missiles, 4 anti-missiles
GIVE $10 TO Andorra
SPY ON Peru, Andorra, Bhutan','2027-01-08 12:00:50.000000','2027-01-08 12:00:50.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"verb": "build", "amount": 5, "good": "missile"}, {"verb": "build", "amount": 4, "good": "anti"}, {"verb": "give", "target": "Andorra", "amount": 10, "good": "cash"}, {"verb": "spy", "target": "Peru"}, {"verb": "spy", "target": "Andorra"}, {"verb": "spy", "target": "Bhutan"}]}',NULL);
INSERT INTO "submissions" VALUES(9,9,'Axis',0,31,17,'21st Panzer moves to the coast road and attacks.
ROLL 1d6 attack on Tobruk
OVER','2027-01-08 12:00:58.000000','2027-01-08 12:00:58.000000',1,'FILED',NULL,0,'{"version": 1, "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "modifier": 0, "dice": "1d6"}], "signals": ["over"]}}',NULL);
INSERT INTO "submissions" VALUES(10,10,'Allies',0,32,19,'21st Panzer moves to the coast road and attacks.
ROLL 1d6 attack on Tobruk
OVER','2027-01-08 12:01:04.000000','2027-01-08 12:01:04.000000',1,'FILED',NULL,0,'{"version": 1, "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "modifier": 0, "dice": "1d6"}], "signals": ["over"]}}',NULL);
CREATE TABLE tournaments (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	director_id INTEGER NOT NULL, 
	length INTEGER NOT NULL, 
	scoring TEXT NOT NULL, 
	rules JSON NOT NULL, 
	options JSON NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_director_id FOREIGN KEY(director_id) REFERENCES roles (id), 
	CONSTRAINT uq_tournaments_director_id UNIQUE (director_id), 
	CONSTRAINT uq_tournaments_key UNIQUE ("key")
);
CREATE TABLE troubles (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	tell_at DATETIME, 
	CONSTRAINT pk_troubles PRIMARY KEY ("key")
);
CREATE TABLE turns (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	state JSON NOT NULL, 
	opened_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	voided_at DATETIME, 
	CONSTRAINT pk_turns PRIMARY KEY (id), 
	CONSTRAINT fk_turns_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "turns" VALUES(1,1,'Spring 1901','movement','{"version": 1, "options": {"reading": "fair", "seasons": "uk", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "standard", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [], "report": "", "out": {}, "agreed": null, "carried": {}, "events": [], "seasons": null}','2027-01-08 12:00:00.000000','2027-01-08 12:00:05.000000',NULL);
INSERT INTO "turns" VALUES(2,1,'Fall 1901','movement','{"version": 1, "options": {"reading": "fair", "seasons": "uk", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "standard", "phase": "F1901M", "units": {"AUSTRIA": ["A SER", "A TRI", "F ALB"], "ENGLAND": ["A CLY", "F ENG", "F NTH"], "FRANCE": ["A PIC", "A SPA", "F MAO"], "GERMANY": ["A KIE", "A RUH", "F DEN"], "ITALY": ["A APU", "A VEN", "F ION"], "RUSSIA": ["A UKR", "A WAR", "F BOT", "F RUM"], "TURKEY": ["A BUL", "A SMY", "F CON"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [{"position": {"map": "standard", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "orders": [{"kind": "move", "unit": "ENGLAND A LVP", "to": "CLY"}, {"kind": "move", "unit": "ENGLAND F EDI", "to": "NTH"}, {"kind": "move", "unit": "ENGLAND F LON", "to": "ENG"}, {"kind": "move", "unit": "FRANCE F BRE", "to": "MAO"}, {"kind": "move", "unit": "FRANCE A MAR", "to": "SPA"}, {"kind": "move", "unit": "FRANCE A PAR", "to": "PIC"}, {"kind": "move", "unit": "GERMANY F KIE", "to": "DEN"}, {"kind": "move", "unit": "GERMANY A BER", "to": "KIE"}, {"kind": "move", "unit": "GERMANY A MUN", "to": "RUH"}, {"kind": "move", "unit": "ITALY F NAP", "to": "ION"}, {"kind": "move", "unit": "ITALY A ROM", "to": "APU"}, {"kind": "hold", "unit": "ITALY A VEN"}, {"kind": "move", "unit": "AUSTRIA A BUD", "to": "SER"}, {"kind": "move", "unit": "AUSTRIA F TRI", "to": "ALB"}, {"kind": "move", "unit": "AUSTRIA A VIE", "to": "TRI"}, {"kind": "move", "unit": "RUSSIA F STP/SC", "to": "BOT"}, {"kind": "move", "unit": "RUSSIA F SEV", "to": "RUM"}, {"kind": "move", "unit": "RUSSIA A MOS", "to": "UKR"}, {"kind": "hold", "unit": "RUSSIA A WAR"}, {"kind": "move", "unit": "TURKEY A CON", "to": "BUL"}, {"kind": "move", "unit": "TURKEY F ANK", "to": "CON"}, {"kind": "hold", "unit": "TURKEY A SMY"}], "after": {"map": "standard", "phase": "F1901M", "units": {"AUSTRIA": ["A SER", "A TRI", "F ALB"], "ENGLAND": ["A CLY", "F ENG", "F NTH"], "FRANCE": ["A PIC", "A SPA", "F MAO"], "GERMANY": ["A KIE", "A RUH", "F DEN"], "ITALY": ["A APU", "A VEN", "F ION"], "RUSSIA": ["A UKR", "A WAR", "F BOT", "F RUM"], "TURKEY": ["A BUL", "A SMY", "F CON"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}}], "report": "Results of Spring 1901\n\nENGLAND\n  A Lvp-Cly\n  F Edi-Nth\n  F Lon-Eng\n\nFRANCE\n  A Mar-Spa\n  A Par-Pic\n  F Bre-MAO\n\nGERMANY\n  A Ber-Kie\n  A Mun-Ruh\n  F Kie-Den\n\nITALY\n  A Rom-Apu\n  A Ven H\n  F Nap-Ion\n\nAUSTRIA\n  A Bud-Ser\n  A Vie-Tri\n  F Tri-Alb\n\nRUSSIA\n  A Mos-Ukr\n  A War H\n  F Sev-Rum\n  F StP(sc)-Bot\n\nTURKEY\n  A Con-Bul\n  A Smy H\n  F Ank-Con", "out": {}, "agreed": null, "carried": {}, "events": ["attacks,AUSTRIA,A,BUD,SER", "moves,AUSTRIA,A,BUD,SER", "attacks,AUSTRIA,A,VIE,TRI", "moves,AUSTRIA,A,VIE,TRI", "attacks,AUSTRIA,F,TRI,ALB", "moves,AUSTRIA,F,TRI,ALB", "attacks,ENGLAND,A,LVP,CLY", "moves,ENGLAND,A,LVP,CLY", "attacks,ENGLAND,F,EDI,NTH", "moves,ENGLAND,F,EDI,NTH", "attacks,ENGLAND,F,LON,ENG", "moves,ENGLAND,F,LON,ENG", "attacks,FRANCE,A,MAR,SPA", "moves,FRANCE,A,MAR,SPA", "attacks,FRANCE,A,PAR,PIC", "moves,FRANCE,A,PAR,PIC", "attacks,FRANCE,F,BRE,MAO", "moves,FRANCE,F,BRE,MAO", "attacks,GERMANY,A,BER,KIE", "moves,GERMANY,A,BER,KIE", "attacks,GERMANY,A,MUN,RUH", "moves,GERMANY,A,MUN,RUH", "attacks,GERMANY,F,KIE,DEN", "moves,GERMANY,F,KIE,DEN", "attacks,ITALY,A,ROM,APU", "moves,ITALY,A,ROM,APU", "attacks,ITALY,F,NAP,ION", "moves,ITALY,F,NAP,ION", "attacks,RUSSIA,A,MOS,UKR", "moves,RUSSIA,A,MOS,UKR", "attacks,RUSSIA,F,SEV,RUM", "moves,RUSSIA,F,SEV,RUM", "attacks,RUSSIA,F,STP/SC,BOT", "moves,RUSSIA,F,STP/SC,BOT", "attacks,TURKEY,A,CON,BUL", "moves,TURKEY,A,CON,BUL", "attacks,TURKEY,F,ANK,CON", "moves,TURKEY,F,ANK,CON"], "seasons": null}','2027-01-08 12:00:07.000000',NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'Spring 1901','movement','{"version": 1, "game": {"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "priority", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [], "report": "", "out": {}, "agreed": null, "carried": {}, "events": [], "seasons": null}, "ledger": {"terms": {"time_limit": 10, "last_year": 0, "by_lot": false, "lenient": false, "earliest": false, "baltic": false}, "land": {"LON": "ENGLAND", "EDI": "ENGLAND", "LVP": "ENGLAND", "CLY": "ENGLAND", "WAL": "ENGLAND", "YOR": "ENGLAND", "PAR": "FRANCE", "BRE": "FRANCE", "MAR": "FRANCE", "BUR": "FRANCE", "GAS": "FRANCE", "PIC": "FRANCE", "BER": "GERMANY", "KIE": "GERMANY", "MUN": "GERMANY", "PRU": "GERMANY", "RUH": "GERMANY", "SIL": "GERMANY", "ROM": "ITALY", "NAP": "ITALY", "VEN": "ITALY", "APU": "ITALY", "PIE": "ITALY", "TUS": "ITALY", "VIE": "AUSTRIA", "BUD": "AUSTRIA", "TRI": "AUSTRIA", "BOH": "AUSTRIA", "GAL": "AUSTRIA", "TYR": "AUSTRIA", "STP": "RUSSIA", "MOS": "RUSSIA", "SEV": "RUSSIA", "WAR": "RUSSIA", "FIN": "RUSSIA", "LVN": "RUSSIA", "UKR": "RUSSIA", "CON": "TURKEY", "ANK": "TURKEY", "SMY": "TURKEY", "ARM": "TURKEY", "SYR": "TURKEY"}, "captured": [], "years": {}, "choices": [], "stopping": [], "carried": {}, "reverted": false, "winners": null, "news": {"filed": false, "reverted": false, "neutralised": {}, "not_neutralised": {}, "checkpoint": null}}}','2027-01-08 12:00:14.000000','2027-01-08 12:00:19.000000',NULL);
INSERT INTO "turns" VALUES(4,2,'Fall 1901','movement','{"version": 1, "game": {"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "priority", "phase": "F1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A CLY", "F ENG", "F NTH"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [{"position": {"map": "priority", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "orders": [{"kind": "move", "unit": "ENGLAND A LVP", "to": "CLY"}, {"kind": "move", "unit": "ENGLAND F EDI", "to": "NTH"}, {"kind": "move", "unit": "ENGLAND F LON", "to": "ENG"}], "after": {"map": "priority", "phase": "F1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A CLY", "F ENG", "F NTH"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}}], "report": "Results of Spring 1901\n\nENGLAND\n  A Lvp-Cly\n  F Edi-Nth\n  F Lon-Eng\n\nFRANCE: NMR (no moves received)\n  A Mar holds (no order)\n  A Par holds (no order)\n  F Bre holds (no order)\n\nGERMANY: NMR (no moves received)\n  A Ber holds (no order)\n  A Mun holds (no order)\n  F Kie holds (no order)\n\nITALY: NMR (no moves received)\n  A Rom holds (no order)\n  A Ven holds (no order)\n  F Nap holds (no order)\n\nAUSTRIA: NMR (no moves received)\n  A Bud holds (no order)\n  A Vie holds (no order)\n  F Tri holds (no order)\n\nRUSSIA: NMR (no moves received)\n  A Mos holds (no order)\n  A War holds (no order)\n  F Sev holds (no order)\n  F StP(sc) holds (no order)\n\nTURKEY: NMR (no moves received)\n  A Con holds (no order)\n  A Smy holds (no order)\n  F Ank holds (no order)", "out": {}, "agreed": null, "carried": {}, "events": ["attacks,ENGLAND,A,LVP,CLY", "moves,ENGLAND,A,LVP,CLY", "attacks,ENGLAND,F,EDI,NTH", "moves,ENGLAND,F,EDI,NTH", "attacks,ENGLAND,F,LON,ENG", "moves,ENGLAND,F,LON,ENG"], "seasons": null}, "ledger": {"terms": {"time_limit": 10, "last_year": 0, "by_lot": false, "lenient": false, "earliest": false, "baltic": false}, "land": {"LON": "ENGLAND", "EDI": "ENGLAND", "LVP": "ENGLAND", "CLY": "ENGLAND", "WAL": "ENGLAND", "YOR": "ENGLAND", "PAR": "FRANCE", "BRE": "FRANCE", "MAR": "FRANCE", "BUR": "FRANCE", "GAS": "FRANCE", "PIC": "FRANCE", "BER": "GERMANY", "KIE": "GERMANY", "MUN": "GERMANY", "PRU": "GERMANY", "RUH": "GERMANY", "SIL": "GERMANY", "ROM": "ITALY", "NAP": "ITALY", "VEN": "ITALY", "APU": "ITALY", "PIE": "ITALY", "TUS": "ITALY", "VIE": "AUSTRIA", "BUD": "AUSTRIA", "TRI": "AUSTRIA", "BOH": "AUSTRIA", "GAL": "AUSTRIA", "TYR": "AUSTRIA", "STP": "RUSSIA", "MOS": "RUSSIA", "SEV": "RUSSIA", "WAR": "RUSSIA", "FIN": "RUSSIA", "LVN": "RUSSIA", "UKR": "RUSSIA", "CON": "TURKEY", "ANK": "TURKEY", "SMY": "TURKEY", "ARM": "TURKEY", "SYR": "TURKEY"}, "captured": [], "years": {}, "choices": [{"power": "ENGLAND", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}, {"power": "FRANCE", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}, {"power": "GERMANY", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}, {"power": "ITALY", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}, {"power": "AUSTRIA", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}, {"power": "RUSSIA", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}, {"power": "TURKEY", "rank": "main", "numbers": [1], "points": 1.0, "since": 1901, "partner": null, "dropped": false, "run_from": null, "lacks": []}], "stopping": [], "carried": {}, "reverted": false, "winners": null, "news": {"filed": true, "reverted": false, "neutralised": {}, "not_neutralised": {}, "checkpoint": null}}}','2027-01-08 12:00:21.000000',NULL,NULL);
INSERT INTO "turns" VALUES(5,3,'Spring 1950','movement','{"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "holocaust", "phase": "S1950M", "units": {"AUSTRALIA": ["F DAR", "F MEL", "F SYD"], "CANADA": ["A NWT", "F BCOL", "F QUE"], "CHINA": ["A MAN", "A TIB", "F CHU", "F PEK"], "JAPAN": ["F HOK", "F OSA", "F TOK"], "RUSSIA": ["A IRK", "A LEN", "A MOS", "F SEV", "F VLA"], "SOUTH AMERICA": ["A COL", "A VEN", "F BRA", "F CHI"], "UAS": ["A EGY", "F SUD", "F WAF"], "USA": ["A DEN", "F HOU", "F LA", "F WAS"], "WESTERN EUROPE": ["A GER", "F ENG", "F FRA/WC", "F ITA"]}, "dislodged": {}, "centers": {"AUSTRALIA": ["DAR", "MEL", "SYD"], "CANADA": ["BCOL", "NWT", "QUE"], "CHINA": ["CHU", "MAN", "PEK", "TIB"], "JAPAN": ["HOK", "OSA", "TOK"], "RUSSIA": ["IRK", "LEN", "MOS", "SEV", "VLA"], "SOUTH AMERICA": ["BRA", "CHI", "COL", "VEN"], "UAS": ["EGY", "SUD", "WAF"], "USA": ["DEN", "HOU", "LA", "WAS"], "WESTERN EUROPE": ["ENG", "FRA", "GER", "ITA"]}}, "played": [], "report": "", "out": {}, "agreed": null, "carried": {}, "events": [], "seasons": null}','2027-01-08 12:00:28.000000','2027-01-08 12:00:33.000000',NULL);
INSERT INTO "turns" VALUES(6,3,'Fall 1950','movement','{"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "holocaust", "phase": "F1950M", "units": {"AUSTRALIA": ["F DAR", "F MEL", "F SYD"], "CANADA": ["A ALA", "F GOA", "F LAB"], "CHINA": ["A MAN", "A TIB", "F CHU", "F PEK"], "JAPAN": ["F HOK", "F OSA", "F TOK"], "RUSSIA": ["A IRK", "A LEN", "A MOS", "F SEV", "F VLA"], "SOUTH AMERICA": ["A COL", "A VEN", "F BRA", "F CHI"], "UAS": ["A EGY", "F SUD", "F WAF"], "USA": ["A DEN", "F HOU", "F LA", "F WAS"], "WESTERN EUROPE": ["A GER", "F ENG", "F FRA/WC", "F ITA"]}, "dislodged": {}, "centers": {"AUSTRALIA": ["DAR", "MEL", "SYD"], "CANADA": ["BCOL", "NWT", "QUE"], "CHINA": ["CHU", "MAN", "PEK", "TIB"], "JAPAN": ["HOK", "OSA", "TOK"], "RUSSIA": ["IRK", "LEN", "MOS", "SEV", "VLA"], "SOUTH AMERICA": ["BRA", "CHI", "COL", "VEN"], "UAS": ["EGY", "SUD", "WAF"], "USA": ["DEN", "HOU", "LA", "WAS"], "WESTERN EUROPE": ["ENG", "FRA", "GER", "ITA"]}}, "played": [{"position": {"map": "holocaust", "phase": "S1950M", "units": {"AUSTRALIA": ["F DAR", "F MEL", "F SYD"], "CANADA": ["A NWT", "F BCOL", "F QUE"], "CHINA": ["A MAN", "A TIB", "F CHU", "F PEK"], "JAPAN": ["F HOK", "F OSA", "F TOK"], "RUSSIA": ["A IRK", "A LEN", "A MOS", "F SEV", "F VLA"], "SOUTH AMERICA": ["A COL", "A VEN", "F BRA", "F CHI"], "UAS": ["A EGY", "F SUD", "F WAF"], "USA": ["A DEN", "F HOU", "F LA", "F WAS"], "WESTERN EUROPE": ["A GER", "F ENG", "F FRA/WC", "F ITA"]}, "dislodged": {}, "centers": {"AUSTRALIA": ["DAR", "MEL", "SYD"], "CANADA": ["BCOL", "NWT", "QUE"], "CHINA": ["CHU", "MAN", "PEK", "TIB"], "JAPAN": ["HOK", "OSA", "TOK"], "RUSSIA": ["IRK", "LEN", "MOS", "SEV", "VLA"], "SOUTH AMERICA": ["BRA", "CHI", "COL", "VEN"], "UAS": ["EGY", "SUD", "WAF"], "USA": ["DEN", "HOU", "LA", "WAS"], "WESTERN EUROPE": ["ENG", "FRA", "GER", "ITA"]}}, "orders": [{"kind": "move", "unit": "CANADA A NWT", "to": "ALA"}, {"kind": "move", "unit": "CANADA F BCOL", "to": "GOA"}, {"kind": "move", "unit": "CANADA F QUE", "to": "LAB"}], "after": {"map": "holocaust", "phase": "F1950M", "units": {"AUSTRALIA": ["F DAR", "F MEL", "F SYD"], "CANADA": ["A ALA", "F GOA", "F LAB"], "CHINA": ["A MAN", "A TIB", "F CHU", "F PEK"], "JAPAN": ["F HOK", "F OSA", "F TOK"], "RUSSIA": ["A IRK", "A LEN", "A MOS", "F SEV", "F VLA"], "SOUTH AMERICA": ["A COL", "A VEN", "F BRA", "F CHI"], "UAS": ["A EGY", "F SUD", "F WAF"], "USA": ["A DEN", "F HOU", "F LA", "F WAS"], "WESTERN EUROPE": ["A GER", "F ENG", "F FRA/WC", "F ITA"]}, "dislodged": {}, "centers": {"AUSTRALIA": ["DAR", "MEL", "SYD"], "CANADA": ["BCOL", "NWT", "QUE"], "CHINA": ["CHU", "MAN", "PEK", "TIB"], "JAPAN": ["HOK", "OSA", "TOK"], "RUSSIA": ["IRK", "LEN", "MOS", "SEV", "VLA"], "SOUTH AMERICA": ["BRA", "CHI", "COL", "VEN"], "UAS": ["EGY", "SUD", "WAF"], "USA": ["DEN", "HOU", "LA", "WAS"], "WESTERN EUROPE": ["ENG", "FRA", "GER", "ITA"]}}}], "report": "Results of Spring 1950\n\nCANADA\n  A NWT-Ala\n  F B.Col-GoA\n  F Que-Lab\n\nUSA: NMR (no moves received)\n  A Den holds (no order)\n  F Hou holds (no order)\n  F L.A. holds (no order)\n  F Was holds (no order)\n\nSOUTH AMERICA: NMR (no moves received)\n  A Col holds (no order)\n  A Ven holds (no order)\n  F Bra holds (no order)\n  F Chi holds (no order)\n\nWESTERN EUROPE: NMR (no moves received)\n  A Ger holds (no order)\n  F Eng holds (no order)\n  F Fra(wc) holds (no order)\n  F Ita holds (no order)\n\nUAS: NMR (no moves received)\n  A Egy holds (no order)\n  F Sud holds (no order)\n  F WAf holds (no order)\n\nRUSSIA: NMR (no moves received)\n  A Irk holds (no order)\n  A Len holds (no order)\n  A Mos holds (no order)\n  F Sev holds (no order)\n  F Vla holds (no order)\n\nCHINA: NMR (no moves received)\n  A Man holds (no order)\n  A Tib holds (no order)\n  F Chu holds (no order)\n  F Pek holds (no order)\n\nJAPAN: NMR (no moves received)\n  F Hok holds (no order)\n  F Osa holds (no order)\n  F Tok holds (no order)\n\nAUSTRALIA: NMR (no moves received)\n  F Dar holds (no order)\n  F Mel holds (no order)\n  F Syd holds (no order)", "out": {}, "agreed": null, "carried": {}, "events": ["attacks,CANADA,A,NWT,ALA", "moves,CANADA,A,NWT,ALA", "attacks,CANADA,F,BCOL,GOA", "moves,CANADA,F,BCOL,GOA", "attacks,CANADA,F,QUE,LAB", "moves,CANADA,F,QUE,LAB"], "seasons": null}','2027-01-08 12:00:35.000000',NULL,NULL);
INSERT INTO "turns" VALUES(7,4,'Turn 1','normal','{"version": 1, "options": {"population": 40, "populations": {}, "minors": 20, "round_up": false}, "annals": [], "world": {"players": [{"name": "Nigeria", "people": 40, "began_with": 40, "cash": 100, "thirds": 27, "missiles": 20, "antis": 10, "out_in": null}, {"name": "Peru", "people": 40, "began_with": 40, "cash": 100, "thirds": 27, "missiles": 20, "antis": 10, "out_in": null}], "minors": [{"name": "Andorra", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Bhutan", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Chad", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Djibouti", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Ecuador", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Fiji", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Gabon", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Haiti", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Iceland", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Jamaica", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Kuwait", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Laos", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Mali", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Nepal", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Oman", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Panama", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Qatar", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Rwanda", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Samoa", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}, {"name": "Togo", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 5, "indexes": {}}], "round_up": false, "turn": 1, "starters": [], "first_battle": null, "winners": null}}','2027-01-08 12:00:42.000000','2027-01-08 12:00:47.000000',NULL);
INSERT INTO "turns" VALUES(8,4,'Turn 2','normal','{"version": 1, "options": {"population": 40, "populations": {}, "minors": 20, "round_up": false}, "annals": [{"turn": 1, "is_battle": false, "conduct": [{"name": "Nigeria", "steps": [{"order": {"verb": "build", "amount": 5, "good": "missile"}}, {"order": {"verb": "build", "amount": 4, "good": "anti"}}, {"order": {"verb": "give", "target": "Andorra", "amount": 10, "good": "cash"}}, {"order": {"verb": "spy", "target": "Peru"}}, {"order": {"verb": "spy", "target": "Andorra"}}, {"order": {"verb": "spy", "target": "Bhutan"}}]}, {"name": "Peru", "steps": [{"order": {"verb": "build", "amount": 9, "good": "missile"}, "remark": "unordered"}], "missed": true}]}], "world": {"players": [{"name": "Nigeria", "people": 40, "began_with": 40, "cash": 95, "thirds": 27, "missiles": 25, "antis": 14, "out_in": null}, {"name": "Peru", "people": 40, "began_with": 40, "cash": 105, "thirds": 27, "missiles": 29, "antis": 10, "out_in": null}], "minors": [{"name": "Andorra", "people": 10, "began_with": 10, "cash": 10, "factories": 1, "missiles": 6, "indexes": {"Nigeria": 10}}, {"name": "Bhutan", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Chad", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Djibouti", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Ecuador", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Fiji", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Gabon", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Haiti", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Iceland", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Jamaica", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Kuwait", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Laos", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Mali", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Nepal", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Oman", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Panama", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Qatar", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Rwanda", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Samoa", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}, {"name": "Togo", "people": 10, "began_with": 10, "cash": 0, "factories": 1, "missiles": 6, "indexes": {}}], "round_up": false, "turn": 2, "starters": [], "first_battle": null, "winners": null}}','2027-01-08 12:00:49.000000',NULL,NULL);
INSERT INTO "turns" VALUES(9,5,'Move 1','move','{"version": 1, "secret": "454ee2ba6330c1a378c17eefd70e3909135daad6bf909702ec9dfe19233628b9", "standing": {"options": {"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}, "sides": [{"name": "Axis", "usage": {"sheet": 1, "rows": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 0, "late_moves": 0}, {"name": "Allies", "usage": {"sheet": 1, "rows": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 0, "late_moves": 0}], "mover": "Axis", "move": 1, "clock": "PT0S", "claim": null, "disputed": false, "latest": "", "results": [], "ending": null}, "events": []}','2027-01-08 12:00:56.000000','2027-01-08 12:00:58.000000',NULL);
INSERT INTO "turns" VALUES(10,5,'Move 2','move','{"version": 1, "secret": "454ee2ba6330c1a378c17eefd70e3909135daad6bf909702ec9dfe19233628b9", "standing": {"options": {"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}, "sides": [{"name": "Axis", "usage": {"sheet": 1, "rows": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 1, "late_moves": 0}, {"name": "Allies", "usage": {"sheet": 1, "rows": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 0, "late_moves": 0}], "mover": "Allies", "move": 2, "clock": "PT0S", "claim": null, "disputed": false, "latest": "8de2ef8f22324535f5b102d14cd76a5a31102963f8703098acd7b5a5794cb48b", "results": [], "ending": null}, "events": [{"kind": "mailed", "seat": "Axis", "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "dice": "1d6"}], "signals": ["over"]}, "values": [[3]]}]}','2027-01-08 12:01:00.000000','2027-01-08 12:01:04.000000',NULL);
INSERT INTO "turns" VALUES(11,5,'Move 3','move','{"version": 1, "secret": "454ee2ba6330c1a378c17eefd70e3909135daad6bf909702ec9dfe19233628b9", "standing": {"options": {"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}, "sides": [{"name": "Axis", "usage": {"sheet": 1, "rows": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 1, "late_moves": 0}, {"name": "Allies", "usage": {"sheet": 1, "rows": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 1, "late_moves": 0}], "mover": "Axis", "move": 3, "clock": "PT0S", "claim": null, "disputed": false, "latest": "27910fc318c56ddc5a23649cffd9b218155b76e2418a075db213139f1c7f1b0b", "results": [], "ending": null}, "events": [{"kind": "mailed", "seat": "Allies", "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "dice": "1d6"}], "signals": ["over"]}, "values": [[6]]}]}','2027-01-08 12:01:06.000000',NULL,NULL);
CREATE TABLE variants (
	digest TEXT NOT NULL, 
	definition JSON NOT NULL, 
	CONSTRAINT pk_variants PRIMARY KEY (digest)
);
INSERT INTO "variants" VALUES('2236e7056793b4a80231a203cc32764323b8fef91d3cbf4d973d1786f2971d0e','{"version": 1, "name": "standard", "title": "", "about": "", "aliases": ["Diplomacy", "classic"], "artwork": "standard", "first_year": 1901, "victory": 18, "build_in": "home", "rules": [], "powers": [["ENGLAND", {"name": "England", "adjective": "English", "aliases": ["Britain", "British"], "units": ["A LVP", "F EDI", "F LON"], "bases": []}], ["FRANCE", {"name": "France", "adjective": "French", "aliases": [], "units": ["A MAR", "A PAR", "F BRE"], "bases": []}], ["GERMANY", {"name": "Germany", "adjective": "German", "aliases": [], "units": ["A BER", "A MUN", "F KIE"], "bases": []}], ["ITALY", {"name": "Italy", "adjective": "Italian", "aliases": [], "units": ["A ROM", "A VEN", "F NAP"], "bases": []}], ["AUSTRIA", {"name": "Austria", "adjective": "Austrian", "aliases": ["Austria-Hungary"], "units": ["A BUD", "A VIE", "F TRI"], "bases": []}], ["RUSSIA", {"name": "Russia", "adjective": "Russian", "aliases": [], "units": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "bases": []}], ["TURKEY", {"name": "Turkey", "adjective": "Turkish", "aliases": ["Turk", "Ottoman"], "units": ["A CON", "A SMY", "F ANK"], "bases": []}]], "provinces": [["ADR", {"name": "Adriatic Sea", "aliases": ["AdS"], "terrain": "sea", "centre": false, "fleet": ["ALB", "APU", "ION", "TRI", "VEN"], "coasts": {}}], ["AEG", {"name": "Aegean Sea", "aliases": ["AeS", "Egean"], "terrain": "sea", "centre": false, "fleet": ["BUL/SC", "CON", "EAS", "GRE", "ION", "SMY"], "coasts": {}}], ["ALB", {"name": "Albania", "aliases": ["Albanian"], "terrain": "coast", "centre": false, "army": ["GRE", "SER", "TRI"], "fleet": ["ADR", "GRE", "ION", "TRI"], "coasts": {}}], ["ANK", {"name": "Ankara", "aliases": ["Angora"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ARM", "CON", "SMY"], "fleet": ["ARM", "BLA", "CON"], "coasts": {}}], ["APU", {"name": "Apulia", "aliases": ["Puglia", "Apulian"], "terrain": "coast", "centre": false, "army": ["NAP", "ROM", "VEN"], "fleet": ["ADR", "ION", "NAP", "VEN"], "coasts": {}}], ["ARM", {"name": "Armenia", "aliases": ["Armenian"], "terrain": "coast", "centre": false, "army": ["ANK", "SEV", "SMY", "SYR"], "fleet": ["ANK", "BLA", "SEV"], "coasts": {}}], ["BAL", {"name": "Baltic Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BER", "BOT", "DEN", "KIE", "LVN", "PRU", "SWE"], "coasts": {}}], ["BAR", {"name": "Barents Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["NWG", "NWY", "STP/NC"], "coasts": {}}], ["BEL", {"name": "Belgium", "aliases": ["Belgian"], "terrain": "coast", "centre": true, "army": ["BUR", "HOL", "PIC", "RUH"], "fleet": ["ENG", "HOL", "NTH", "PIC"], "coasts": {}}], ["BER", {"name": "Berlin", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["KIE", "MUN", "PRU", "SIL"], "fleet": ["BAL", "KIE", "PRU"], "coasts": {}}], ["BLA", {"name": "Black Sea", "aliases": ["Blk", "BlS"], "terrain": "sea", "centre": false, "fleet": ["ANK", "ARM", "BUL/EC", "CON", "RUM", "SEV"], "coasts": {}}], ["BOH", {"name": "Bohemia", "aliases": ["Bohemian"], "terrain": "land", "centre": false, "army": ["GAL", "MUN", "SIL", "TYR", "VIE"], "coasts": {}}], ["BOT", {"name": "Gulf of Bothnia", "aliases": ["GoB", "GoL", "Both", "Bothnia", "Bothnian", "Bothnian Gulf", "G of B", "GBo", "Gulf Bothnia"], "terrain": "sea", "centre": false, "fleet": ["BAL", "FIN", "LVN", "STP/SC", "SWE"], "coasts": {}}], ["BRE", {"name": "Brest", "aliases": [], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["GAS", "PAR", "PIC"], "fleet": ["ENG", "GAS", "MAO", "PIC"], "coasts": {}}], ["BUD", {"name": "Budapest", "aliases": [], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["GAL", "RUM", "SER", "TRI", "VIE"], "coasts": {}}], ["BUL", {"name": "Bulgaria", "aliases": ["Bulgarian", "NC = EC"], "terrain": "coast", "centre": true, "army": ["CON", "GRE", "RUM", "SER"], "coasts": {"EC": ["BLA", "CON", "RUM"], "SC": ["AEG", "CON", "GRE"]}}], ["BUR", {"name": "Burgundy", "aliases": ["Burgundian", "Bourgogne"], "terrain": "land", "centre": false, "army": ["BEL", "GAS", "MAR", "MUN", "PAR", "PIC", "RUH"], "coasts": {}}], ["CLY", {"name": "Clyde", "aliases": [], "terrain": "coast", "centre": false, "army": ["EDI", "LVP"], "fleet": ["EDI", "LVP", "NAO", "NWG"], "coasts": {}}], ["CON", {"name": "Constantinople", "aliases": ["Istanbul", "Byzantium", "Cple", "Stamboul"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "BUL", "SMY"], "fleet": ["AEG", "ANK", "BLA", "BUL/EC", "BUL/SC", "SMY"], "coasts": {}}], ["DEN", {"name": "Denmark", "aliases": ["Danish"], "terrain": "coast", "centre": true, "army": ["KIE", "SWE"], "fleet": ["BAL", "HEL", "KIE", "NTH", "SKA", "SWE"], "coasts": {}}], ["EAS", {"name": "Eastern Mediterranean", "aliases": ["EMed", "EMS", "EMe", "EMd", "East Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["AEG", "ION", "SMY", "SYR"], "coasts": {}}], ["EDI", {"name": "Edinburgh", "aliases": ["Edn", "Edinboro"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "LVP", "YOR"], "fleet": ["CLY", "NTH", "NWG", "YOR"], "coasts": {}}], ["ENG", {"name": "English Channel", "aliases": ["ECh", "Channel", "Eng Ch", "English Ch", "EnC", "E Channel", "E Ch", "Chnl", "La Manche", "Manche"], "terrain": "sea", "centre": false, "fleet": ["BEL", "BRE", "IRI", "LON", "MAO", "NTH", "PIC", "WAL"], "coasts": {}}], ["FIN", {"name": "Finland", "aliases": ["Finnish"], "terrain": "coast", "centre": false, "army": ["NWY", "STP", "SWE"], "fleet": ["BOT", "STP/SC", "SWE"], "coasts": {}}], ["GAL", {"name": "Galicia", "aliases": ["Galician"], "terrain": "land", "centre": false, "army": ["BOH", "BUD", "RUM", "SIL", "UKR", "VIE", "WAR"], "coasts": {}}], ["GAS", {"name": "Gascony", "aliases": ["Gascogne"], "terrain": "coast", "centre": false, "army": ["BRE", "BUR", "MAR", "PAR", "SPA"], "fleet": ["BRE", "MAO", "SPA/NC"], "coasts": {}}], ["GRE", {"name": "Greece", "aliases": ["Greek"], "terrain": "coast", "centre": true, "army": ["ALB", "BUL", "SER"], "fleet": ["AEG", "ALB", "BUL/SC", "ION"], "coasts": {}}], ["HEL", {"name": "Helgoland Bight", "aliases": ["Heligoland Bight", "Helgoland Bay", "Bight"], "terrain": "sea", "centre": false, "fleet": ["DEN", "HOL", "KIE", "NTH"], "coasts": {}}], ["HOL", {"name": "Holland", "aliases": ["Netherlands", "Dutch"], "terrain": "coast", "centre": true, "army": ["BEL", "KIE", "RUH"], "fleet": ["BEL", "HEL", "KIE", "NTH"], "coasts": {}}], ["ION", {"name": "Ionian Sea", "aliases": ["IoS"], "terrain": "sea", "centre": false, "fleet": ["ADR", "AEG", "ALB", "APU", "EAS", "GRE", "NAP", "TUN", "TYS"], "coasts": {}}], ["IRI", {"name": "Irish Sea", "aliases": ["IrS"], "terrain": "sea", "centre": false, "fleet": ["ENG", "LVP", "MAO", "NAO", "WAL"], "coasts": {}}], ["KIE", {"name": "Kiel", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["BER", "DEN", "HOL", "MUN", "RUH"], "fleet": ["BAL", "BER", "DEN", "HEL", "HOL"], "coasts": {}}], ["LON", {"name": "London", "aliases": ["Ldn"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["WAL", "YOR"], "fleet": ["ENG", "NTH", "WAL", "YOR"], "coasts": {}}], ["LVN", {"name": "Livonia", "aliases": ["Lvo", "Lva", "Livonian"], "terrain": "coast", "centre": false, "army": ["MOS", "PRU", "STP", "WAR"], "fleet": ["BAL", "BOT", "PRU", "STP/SC"], "coasts": {}}], ["LVP", {"name": "Liverpool", "aliases": ["Lpl", "Livp", "Lpool", "L''pool"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "EDI", "WAL", "YOR"], "fleet": ["CLY", "IRI", "NAO", "WAL"], "coasts": {}}], ["LYO", {"name": "Gulf of Lyon", "aliases": ["GoL", "Lyon", "Lyons", "Gulf of Lyons", "Gulf of Lion", "Gulf of Lions", "Gulf Lyon", "G of L"], "terrain": "sea", "centre": false, "fleet": ["MAR", "PIE", "SPA/SC", "TUS", "TYS", "WES"], "coasts": {}}], ["MAO", {"name": "Mid-Atlantic Ocean", "short": "MAO", "aliases": ["Mid", "MAt", "Mid Ocean", "Middle Atlantic", "Atlantic"], "terrain": "sea", "centre": false, "fleet": ["BRE", "ENG", "GAS", "IRI", "NAF", "NAO", "POR", "SPA/NC", "SPA/SC", "WES"], "coasts": {}}], ["MAR", {"name": "Marseilles", "aliases": ["Marseille"], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["BUR", "GAS", "PIE", "SPA"], "fleet": ["LYO", "PIE", "SPA/SC"], "coasts": {}}], ["MOS", {"name": "Moscow", "aliases": ["Moskva", "Muscovite"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["LVN", "SEV", "STP", "UKR", "WAR"], "coasts": {}}], ["MUN", {"name": "Munich", "aliases": ["Munchen", "Muenchen"], "terrain": "land", "centre": true, "home": "GERMANY", "army": ["BER", "BOH", "BUR", "KIE", "RUH", "SIL", "TYR"], "coasts": {}}], ["NAF", {"name": "North Africa", "aliases": ["NAfr", "NorA", "N Af", "No Africa", "Africa", "Nth Africa"], "terrain": "coast", "centre": false, "army": ["TUN"], "fleet": ["MAO", "TUN", "WES"], "coasts": {}}], ["NAO", {"name": "North Atlantic Ocean", "short": "NAO", "aliases": ["NAt", "NAtl", "No Atlantic", "Atlantic", "Nth Atlantic"], "terrain": "sea", "centre": false, "fleet": ["CLY", "IRI", "LVP", "MAO", "NWG"], "coasts": {}}], ["NAP", {"name": "Naples", "aliases": ["Napoli", "Neapolitan"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "ROM"], "fleet": ["APU", "ION", "ROM", "TYS"], "coasts": {}}], ["NTH", {"name": "North Sea", "aliases": ["NtS", "NSea", "NorSea"], "terrain": "sea", "centre": false, "fleet": ["BEL", "DEN", "EDI", "ENG", "HEL", "HOL", "LON", "NWG", "NWY", "SKA", "YOR"], "coasts": {}}], ["NWG", {"name": "Norwegian Sea", "aliases": ["Nrg", "Norg", "NwS", "NorwSea", "Nwy"], "terrain": "sea", "centre": false, "fleet": ["BAR", "CLY", "EDI", "NAO", "NTH", "NWY"], "coasts": {}}], ["NWY", {"name": "Norway", "aliases": ["Nry", "Norge", "Nwg"], "terrain": "coast", "centre": true, "army": ["FIN", "STP", "SWE"], "fleet": ["BAR", "NTH", "NWG", "SKA", "STP/NC", "SWE"], "coasts": {}}], ["PAR", {"name": "Paris", "aliases": ["Parisian"], "terrain": "land", "centre": true, "home": "FRANCE", "army": ["BRE", "BUR", "GAS", "PIC"], "coasts": {}}], ["PIC", {"name": "Picardy", "aliases": [], "terrain": "coast", "centre": false, "army": ["BEL", "BRE", "BUR", "PAR"], "fleet": ["BEL", "BRE", "ENG"], "coasts": {}}], ["PIE", {"name": "Piedmont", "aliases": ["Piemonte", "Piedmontese"], "terrain": "coast", "centre": false, "army": ["MAR", "TUS", "TYR", "VEN"], "fleet": ["LYO", "MAR", "TUS"], "coasts": {}}], ["POR", {"name": "Portugal", "aliases": ["Portuguese"], "terrain": "coast", "centre": true, "army": ["SPA"], "fleet": ["MAO", "SPA/NC", "SPA/SC"], "coasts": {}}], ["PRU", {"name": "Prussia", "aliases": ["Prussian"], "terrain": "coast", "centre": false, "army": ["BER", "LVN", "SIL", "WAR"], "fleet": ["BAL", "BER", "LVN"], "coasts": {}}], ["ROM", {"name": "Rome", "aliases": ["Roma", "Roman"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "NAP", "TUS", "VEN"], "fleet": ["NAP", "TUS", "TYS"], "coasts": {}}], ["RUH", {"name": "Ruhr", "aliases": ["Ruhr Valley"], "terrain": "land", "centre": false, "army": ["BEL", "BUR", "HOL", "KIE", "MUN"], "coasts": {}}], ["RUM", {"name": "Rumania", "aliases": ["Romania", "Roumania", "Rou", "Rumanian", "Romanian"], "terrain": "coast", "centre": true, "army": ["BUD", "BUL", "GAL", "SER", "SEV", "UKR"], "fleet": ["BLA", "BUL/EC", "SEV"], "coasts": {}}], ["SER", {"name": "Serbia", "aliases": ["Serbian", "Servia"], "terrain": "land", "centre": true, "army": ["ALB", "BUD", "BUL", "GRE", "RUM", "TRI"], "coasts": {}}], ["SEV", {"name": "Sevastopol", "aliases": ["Sebastopol", "Seb", "Sevastapol"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["ARM", "MOS", "RUM", "UKR"], "fleet": ["ARM", "BLA", "RUM"], "coasts": {}}], ["SIL", {"name": "Silesia", "aliases": ["Silesian"], "terrain": "land", "centre": false, "army": ["BER", "BOH", "GAL", "MUN", "PRU", "WAR"], "coasts": {}}], ["SKA", {"name": "Skagerrak", "aliases": ["Skg"], "terrain": "sea", "centre": false, "fleet": ["DEN", "NTH", "NWY", "SWE"], "coasts": {}}], ["SMY", {"name": "Smyrna", "aliases": ["Izmir"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "ARM", "CON", "SYR"], "fleet": ["AEG", "CON", "EAS", "SYR"], "coasts": {}}], ["SPA", {"name": "Spain", "aliases": ["Spn", "Espana", "Spanish", "WC = SC"], "terrain": "coast", "centre": true, "army": ["GAS", "MAR", "POR"], "coasts": {"NC": ["GAS", "MAO", "POR"], "SC": ["LYO", "MAO", "MAR", "POR", "WES"]}}], ["STP", {"name": "St Petersburg", "short": "StP", "aliases": ["Saint Petersburg", "Petersburg", "St Pete", "St Petes", "St P", "Petrograd", "Leningrad", "SPb", "Sankt Petersburg"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["FIN", "LVN", "MOS", "NWY"], "coasts": {"NC": ["BAR", "NWY"], "SC": ["BOT", "FIN", "LVN"]}}], ["SWE", {"name": "Sweden", "aliases": ["Swedish"], "terrain": "coast", "centre": true, "army": ["DEN", "FIN", "NWY"], "fleet": ["BAL", "BOT", "DEN", "FIN", "NWY", "SKA"], "coasts": {}}], ["SYR", {"name": "Syria", "aliases": ["Syrian"], "terrain": "coast", "centre": false, "army": ["ARM", "SMY"], "fleet": ["EAS", "SMY"], "coasts": {}}], ["TRI", {"name": "Trieste", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRIA", "army": ["ALB", "BUD", "SER", "TYR", "VEN", "VIE"], "fleet": ["ADR", "ALB", "VEN"], "coasts": {}}], ["TUN", {"name": "Tunis", "aliases": ["Tunisia", "Tunisian"], "terrain": "coast", "centre": true, "army": ["NAF"], "fleet": ["ION", "NAF", "TYS", "WES"], "coasts": {}}], ["TUS", {"name": "Tuscany", "aliases": [], "terrain": "coast", "centre": false, "army": ["PIE", "ROM", "VEN"], "fleet": ["LYO", "PIE", "ROM", "TYS"], "coasts": {}}], ["TYR", {"name": "Tyrolia", "aliases": ["Tyo", "Tyl", "Trl", "Tyrol", "Tirol", "Tyrolean", "Tyrolian"], "terrain": "land", "centre": false, "army": ["BOH", "MUN", "PIE", "TRI", "VEN", "VIE"], "coasts": {}}], ["TYS", {"name": "Tyrrhenian Sea", "aliases": ["Tyn", "Tyh", "Trn", "Tyrr Sea"], "terrain": "sea", "centre": false, "fleet": ["ION", "LYO", "NAP", "ROM", "TUN", "TUS", "WES"], "coasts": {}}], ["UKR", {"name": "Ukraine", "aliases": ["Ukrainian"], "terrain": "land", "centre": false, "army": ["GAL", "MOS", "RUM", "SEV", "WAR"], "coasts": {}}], ["VEN", {"name": "Venice", "aliases": ["Venezia", "Venetia", "Venetian"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "PIE", "ROM", "TRI", "TUS", "TYR"], "fleet": ["ADR", "APU", "TRI"], "coasts": {}}], ["VIE", {"name": "Vienna", "aliases": ["Wien", "Viennese"], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["BOH", "BUD", "GAL", "TRI", "TYR"], "coasts": {}}], ["WAL", {"name": "Wales", "aliases": ["Welsh"], "terrain": "coast", "centre": false, "army": ["LON", "LVP", "YOR"], "fleet": ["ENG", "IRI", "LON", "LVP"], "coasts": {}}], ["WAR", {"name": "Warsaw", "aliases": ["Warszawa"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["GAL", "LVN", "MOS", "PRU", "SIL", "UKR"], "coasts": {}}], ["WES", {"name": "Western Mediterranean", "aliases": ["WMed", "WMS", "WMe", "WMd", "West Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["LYO", "MAO", "NAF", "SPA/SC", "TUN", "TYS"], "coasts": {}}], ["YOR", {"name": "Yorkshire", "aliases": ["York"], "terrain": "coast", "centre": false, "army": ["EDI", "LON", "LVP", "WAL"], "fleet": ["EDI", "LON", "NTH"], "coasts": {}}]]}');
INSERT INTO "variants" VALUES('f3ea03dacc18176008fcbb2c3059ba45064180fa2a6cc76ecdecdaea7ac651b1','{"version": 1, "name": "priority", "title": "Priority Diplomacy", "about": "", "aliases": [], "artwork": "standard", "first_year": 1901, "victory": 18, "build_in": "home", "rules": [], "powers": [["ENGLAND", {"name": "England", "adjective": "English", "aliases": ["Britain", "British"], "units": ["A LVP", "F EDI", "F LON"], "bases": []}], ["FRANCE", {"name": "France", "adjective": "French", "aliases": [], "units": ["A MAR", "A PAR", "F BRE"], "bases": []}], ["GERMANY", {"name": "Germany", "adjective": "German", "aliases": [], "units": ["A BER", "A MUN", "F KIE"], "bases": []}], ["ITALY", {"name": "Italy", "adjective": "Italian", "aliases": [], "units": ["A ROM", "A VEN", "F NAP"], "bases": []}], ["AUSTRIA", {"name": "Austria", "adjective": "Austrian", "aliases": ["Austria-Hungary"], "units": ["A BUD", "A VIE", "F TRI"], "bases": []}], ["RUSSIA", {"name": "Russia", "adjective": "Russian", "aliases": [], "units": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "bases": []}], ["TURKEY", {"name": "Turkey", "adjective": "Turkish", "aliases": ["Turk", "Ottoman"], "units": ["A CON", "A SMY", "F ANK"], "bases": []}]], "provinces": [["ADR", {"name": "Adriatic Sea", "aliases": ["AdS"], "terrain": "sea", "centre": false, "fleet": ["ALB", "APU", "ION", "TRI", "VEN"], "coasts": {}}], ["AEG", {"name": "Aegean Sea", "aliases": ["AeS", "Egean"], "terrain": "sea", "centre": false, "fleet": ["BUL/SC", "CON", "EAS", "GRE", "ION", "SMY"], "coasts": {}}], ["ALB", {"name": "Albania", "aliases": ["Albanian"], "terrain": "coast", "centre": false, "army": ["GRE", "SER", "TRI"], "fleet": ["ADR", "GRE", "ION", "TRI"], "coasts": {}}], ["ANK", {"name": "Ankara", "aliases": ["Angora"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ARM", "CON", "SMY"], "fleet": ["ARM", "BLA", "CON"], "coasts": {}}], ["APU", {"name": "Apulia", "aliases": ["Puglia", "Apulian"], "terrain": "coast", "centre": false, "army": ["NAP", "ROM", "VEN"], "fleet": ["ADR", "ION", "NAP", "VEN"], "coasts": {}}], ["ARM", {"name": "Armenia", "aliases": ["Armenian"], "terrain": "coast", "centre": false, "army": ["ANK", "SEV", "SMY", "SYR"], "fleet": ["ANK", "BLA", "SEV"], "coasts": {}}], ["BAL", {"name": "Baltic Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BER", "BOT", "DEN", "KIE", "LVN", "PRU", "SWE"], "coasts": {}}], ["BAR", {"name": "Barents Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["NWG", "NWY", "STP/NC"], "coasts": {}}], ["BEL", {"name": "Belgium", "aliases": ["Belgian"], "terrain": "coast", "centre": true, "army": ["BUR", "HOL", "PIC", "RUH"], "fleet": ["ENG", "HOL", "NTH", "PIC"], "coasts": {}}], ["BER", {"name": "Berlin", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["KIE", "MUN", "PRU", "SIL"], "fleet": ["BAL", "KIE", "PRU"], "coasts": {}}], ["BLA", {"name": "Black Sea", "aliases": ["Blk", "BlS"], "terrain": "sea", "centre": false, "fleet": ["ANK", "ARM", "BUL/EC", "CON", "RUM", "SEV"], "coasts": {}}], ["BOH", {"name": "Bohemia", "aliases": ["Bohemian"], "terrain": "land", "centre": false, "army": ["GAL", "MUN", "SIL", "TYR", "VIE"], "coasts": {}}], ["BOT", {"name": "Gulf of Bothnia", "aliases": ["GoB", "GoL", "Both", "Bothnia", "Bothnian", "Bothnian Gulf", "G of B", "GBo", "Gulf Bothnia"], "terrain": "sea", "centre": false, "fleet": ["BAL", "FIN", "LVN", "STP/SC", "SWE"], "coasts": {}}], ["BRE", {"name": "Brest", "aliases": [], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["GAS", "PAR", "PIC"], "fleet": ["ENG", "GAS", "MAO", "PIC"], "coasts": {}}], ["BUD", {"name": "Budapest", "aliases": [], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["GAL", "RUM", "SER", "TRI", "VIE"], "coasts": {}}], ["BUL", {"name": "Bulgaria", "aliases": ["Bulgarian", "NC = EC"], "terrain": "coast", "centre": true, "army": ["CON", "GRE", "RUM", "SER"], "coasts": {"EC": ["BLA", "CON", "RUM"], "SC": ["AEG", "CON", "GRE"]}}], ["BUR", {"name": "Burgundy", "aliases": ["Burgundian", "Bourgogne"], "terrain": "land", "centre": false, "army": ["BEL", "GAS", "MAR", "MUN", "PAR", "PIC", "RUH"], "coasts": {}}], ["CLY", {"name": "Clyde", "aliases": [], "terrain": "coast", "centre": false, "army": ["EDI", "LVP"], "fleet": ["EDI", "LVP", "NAO", "NWG"], "coasts": {}}], ["CON", {"name": "Constantinople", "aliases": ["Istanbul", "Byzantium", "Cple", "Stamboul"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "BUL", "SMY"], "fleet": ["AEG", "ANK", "BLA", "BUL/EC", "BUL/SC", "SMY"], "coasts": {}}], ["DEN", {"name": "Denmark", "aliases": ["Danish"], "terrain": "coast", "centre": true, "army": ["KIE", "SWE"], "fleet": ["BAL", "HEL", "KIE", "NTH", "SKA", "SWE"], "coasts": {}}], ["EAS", {"name": "Eastern Mediterranean", "aliases": ["EMed", "EMS", "EMe", "EMd", "East Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["AEG", "ION", "SMY", "SYR"], "coasts": {}}], ["EDI", {"name": "Edinburgh", "aliases": ["Edn", "Edinboro"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "LVP", "YOR"], "fleet": ["CLY", "NTH", "NWG", "YOR"], "coasts": {}}], ["ENG", {"name": "English Channel", "aliases": ["ECh", "Channel", "Eng Ch", "English Ch", "EnC", "E Channel", "E Ch", "Chnl", "La Manche", "Manche"], "terrain": "sea", "centre": false, "fleet": ["BEL", "BRE", "IRI", "LON", "MAO", "NTH", "PIC", "WAL"], "coasts": {}}], ["FIN", {"name": "Finland", "aliases": ["Finnish"], "terrain": "coast", "centre": false, "army": ["NWY", "STP", "SWE"], "fleet": ["BOT", "STP/SC", "SWE"], "coasts": {}}], ["GAL", {"name": "Galicia", "aliases": ["Galician"], "terrain": "land", "centre": false, "army": ["BOH", "BUD", "RUM", "SIL", "UKR", "VIE", "WAR"], "coasts": {}}], ["GAS", {"name": "Gascony", "aliases": ["Gascogne"], "terrain": "coast", "centre": false, "army": ["BRE", "BUR", "MAR", "PAR", "SPA"], "fleet": ["BRE", "MAO", "SPA/NC"], "coasts": {}}], ["GRE", {"name": "Greece", "aliases": ["Greek"], "terrain": "coast", "centre": true, "army": ["ALB", "BUL", "SER"], "fleet": ["AEG", "ALB", "BUL/SC", "ION"], "coasts": {}}], ["HEL", {"name": "Helgoland Bight", "aliases": ["Heligoland Bight", "Helgoland Bay", "Bight"], "terrain": "sea", "centre": false, "fleet": ["DEN", "HOL", "KIE", "NTH"], "coasts": {}}], ["HOL", {"name": "Holland", "aliases": ["Netherlands", "Dutch"], "terrain": "coast", "centre": true, "army": ["BEL", "KIE", "RUH"], "fleet": ["BEL", "HEL", "KIE", "NTH"], "coasts": {}}], ["ION", {"name": "Ionian Sea", "aliases": ["IoS"], "terrain": "sea", "centre": false, "fleet": ["ADR", "AEG", "ALB", "APU", "EAS", "GRE", "NAP", "TUN", "TYS"], "coasts": {}}], ["IRI", {"name": "Irish Sea", "aliases": ["IrS"], "terrain": "sea", "centre": false, "fleet": ["ENG", "LVP", "MAO", "NAO", "WAL"], "coasts": {}}], ["KIE", {"name": "Kiel", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["BER", "DEN", "HOL", "MUN", "RUH"], "fleet": ["BAL", "BER", "DEN", "HEL", "HOL"], "coasts": {}}], ["LON", {"name": "London", "aliases": ["Ldn"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["WAL", "YOR"], "fleet": ["ENG", "NTH", "WAL", "YOR"], "coasts": {}}], ["LVN", {"name": "Livonia", "aliases": ["Lvo", "Lva", "Livonian"], "terrain": "coast", "centre": false, "army": ["MOS", "PRU", "STP", "WAR"], "fleet": ["BAL", "BOT", "PRU", "STP/SC"], "coasts": {}}], ["LVP", {"name": "Liverpool", "aliases": ["Lpl", "Livp", "Lpool", "L''pool"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "EDI", "WAL", "YOR"], "fleet": ["CLY", "IRI", "NAO", "WAL"], "coasts": {}}], ["LYO", {"name": "Gulf of Lyon", "aliases": ["GoL", "Lyon", "Lyons", "Gulf of Lyons", "Gulf of Lion", "Gulf of Lions", "Gulf Lyon", "G of L"], "terrain": "sea", "centre": false, "fleet": ["MAR", "PIE", "SPA/SC", "TUS", "TYS", "WES"], "coasts": {}}], ["MAO", {"name": "Mid-Atlantic Ocean", "short": "MAO", "aliases": ["Mid", "MAt", "Mid Ocean", "Middle Atlantic", "Atlantic"], "terrain": "sea", "centre": false, "fleet": ["BRE", "ENG", "GAS", "IRI", "NAF", "NAO", "POR", "SPA/NC", "SPA/SC", "WES"], "coasts": {}}], ["MAR", {"name": "Marseilles", "aliases": ["Marseille"], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["BUR", "GAS", "PIE", "SPA"], "fleet": ["LYO", "PIE", "SPA/SC"], "coasts": {}}], ["MOS", {"name": "Moscow", "aliases": ["Moskva", "Muscovite"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["LVN", "SEV", "STP", "UKR", "WAR"], "coasts": {}}], ["MUN", {"name": "Munich", "aliases": ["Munchen", "Muenchen"], "terrain": "land", "centre": true, "home": "GERMANY", "army": ["BER", "BOH", "BUR", "KIE", "RUH", "SIL", "TYR"], "coasts": {}}], ["NAF", {"name": "North Africa", "aliases": ["NAfr", "NorA", "N Af", "No Africa", "Africa", "Nth Africa"], "terrain": "coast", "centre": false, "army": ["TUN"], "fleet": ["MAO", "TUN", "WES"], "coasts": {}}], ["NAO", {"name": "North Atlantic Ocean", "short": "NAO", "aliases": ["NAt", "NAtl", "No Atlantic", "Atlantic", "Nth Atlantic"], "terrain": "sea", "centre": false, "fleet": ["CLY", "IRI", "LVP", "MAO", "NWG"], "coasts": {}}], ["NAP", {"name": "Naples", "aliases": ["Napoli", "Neapolitan"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "ROM"], "fleet": ["APU", "ION", "ROM", "TYS"], "coasts": {}}], ["NTH", {"name": "North Sea", "aliases": ["NtS", "NSea", "NorSea"], "terrain": "sea", "centre": false, "fleet": ["BEL", "DEN", "EDI", "ENG", "HEL", "HOL", "LON", "NWG", "NWY", "SKA", "YOR"], "coasts": {}}], ["NWG", {"name": "Norwegian Sea", "aliases": ["Nrg", "Norg", "NwS", "NorwSea", "Nwy"], "terrain": "sea", "centre": false, "fleet": ["BAR", "CLY", "EDI", "NAO", "NTH", "NWY"], "coasts": {}}], ["NWY", {"name": "Norway", "aliases": ["Nry", "Norge", "Nwg"], "terrain": "coast", "centre": true, "army": ["FIN", "STP", "SWE"], "fleet": ["BAR", "NTH", "NWG", "SKA", "STP/NC", "SWE"], "coasts": {}}], ["PAR", {"name": "Paris", "aliases": ["Parisian"], "terrain": "land", "centre": true, "home": "FRANCE", "army": ["BRE", "BUR", "GAS", "PIC"], "coasts": {}}], ["PIC", {"name": "Picardy", "aliases": [], "terrain": "coast", "centre": false, "army": ["BEL", "BRE", "BUR", "PAR"], "fleet": ["BEL", "BRE", "ENG"], "coasts": {}}], ["PIE", {"name": "Piedmont", "aliases": ["Piemonte", "Piedmontese"], "terrain": "coast", "centre": false, "army": ["MAR", "TUS", "TYR", "VEN"], "fleet": ["LYO", "MAR", "TUS"], "coasts": {}}], ["POR", {"name": "Portugal", "aliases": ["Portuguese"], "terrain": "coast", "centre": true, "army": ["SPA"], "fleet": ["MAO", "SPA/NC", "SPA/SC"], "coasts": {}}], ["PRU", {"name": "Prussia", "aliases": ["Prussian"], "terrain": "coast", "centre": false, "army": ["BER", "LVN", "SIL", "WAR"], "fleet": ["BAL", "BER", "LVN"], "coasts": {}}], ["ROM", {"name": "Rome", "aliases": ["Roma", "Roman"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "NAP", "TUS", "VEN"], "fleet": ["NAP", "TUS", "TYS"], "coasts": {}}], ["RUH", {"name": "Ruhr", "aliases": ["Ruhr Valley"], "terrain": "land", "centre": false, "army": ["BEL", "BUR", "HOL", "KIE", "MUN"], "coasts": {}}], ["RUM", {"name": "Rumania", "aliases": ["Romania", "Roumania", "Rou", "Rumanian", "Romanian"], "terrain": "coast", "centre": true, "army": ["BUD", "BUL", "GAL", "SER", "SEV", "UKR"], "fleet": ["BLA", "BUL/EC", "SEV"], "coasts": {}}], ["SER", {"name": "Serbia", "aliases": ["Serbian", "Servia"], "terrain": "land", "centre": true, "army": ["ALB", "BUD", "BUL", "GRE", "RUM", "TRI"], "coasts": {}}], ["SEV", {"name": "Sevastopol", "aliases": ["Sebastopol", "Seb", "Sevastapol"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["ARM", "MOS", "RUM", "UKR"], "fleet": ["ARM", "BLA", "RUM"], "coasts": {}}], ["SIL", {"name": "Silesia", "aliases": ["Silesian"], "terrain": "land", "centre": false, "army": ["BER", "BOH", "GAL", "MUN", "PRU", "WAR"], "coasts": {}}], ["SKA", {"name": "Skagerrak", "aliases": ["Skg"], "terrain": "sea", "centre": false, "fleet": ["DEN", "NTH", "NWY", "SWE"], "coasts": {}}], ["SMY", {"name": "Smyrna", "aliases": ["Izmir"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "ARM", "CON", "SYR"], "fleet": ["AEG", "CON", "EAS", "SYR"], "coasts": {}}], ["SPA", {"name": "Spain", "aliases": ["Spn", "Espana", "Spanish", "WC = SC"], "terrain": "coast", "centre": true, "army": ["GAS", "MAR", "POR"], "coasts": {"NC": ["GAS", "MAO", "POR"], "SC": ["LYO", "MAO", "MAR", "POR", "WES"]}}], ["STP", {"name": "St Petersburg", "short": "StP", "aliases": ["Saint Petersburg", "Petersburg", "St Pete", "St Petes", "St P", "Petrograd", "Leningrad", "SPb", "Sankt Petersburg"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["FIN", "LVN", "MOS", "NWY"], "coasts": {"NC": ["BAR", "NWY"], "SC": ["BOT", "FIN", "LVN"]}}], ["SWE", {"name": "Sweden", "aliases": ["Swedish"], "terrain": "coast", "centre": true, "army": ["DEN", "FIN", "NWY"], "fleet": ["BAL", "BOT", "DEN", "FIN", "NWY", "SKA"], "coasts": {}}], ["SYR", {"name": "Syria", "aliases": ["Syrian"], "terrain": "coast", "centre": false, "army": ["ARM", "SMY"], "fleet": ["EAS", "SMY"], "coasts": {}}], ["TRI", {"name": "Trieste", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRIA", "army": ["ALB", "BUD", "SER", "TYR", "VEN", "VIE"], "fleet": ["ADR", "ALB", "VEN"], "coasts": {}}], ["TUN", {"name": "Tunis", "aliases": ["Tunisia", "Tunisian"], "terrain": "coast", "centre": true, "army": ["NAF"], "fleet": ["ION", "NAF", "TYS", "WES"], "coasts": {}}], ["TUS", {"name": "Tuscany", "aliases": [], "terrain": "coast", "centre": false, "army": ["PIE", "ROM", "VEN"], "fleet": ["LYO", "PIE", "ROM", "TYS"], "coasts": {}}], ["TYR", {"name": "Tyrolia", "aliases": ["Tyo", "Tyl", "Trl", "Tyrol", "Tirol", "Tyrolean", "Tyrolian"], "terrain": "land", "centre": false, "army": ["BOH", "MUN", "PIE", "TRI", "VEN", "VIE"], "coasts": {}}], ["TYS", {"name": "Tyrrhenian Sea", "aliases": ["Tyn", "Tyh", "Trn", "Tyrr Sea"], "terrain": "sea", "centre": false, "fleet": ["ION", "LYO", "NAP", "ROM", "TUN", "TUS", "WES"], "coasts": {}}], ["UKR", {"name": "Ukraine", "aliases": ["Ukrainian"], "terrain": "land", "centre": false, "army": ["GAL", "MOS", "RUM", "SEV", "WAR"], "coasts": {}}], ["VEN", {"name": "Venice", "aliases": ["Venezia", "Venetia", "Venetian"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "PIE", "ROM", "TRI", "TUS", "TYR"], "fleet": ["ADR", "APU", "TRI"], "coasts": {}}], ["VIE", {"name": "Vienna", "aliases": ["Wien", "Viennese"], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["BOH", "BUD", "GAL", "TRI", "TYR"], "coasts": {}}], ["WAL", {"name": "Wales", "aliases": ["Welsh"], "terrain": "coast", "centre": false, "army": ["LON", "LVP", "YOR"], "fleet": ["ENG", "IRI", "LON", "LVP"], "coasts": {}}], ["WAR", {"name": "Warsaw", "aliases": ["Warszawa"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["GAL", "LVN", "MOS", "PRU", "SIL", "UKR"], "coasts": {}}], ["WES", {"name": "Western Mediterranean", "aliases": ["WMed", "WMS", "WMe", "WMd", "West Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["LYO", "MAO", "NAF", "SPA/SC", "TUN", "TYS"], "coasts": {}}], ["YOR", {"name": "Yorkshire", "aliases": ["York"], "terrain": "coast", "centre": false, "army": ["EDI", "LON", "LVP", "WAL"], "fleet": ["EDI", "LON", "NTH"], "coasts": {}}]], "priority": {"homes": {"austria": "VIE BUD TRI BOH GAL TYR", "england": "LON EDI LVP CLY WAL YOR", "france": "PAR BRE MAR BUR GAS PIC", "germany": "BER KIE MUN PRU RUH SIL", "italy": "ROM NAP VEN APU PIE TUS", "russia": "STP MOS SEV WAR FIN LVN UKR", "turkey": "CON ANK SMY ARM SYR"}, "spheres": {"austria": "", "england": "NTH ENG NWG NAO IRI NWY", "france": "LYO SPA BEL", "germany": "BAL HEL DEN", "italy": "ION TYS TUN", "russia": "BOT BAR RUM", "turkey": "EAS AEG BUL"}, "sets": {"balkans": "SER RUM BUL GRE ALB", "minors": "NWY SWE DEN HOL BEL SPA POR NAF TUN SER RUM BUL GRE ALB", "med": "WES LYO TYS ION ADR AEG EAS SPA PIE TUS ROM NAP APU VEN TRI ALB GRE BUL CON SMY SYR TUN NAF", "continent": "ALB ANK APU ARM BEL BER BOH BRE BUD BUL BUR CON DEN FIN GAL GAS GRE HOL KIE LVN MAR MOS MUN NAP\nNWY PAR PIC PIE POR PRU ROM RUH RUM SER SEV SIL SMY SPA STP SWE SYR TRI TUS TYR UKR VEN VIE WAR"}, "objectives": {"all": {"1": {"points": 1, "aim": "Keep the borders", "condition": "hold(HOME)"}, "100": {"points": 6, "aim": "Status quo", "condition": "inhibit(all)"}}, "england": {"2": {"points": 1, "aim": "Keep Germany from the North Sea", "condition": "exclude(Germany: NTH SKA ENG NWG)"}, "3": {"points": 1, "aim": "Continental foothold", "condition": "supplied(CONTINENT)"}, "4": {"points": 2, "aim": "Atlantic", "condition": "exclude(others: MAO NAO NWG NTH ENG)"}, "5": {"points": 2, "aim": "Inhibit France", "condition": "inhibit(France)"}, "6": {"points": 2, "aim": "Inhibit Germany", "condition": "inhibit(Germany)"}, "7": {"points": 2, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "8": {"points": 4, "aim": "Conquer Germany", "condition": "conquer(Germany)", "includes": [2, 6]}, "9": {"points": 4, "aim": "Mediterranean gateway", "condition": "hold(POR SPA MAO NAF WES)"}, "10": {"points": 5, "aim": "Protect all minors", "condition": "guarantee(MINORS)"}, "11": {"points": 5, "aim": "Conquer France", "condition": "conquer(France)", "includes": [5]}, "12": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [7]}}, "france": {"2": {"points": 1, "aim": "Atlantic traffic", "condition": "hold(MAO)"}, "3": {"points": 1, "aim": "Protect Iberia", "condition": "guarantee(SPA POR)"}, "4": {"points": 2, "aim": "Protect the Low Countries", "condition": "guarantee(BEL HOL)"}, "5": {"points": 2, "aim": "Inhibit Germany", "condition": "inhibit(Germany)"}, "6": {"points": 2, "aim": "Inhibit Italy", "condition": "inhibit(Italy)"}, "7": {"points": 2, "aim": "Inhibit England", "condition": "inhibit(England)"}, "8": {"points": 3, "aim": "Mediterranean", "condition": "hold(WES LYO ION TUN SPA)"}, "9": {"points": 3, "aim": "Papal control", "condition": "hold(PIE TUS ROM)"}, "10": {"points": 4, "aim": "Greater France", "condition": "hold(HOL BEL RUH PIE SPA)", "includes": [4, 9]}, "11": {"points": 4, "aim": "Conquer Italy", "condition": "conquer(Italy)", "includes": [6]}, "12": {"points": 5, "aim": "Conquer Germany", "condition": "conquer(Germany)", "includes": [5]}, "13": {"points": 5, "aim": "Conquer England", "condition": "conquer(England)", "includes": [7]}}, "germany": {"2": {"points": 2, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "3": {"points": 3, "aim": "Atlantic route", "condition": "route(MAO)"}, "4": {"points": 3, "aim": "Pan-German union", "condition": "hold(BOH VIE TYR TRI)"}, "5": {"points": 3, "aim": "Inhibit England", "condition": "inhibit(England)"}, "6": {"points": 3, "aim": "Inhibit France", "condition": "inhibit(France)"}, "7": {"points": 3, "aim": "Greater Germany (all that borders it)", "condition": "hold(HOL BEL BUR TYR BOH GAL WAR LVN DEN BAL HEL)", "includes": [4]}, "8": {"points": 3, "aim": "Protect Scandinavia", "condition": "guarantee(NWY SWE DEN)"}, "9": {"points": 4, "aim": "Orient Express", "condition": "link(BER CON)"}, "10": {"points": 4, "aim": "Holy Roman Empire", "condition": "hold(BUR TYR VIE BOH TRI VEN PIE TUS ROM MAR)", "includes": [4, 7]}, "11": {"points": 5, "aim": "Conquer France", "condition": "conquer(France)", "includes": [6]}, "12": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [2]}, "13": {"points": 5, "aim": "Conquer England", "condition": "conquer(England)", "includes": [5]}}, "italy": {"2": {"points": 2, "aim": "Balkan foothold", "condition": "supplied(BALKANS)"}, "3": {"points": 2, "aim": "Mediterranean", "condition": "hold(ION TUN GRE NAF WES)"}, "4": {"points": 2, "aim": "Inhibit Austria", "condition": "inhibit(Austria)"}, "5": {"points": 3, "aim": "Keep France from the Mediterranean", "condition": "exclude(France: MED)"}, "6": {"points": 3, "aim": "Inhibit Turkey", "condition": "inhibit(Turkey)"}, "7": {"points": 3, "aim": "Catholic empire", "condition": "hold(SPA POR)"}, "8": {"points": 4, "aim": "Conquer Austria", "condition": "conquer(Austria)", "includes": [4]}, "9": {"points": 4, "aim": "Inhibit France", "condition": "inhibit(France)", "includes": [5]}, "10": {"points": 5, "aim": "Conquer Turkey", "condition": "conquer(Turkey)", "includes": [6]}, "11": {"points": 5, "aim": "Conquer France", "condition": "conquer(France)", "includes": [5, 9]}}, "austria": {"2": {"points": 2, "aim": "Inhibit Turkey", "condition": "inhibit(Turkey)"}, "3": {"points": 2, "aim": "Inhibit Italy", "condition": "inhibit(Italy)"}, "4": {"points": 3, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "5": {"points": 3, "aim": "Adriatic", "condition": "hold(ADR ALB)"}, "6": {"points": 4, "aim": "Balkans", "condition": "hold(SER GRE RUM BUL)"}, "7": {"points": 4, "aim": "Conquer Italy", "condition": "conquer(Italy)", "includes": [3]}, "8": {"points": 4, "aim": "Mediterranean", "condition": "hold(ION ADR)", "includes": [5]}, "9": {"points": 5, "aim": "Conquer Turkey", "condition": "conquer(Turkey)", "includes": [2]}, "10": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [4]}, "11": {"points": 5, "aim": "The German order of 1815", "condition": "hold(MUN RUH KIE) and heldby(Germany: BER PRU SIL)"}}, "russia": {"2": {"points": 2, "aim": "Inhibit Austria", "condition": "inhibit(Austria)"}, "3": {"points": 2, "aim": "Inhibit Germany", "condition": "inhibit(Germany)"}, "4": {"points": 2, "aim": "Pan-Slav union", "condition": "hold(SER RUM)"}, "5": {"points": 2, "aim": "Black Sea", "condition": "hold(BLA)"}, "6": {"points": 3, "aim": "Protect the Balkans", "condition": "guarantee(BALKANS)", "includes": [4]}, "7": {"points": 3, "aim": "Inhibit Turkey", "condition": "inhibit(Turkey)"}, "8": {"points": 4, "aim": "Mediterranean route", "condition": "clear(BLA CON BUL AEG)"}, "9": {"points": 4, "aim": "Conquer Austria", "condition": "conquer(Austria)", "includes": [2]}, "10": {"points": 4, "aim": "Conquer Germany", "condition": "conquer(Germany)", "includes": [3]}, "11": {"points": 5, "aim": "Conquer Turkey", "condition": "conquer(Turkey)", "includes": [5, 7, 8]}, "12": {"points": 5, "aim": "Baltic route", "condition": "clear(BOT BAL SKA) and (clear(SWE) or clear(DEN))"}}, "turkey": {"2": {"points": 1, "aim": "Eastern Mediterranean", "condition": "hold(AEG EAS GRE)"}, "3": {"points": 2, "aim": "Inhibit Austria", "condition": "inhibit(Austria)"}, "4": {"points": 2, "aim": "Black Sea", "condition": "hold(BLA)"}, "5": {"points": 3, "aim": "Balkans", "condition": "hold(BALKANS)"}, "6": {"points": 3, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "7": {"points": 4, "aim": "Mediterranean", "condition": "hold(ION)"}, "8": {"points": 4, "aim": "Conquer Austria", "condition": "conquer(Austria)"}, "9": {"points": 5, "aim": "The old European empire", "condition": "hold(SEV BUD RUM SER ALB GRE BUL TRI)", "includes": [4, 5, 8]}, "10": {"points": 5, "aim": "Conquer Italy", "condition": "conquer(Italy)"}, "11": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [6]}, "12": {"points": 5, "aim": "Gibraltar", "condition": "hold(ION WES NAF SPA TUN AEG EAS)", "includes": [7]}}}, "baltic": {"russia": {"6": {"points": 3, "aim": "Protect the Baltic nations", "condition": "guarantee(SWE DEN)", "includes": [4]}}}}}');
INSERT INTO "variants" VALUES('92a5fdf6e13a867223dc466e2cb056f6b46e389656a354fa2549c00aac80fbbd','{"version": 1, "name": "holocaust", "title": "Holocaust", "about": "Nine powers on a map of the world that wraps from east to west. The map is a reconstruction, as the printed one is lost.", "aliases": [], "artwork": "holocaust", "first_year": 1950, "victory": 23, "build_in": "home-or-neutral", "rules": ["armies-aboard", "short-convoys", "exchange"], "powers": [["CANADA", {"name": "Canada", "adjective": "Canadian", "aliases": [], "units": ["A NWT", "F BCOL", "F QUE"], "bases": ["SIN"]}], ["USA", {"name": "USA", "adjective": "American", "aliases": ["US", "United States"], "units": ["A DEN", "F HOU", "F LA", "F WAS"], "bases": []}], ["SOUTH AMERICA", {"name": "South America", "adjective": "South American", "aliases": ["S.Am", "So. American", "So. America"], "units": ["A COL", "A VEN", "F BRA", "F CHI"], "bases": []}], ["WESTERN EUROPE", {"name": "Western Europe", "adjective": "West European", "aliases": ["W.Eur", "W. Europe", "Europe", "European"], "units": ["A GER", "F ENG", "F FRA/WC", "F ITA"], "bases": ["MAD"]}], ["UAS", {"name": "UAS", "adjective": "African", "aliases": ["Africa"], "units": ["A EGY", "F SUD", "F WAF"], "bases": []}], ["RUSSIA", {"name": "Russia", "adjective": "Russian", "aliases": [], "units": ["A IRK", "A LEN", "A MOS", "F SEV", "F VLA"], "bases": []}], ["CHINA", {"name": "China", "adjective": "Chinese", "aliases": [], "units": ["A MAN", "A TIB", "F CHU", "F PEK"], "bases": []}], ["JAPAN", {"name": "Japan", "adjective": "Japanese", "aliases": [], "units": ["F HOK", "F OSA", "F TOK"], "bases": []}], ["AUSTRALIA", {"name": "Australia", "adjective": "Australian", "aliases": [], "units": ["F DAR", "F MEL", "F SYD"], "bases": []}]], "provinces": [["AFG", {"name": "Afghanistan", "aliases": [], "terrain": "land", "centre": false, "army": ["IND", "IRA", "KAS", "KAZ", "TIB"], "coasts": {}}], ["ALA", {"name": "Alaska", "aliases": [], "terrain": "coast", "centre": true, "army": ["BCOL", "NWT"], "fleet": ["ARC", "BCOL", "BER", "GOA", "NWT"], "coasts": {}}], ["ALB", {"name": "Alberta", "aliases": [], "terrain": "land", "centre": false, "army": ["BCOL", "DEN", "LA", "NWT", "ONT"], "coasts": {}}], ["AMA", {"name": "Amazon", "aliases": [], "terrain": "land", "centre": false, "army": ["ARG", "BRA", "CHI", "COL", "GUI", "PER", "VEN"], "coasts": {}}], ["ARA", {"name": "Arabia", "aliases": [], "terrain": "coast", "centre": true, "army": ["EGY", "IRA", "SYR"], "fleet": ["ARS", "EGY", "IRA", "RED"], "coasts": {}}], ["ARC", {"name": "Arctic Ocean", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ALA", "BER", "HUD", "KAM", "LAP", "NWT"], "coasts": {}}], ["ARG", {"name": "Argentina", "aliases": [], "terrain": "coast", "centre": false, "army": ["AMA", "BRA", "CHI"], "fleet": ["BRA", "CHI", "SAO", "SCO"], "coasts": {}}], ["ARS", {"name": "Arabian Sea", "short": "ArS", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARA", "EAF", "IND", "IRA", "NIO", "RED"], "coasts": {}}], ["BAL", {"name": "Balkans", "aliases": [], "terrain": "coast", "centre": false, "army": ["SEV", "SLA", "TUR"], "fleet": ["BLA", "EMED", "SEV", "SLA", "TUR"], "coasts": {}}], ["BAR", {"name": "Barents Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["LAP", "LEN/NC", "NWG", "SCA", "URA"], "coasts": {}}], ["BCOL", {"name": "British Columbia", "short": "B.Col", "aliases": ["BC", "British Colombia"], "terrain": "coast", "centre": true, "home": "CANADA", "army": ["ALA", "ALB", "LA", "NWT"], "fleet": ["ALA", "GOA", "LA", "NPO"], "coasts": {}}], ["BEN", {"name": "Bay of Bengal", "aliases": ["Bengal"], "terrain": "sea", "centre": false, "fleet": ["BUR", "IND", "JAV", "NIO", "SCS", "SEIO", "SIN"], "coasts": {}}], ["BER", {"name": "Bering Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ALA", "ARC", "CPO", "GOA", "KAM", "NPO", "OKH", "WPO"], "coasts": {}}], ["BIG", {"name": "Great Australian Bight", "aliases": ["Bight"], "terrain": "sea", "centre": false, "fleet": ["MEL", "SEIO", "TAS", "WSLDS"], "coasts": {}}], ["BIS", {"name": "Bay of Biscay", "aliases": ["Biscay"], "terrain": "sea", "centre": false, "fleet": ["ENG", "FRA/WC", "MAO", "NAO", "NTH", "SPA"], "coasts": {}}], ["BLA", {"name": "Black Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BAL", "EMED", "SEV", "TUR"], "coasts": {}}], ["BLT", {"name": "Baltic Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["GER", "LEN/SC", "NTH", "POL", "SCA"], "coasts": {}}], ["BOR", {"name": "Borneo", "aliases": [], "terrain": "coast", "centre": true, "army": [], "fleet": ["CEL", "SCS", "TIM"], "coasts": {}}], ["BRA", {"name": "Brazil", "aliases": [], "terrain": "coast", "centre": true, "home": "SOUTH AMERICA", "army": ["AMA", "ARG", "GUI"], "fleet": ["ARG", "CAR", "GUI", "SAO"], "coasts": {}}], ["BUR", {"name": "Burma", "aliases": [], "terrain": "coast", "centre": false, "army": ["CHU", "IND", "SIA", "SIN", "TIB"], "fleet": ["BEN", "IND", "SIN"], "coasts": {}}], ["CAP", {"name": "Cape Basin", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CON", "GOG", "SAF", "SAO", "SWIO"], "coasts": {}}], ["CAR", {"name": "Caribbean Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BRA", "COL/NC", "CUB", "GOM", "GUI", "MAO", "MEX/EC", "PAN", "SAO", "VEN"], "coasts": {}}], ["CEL", {"name": "Celebes Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BOR", "CPO", "NGU", "PHI", "PHS", "SCS", "TIM"], "coasts": {}}], ["CHI", {"name": "Chile", "aliases": [], "terrain": "coast", "centre": true, "home": "SOUTH AMERICA", "army": ["AMA", "ARG", "PER"], "fleet": ["ARG", "PER", "SCO", "SPO"], "coasts": {}}], ["CHU", {"name": "Chungking", "aliases": ["Chongqing"], "terrain": "coast", "centre": true, "home": "CHINA", "army": ["BUR", "NAN", "PEK", "SIA", "TIB"], "fleet": ["ECS", "NAN", "SCS", "SIA"], "coasts": {}}], ["COL", {"name": "Columbia", "aliases": ["Colombia"], "terrain": "coast", "centre": true, "home": "SOUTH AMERICA", "army": ["AMA", "PAN", "PER", "VEN"], "coasts": {"NC": ["CAR", "PAN", "VEN"], "WC": ["EPO", "PAN", "PER"]}}], ["CON", {"name": "Congo", "aliases": [], "terrain": "coast", "centre": false, "army": ["EAF", "MOZ", "SAF", "SAH", "SUD", "WAF"], "fleet": ["CAP", "GOG", "SAF", "WAF"], "coasts": {}}], ["COR", {"name": "Coral Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CPO", "NGU", "QLD", "SPO", "SYD", "TAS", "TIM"], "coasts": {}}], ["CPO", {"name": "Central Pacific Ocean", "short": "CPO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BER", "CEL", "COR", "GUA", "NGU", "NPO", "PHS", "SPO", "WPO"], "coasts": {}}], ["CUB", {"name": "Cuba", "aliases": [], "terrain": "coast", "centre": true, "army": [], "fleet": ["CAR", "GOM"], "coasts": {}}], ["DAR", {"name": "Darwin", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRALIA", "army": ["MEL", "QLD", "WSLDS"], "fleet": ["QLD", "TIM", "WSLDS"], "coasts": {}}], ["DEN", {"name": "Denver", "aliases": [], "terrain": "land", "centre": true, "home": "USA", "army": ["ALB", "HOU", "LA", "OHI", "ONT"], "coasts": {}}], ["EAF", {"name": "East Africa", "short": "EAf", "aliases": [], "terrain": "coast", "centre": false, "army": ["CON", "MOZ", "SUD"], "fleet": ["ARS", "MOZ", "NIO", "RED", "SUD"], "coasts": {}}], ["ECS", {"name": "East China Sea", "short": "ECS", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CHU", "NAN", "OSA", "PHI", "PHS", "SCS", "YEL"], "coasts": {}}], ["EGY", {"name": "Egypt", "aliases": [], "terrain": "coast", "centre": true, "home": "UAS", "army": ["ARA", "LIB", "SUD", "SYR"], "fleet": ["ARA", "EMED", "LIB", "RED", "SUD", "SYR"], "coasts": {}}], ["EMED", {"name": "Eastern Mediterranean", "short": "EMed", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BAL", "BLA", "EGY", "ITA", "LIB", "SLA", "SYR", "TUN", "TUR", "WMED"], "coasts": {}}], ["ENG", {"name": "England", "aliases": [], "terrain": "coast", "centre": true, "home": "WESTERN EUROPE", "army": [], "fleet": ["BIS", "NAO", "NTH"], "coasts": {}}], ["EPO", {"name": "East Pacific Ocean", "short": "EPO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["COL/WC", "MEX/WC", "NPO", "PAN", "PER", "SPO"], "coasts": {}}], ["FLO", {"name": "Florida", "aliases": [], "terrain": "coast", "centre": false, "army": ["HOU", "OHI", "WAS"], "fleet": ["GOM", "HOU", "MAO", "WAS"], "coasts": {}}], ["FRA", {"name": "France", "aliases": [], "terrain": "coast", "centre": true, "home": "WESTERN EUROPE", "army": ["GER", "ITA", "SPA"], "coasts": {"SC": ["ITA", "SPA", "WMED"], "WC": ["BIS", "GER", "NTH", "SPA"]}}], ["GER", {"name": "Germany", "aliases": [], "terrain": "coast", "centre": true, "home": "WESTERN EUROPE", "army": ["FRA", "ITA", "POL", "SCA", "SLA"], "fleet": ["BLT", "FRA/WC", "NTH", "POL", "SCA"], "coasts": {}}], ["GOA", {"name": "Gulf of Alaska", "short": "GoA", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ALA", "BCOL", "BER", "NPO"], "coasts": {}}], ["GOG", {"name": "Gulf of Guinea", "short": "GoG", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CAP", "CON", "MAO", "MOR", "SAO", "WAF"], "coasts": {}}], ["GOM", {"name": "Gulf of Mexico", "short": "GoM", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CAR", "CUB", "FLO", "HOU", "MAO", "MEX/EC"], "coasts": {}}], ["GRE", {"name": "Greenland", "aliases": [], "terrain": "coast", "centre": true, "army": [], "fleet": ["LAB", "NAO", "NWG"], "coasts": {}}], ["GUA", {"name": "Guam", "aliases": [], "terrain": "coast", "centre": true, "army": [], "fleet": ["CPO", "PHS"], "coasts": {}}], ["GUI", {"name": "Guiana", "aliases": [], "terrain": "coast", "centre": false, "army": ["AMA", "BRA", "VEN"], "fleet": ["BRA", "CAR", "VEN"], "coasts": {}}], ["HOK", {"name": "Hokkaido", "aliases": [], "terrain": "coast", "centre": true, "home": "JAPAN", "army": ["TOK"], "fleet": ["OKH", "SOJ", "TOK", "WPO"], "coasts": {}}], ["HOU", {"name": "Houston", "aliases": [], "terrain": "coast", "centre": true, "home": "USA", "army": ["DEN", "FLO", "LA", "MEX", "OHI"], "fleet": ["FLO", "GOM", "MEX/EC"], "coasts": {}}], ["HUD", {"name": "Hudson Bay", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARC", "LAB", "NWT", "ONT", "QUE"], "coasts": {}}], ["IND", {"name": "India", "aliases": [], "terrain": "coast", "centre": true, "army": ["AFG", "BUR", "IRA", "TIB"], "fleet": ["ARS", "BEN", "BUR", "IRA", "NIO"], "coasts": {}}], ["IRA", {"name": "Iran", "aliases": ["Persia"], "terrain": "coast", "centre": true, "army": ["AFG", "ARA", "IND", "KAZ", "SYR", "TUR"], "fleet": ["ARA", "ARS", "IND"], "coasts": {}}], ["IRK", {"name": "Irkutsk", "aliases": [], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["KAZ", "MAN", "MON", "SIB", "URA", "VLA"], "coasts": {}}], ["ITA", {"name": "Italy", "aliases": [], "terrain": "coast", "centre": true, "home": "WESTERN EUROPE", "army": ["FRA", "GER", "SLA"], "fleet": ["EMED", "FRA/SC", "SLA", "WMED"], "coasts": {}}], ["JAV", {"name": "Java", "aliases": ["Sumatra"], "terrain": "coast", "centre": false, "army": [], "fleet": ["BEN", "SCS", "SEIO", "TIM"], "coasts": {}}], ["KAM", {"name": "Kamchatka", "aliases": [], "terrain": "coast", "centre": false, "army": ["SIB", "VLA"], "fleet": ["ARC", "BER", "LAP", "OKH", "SIB", "VLA"], "coasts": {}}], ["KAS", {"name": "Kashgar", "aliases": [], "terrain": "land", "centre": false, "army": ["AFG", "KAZ", "MON", "PEK", "TIB"], "coasts": {}}], ["KAZ", {"name": "Kazakhstan", "aliases": [], "terrain": "land", "centre": false, "army": ["AFG", "IRA", "IRK", "KAS", "MON", "MOS", "SEV", "URA"], "coasts": {}}], ["KOR", {"name": "Korea", "aliases": [], "terrain": "coast", "centre": true, "army": ["MAN", "VLA"], "fleet": ["MAN", "SOJ", "VLA", "YEL"], "coasts": {}}], ["LA", {"name": "Los Angeles", "short": "L.A.", "aliases": ["Los"], "terrain": "coast", "centre": true, "home": "USA", "army": ["ALB", "BCOL", "DEN", "HOU", "MEX"], "fleet": ["BCOL", "MEX/WC", "NPO"], "coasts": {}}], ["LAB", {"name": "Labrador Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["GRE", "HUD", "MAO", "NAO", "QUE"], "coasts": {}}], ["LAP", {"name": "Laptev Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARC", "BAR", "KAM", "SIB", "URA"], "coasts": {}}], ["LEN", {"name": "Leningrad", "aliases": [], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["MOS", "POL", "SCA", "URA"], "coasts": {"NC": ["BAR", "SCA", "URA"], "SC": ["BLT", "POL", "SCA"]}}], ["LIB", {"name": "Libya", "aliases": [], "terrain": "coast", "centre": false, "army": ["EGY", "SAH", "SUD", "TUN"], "fleet": ["EGY", "EMED", "TUN"], "coasts": {}}], ["MAD", {"name": "Madagascar", "aliases": [], "terrain": "coast", "centre": false, "army": [], "fleet": ["NIO", "SWIO"], "coasts": {}}], ["MAN", {"name": "Manchuria", "aliases": [], "terrain": "coast", "centre": true, "home": "CHINA", "army": ["IRK", "KOR", "MON", "PEK", "VLA"], "fleet": ["KOR", "PEK", "YEL"], "coasts": {}}], ["MAO", {"name": "Mid-Atlantic Ocean", "short": "MAO", "aliases": ["Mid"], "terrain": "sea", "centre": false, "fleet": ["BIS", "CAR", "FLO", "GOG", "GOM", "LAB", "MOR", "NAO", "QUE", "SAO", "SPA", "WAS", "WMED"], "coasts": {}}], ["MEL", {"name": "Melbourne", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRALIA", "army": ["DAR", "QLD", "SYD", "WSLDS"], "fleet": ["BIG", "SYD", "TAS", "WSLDS"], "coasts": {}}], ["MEX", {"name": "Mexico", "aliases": [], "terrain": "coast", "centre": true, "army": ["HOU", "LA", "PAN"], "coasts": {"EC": ["CAR", "GOM", "HOU", "PAN"], "WC": ["EPO", "LA", "NPO", "PAN"]}}], ["MON", {"name": "Mongolia", "aliases": [], "terrain": "land", "centre": false, "army": ["IRK", "KAS", "KAZ", "MAN", "PEK"], "coasts": {}}], ["MOR", {"name": "Morocco", "aliases": [], "terrain": "coast", "centre": false, "army": ["SAH", "TUN", "WAF"], "fleet": ["GOG", "MAO", "TUN", "WAF", "WMED"], "coasts": {}}], ["MOS", {"name": "Moscow", "aliases": [], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["KAZ", "LEN", "POL", "SEV", "URA"], "coasts": {}}], ["MOZ", {"name": "Mozambique", "aliases": [], "terrain": "coast", "centre": true, "army": ["CON", "EAF", "SAF"], "fleet": ["EAF", "NIO", "SAF", "SWIO"], "coasts": {}}], ["NAN", {"name": "Nanking", "aliases": ["Nanjing"], "terrain": "coast", "centre": false, "army": ["CHU", "PEK"], "fleet": ["CHU", "ECS", "PEK", "YEL"], "coasts": {}}], ["NAO", {"name": "North Atlantic Ocean", "short": "NAO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BIS", "ENG", "GRE", "LAB", "MAO", "NTH", "NWG"], "coasts": {}}], ["NGU", {"name": "New Guinea", "short": "NGu", "aliases": ["NG"], "terrain": "coast", "centre": true, "army": [], "fleet": ["CEL", "COR", "CPO", "TIM"], "coasts": {}}], ["NIO", {"name": "North Indian Ocean", "short": "NIO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARS", "BEN", "EAF", "IND", "MAD", "MOZ", "SEIO", "SWIO"], "coasts": {}}], ["NPO", {"name": "North Pacific Ocean", "short": "NPO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BCOL", "BER", "CPO", "EPO", "GOA", "LA", "MEX/WC", "SPO"], "coasts": {}}], ["NTH", {"name": "North Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BIS", "BLT", "ENG", "FRA/WC", "GER", "NAO", "NWG", "SCA"], "coasts": {}}], ["NWG", {"name": "Norwegian Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BAR", "GRE", "NAO", "NTH", "SCA"], "coasts": {}}], ["NWT", {"name": "Northwest Territory", "short": "NWT", "aliases": ["North West Territory", "Northwest Territories"], "terrain": "coast", "centre": true, "home": "CANADA", "army": ["ALA", "ALB", "BCOL", "ONT"], "fleet": ["ALA", "ARC", "HUD", "ONT"], "coasts": {}}], ["NZE", {"name": "New Zealand", "short": "NZe", "aliases": ["NZ"], "terrain": "coast", "centre": true, "army": [], "fleet": ["SPO", "TAS"], "coasts": {}}], ["OHI", {"name": "Ohio", "aliases": [], "terrain": "land", "centre": false, "army": ["DEN", "FLO", "HOU", "ONT", "WAS"], "coasts": {}}], ["OKH", {"name": "Sea of Okhotsk", "aliases": ["Okhotsk"], "terrain": "sea", "centre": false, "fleet": ["BER", "HOK", "KAM", "SOJ", "VLA", "WPO"], "coasts": {}}], ["ONT", {"name": "Ontario", "aliases": [], "terrain": "coast", "centre": false, "army": ["ALB", "DEN", "NWT", "OHI", "QUE", "WAS"], "fleet": ["HUD", "NWT", "QUE"], "coasts": {}}], ["OSA", {"name": "Osaka", "aliases": [], "terrain": "coast", "centre": true, "home": "JAPAN", "army": ["TOK"], "fleet": ["ECS", "PHS", "SOJ", "TOK", "YEL"], "coasts": {}}], ["PAN", {"name": "Panama", "aliases": [], "terrain": "coast", "centre": true, "army": ["COL", "MEX"], "fleet": ["CAR", "COL/NC", "COL/WC", "EPO", "MEX/EC", "MEX/WC"], "coasts": {}}], ["PEK", {"name": "Peking", "aliases": ["Beijing"], "terrain": "coast", "centre": true, "home": "CHINA", "army": ["CHU", "KAS", "MAN", "MON", "NAN", "TIB"], "fleet": ["MAN", "NAN", "YEL"], "coasts": {}}], ["PER", {"name": "Peru", "aliases": [], "terrain": "coast", "centre": false, "army": ["AMA", "CHI", "COL"], "fleet": ["CHI", "COL/WC", "EPO", "SPO"], "coasts": {}}], ["PHI", {"name": "Philippines", "aliases": [], "terrain": "coast", "centre": true, "army": [], "fleet": ["CEL", "ECS", "PHS", "SCS"], "coasts": {}}], ["PHS", {"name": "Philippine Sea", "short": "PhS", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CEL", "CPO", "ECS", "GUA", "OSA", "PHI", "TOK", "WPO"], "coasts": {}}], ["POL", {"name": "Poland", "aliases": [], "terrain": "coast", "centre": false, "army": ["GER", "LEN", "MOS", "SEV", "SLA"], "fleet": ["BLT", "GER", "LEN/SC"], "coasts": {}}], ["QLD", {"name": "Queensland", "aliases": [], "terrain": "coast", "centre": false, "army": ["DAR", "MEL", "SYD"], "fleet": ["COR", "DAR", "SYD", "TIM"], "coasts": {}}], ["QUE", {"name": "Quebec", "aliases": [], "terrain": "coast", "centre": true, "home": "CANADA", "army": ["ONT", "WAS"], "fleet": ["HUD", "LAB", "MAO", "ONT", "WAS"], "coasts": {}}], ["RED", {"name": "Red Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARA", "ARS", "EAF", "EGY", "SUD"], "coasts": {}}], ["SAF", {"name": "South Africa", "short": "SAf", "aliases": [], "terrain": "coast", "centre": true, "army": ["CON", "MOZ"], "fleet": ["CAP", "CON", "MOZ", "SWIO"], "coasts": {}}], ["SAH", {"name": "Sahara", "aliases": [], "terrain": "land", "centre": false, "army": ["CON", "LIB", "MOR", "SUD", "TUN", "WAF"], "coasts": {}}], ["SAO", {"name": "South Atlantic Ocean", "short": "SAO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARG", "BRA", "CAP", "CAR", "GOG", "MAO", "SCO", "SWIO"], "coasts": {}}], ["SCA", {"name": "Scandinavia", "aliases": [], "terrain": "coast", "centre": true, "army": ["GER", "LEN"], "fleet": ["BAR", "BLT", "GER", "LEN/NC", "LEN/SC", "NTH", "NWG"], "coasts": {}}], ["SCO", {"name": "Scotia Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ARG", "CHI", "SAO", "SPO"], "coasts": {}}], ["SCS", {"name": "South China Sea", "short": "SCS", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BEN", "BOR", "CEL", "CHU", "ECS", "JAV", "PHI", "SIA", "SIN", "TIM"], "coasts": {}}], ["SEIO", {"name": "South-East Indian Ocean", "short": "SEIO", "aliases": ["SEI"], "terrain": "sea", "centre": false, "fleet": ["BEN", "BIG", "JAV", "NIO", "SWIO", "TIM", "WSLDS"], "coasts": {}}], ["SEV", {"name": "Sevastopol", "aliases": [], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["BAL", "KAZ", "MOS", "POL", "SLA", "TUR"], "fleet": ["BAL", "BLA", "TUR"], "coasts": {}}], ["SIA", {"name": "Siam", "aliases": ["Thailand"], "terrain": "coast", "centre": false, "army": ["BUR", "CHU", "SIN"], "fleet": ["CHU", "SCS", "SIN"], "coasts": {}}], ["SIB", {"name": "Siberia", "aliases": [], "terrain": "coast", "centre": false, "army": ["IRK", "KAM", "URA", "VLA"], "fleet": ["KAM", "LAP", "URA"], "coasts": {}}], ["SIN", {"name": "Singapore", "aliases": [], "terrain": "coast", "centre": false, "army": ["BUR", "SIA"], "fleet": ["BEN", "BUR", "SCS", "SIA"], "coasts": {}}], ["SLA", {"name": "Slavia", "aliases": [], "terrain": "coast", "centre": true, "army": ["BAL", "GER", "ITA", "POL", "SEV"], "fleet": ["BAL", "EMED", "ITA"], "coasts": {}}], ["SOJ", {"name": "Sea of Japan", "short": "SoJ", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["HOK", "KOR", "OKH", "OSA", "TOK", "VLA", "WPO", "YEL"], "coasts": {}}], ["SPA", {"name": "Spain", "aliases": [], "terrain": "coast", "centre": false, "army": ["FRA"], "fleet": ["BIS", "FRA/SC", "FRA/WC", "MAO", "WMED"], "coasts": {}}], ["SPO", {"name": "South Pacific Ocean", "short": "SPO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["CHI", "COR", "CPO", "EPO", "NPO", "NZE", "PER", "SCO", "TAS"], "coasts": {}}], ["SUD", {"name": "Sudan", "aliases": [], "terrain": "coast", "centre": true, "home": "UAS", "army": ["CON", "EAF", "EGY", "LIB", "SAH"], "fleet": ["EAF", "EGY", "RED"], "coasts": {}}], ["SWIO", {"name": "South-West Indian Ocean", "short": "SWIO", "aliases": ["SWI"], "terrain": "sea", "centre": false, "fleet": ["CAP", "MAD", "MOZ", "NIO", "SAF", "SAO", "SEIO"], "coasts": {}}], ["SYD", {"name": "Sydney", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRALIA", "army": ["MEL", "QLD"], "fleet": ["COR", "MEL", "QLD", "TAS"], "coasts": {}}], ["SYR", {"name": "Syria", "aliases": [], "terrain": "coast", "centre": false, "army": ["ARA", "EGY", "IRA", "TUR"], "fleet": ["EGY", "EMED", "TUR"], "coasts": {}}], ["TAS", {"name": "Tasman Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BIG", "COR", "MEL", "NZE", "SPO", "SYD"], "coasts": {}}], ["TIB", {"name": "Tibet", "aliases": [], "terrain": "land", "centre": true, "home": "CHINA", "army": ["AFG", "BUR", "CHU", "IND", "KAS", "PEK"], "coasts": {}}], ["TIM", {"name": "Timor Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BOR", "CEL", "COR", "DAR", "JAV", "NGU", "QLD", "SCS", "SEIO", "WSLDS"], "coasts": {}}], ["TOK", {"name": "Tokyo", "aliases": [], "terrain": "coast", "centre": true, "home": "JAPAN", "army": ["HOK", "OSA"], "fleet": ["HOK", "OSA", "PHS", "SOJ", "WPO"], "coasts": {}}], ["TUN", {"name": "Tunis", "aliases": [], "terrain": "coast", "centre": true, "army": ["LIB", "MOR", "SAH"], "fleet": ["EMED", "LIB", "MOR", "WMED"], "coasts": {}}], ["TUR", {"name": "Turkey", "aliases": [], "terrain": "coast", "centre": true, "army": ["BAL", "IRA", "SEV", "SYR"], "fleet": ["BAL", "BLA", "EMED", "SEV", "SYR"], "coasts": {}}], ["URA", {"name": "Urals", "aliases": [], "terrain": "coast", "centre": false, "army": ["IRK", "KAZ", "LEN", "MOS", "SIB"], "fleet": ["BAR", "LAP", "LEN/NC", "SIB"], "coasts": {}}], ["VEN", {"name": "Venezuela", "aliases": [], "terrain": "coast", "centre": true, "home": "SOUTH AMERICA", "army": ["AMA", "COL", "GUI"], "fleet": ["CAR", "COL/NC", "GUI"], "coasts": {}}], ["VLA", {"name": "Vladivostok", "aliases": [], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["IRK", "KAM", "KOR", "MAN", "SIB"], "fleet": ["KAM", "KOR", "OKH", "SOJ"], "coasts": {}}], ["WAF", {"name": "West Africa", "short": "WAf", "aliases": [], "terrain": "coast", "centre": true, "home": "UAS", "army": ["CON", "MOR", "SAH"], "fleet": ["CON", "GOG", "MOR"], "coasts": {}}], ["WAS", {"name": "Washington", "aliases": [], "terrain": "coast", "centre": true, "home": "USA", "army": ["FLO", "OHI", "ONT", "QUE"], "fleet": ["FLO", "MAO", "QUE"], "coasts": {}}], ["WMED", {"name": "Western Mediterranean", "short": "WMed", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["EMED", "FRA/SC", "ITA", "MAO", "MOR", "SPA", "TUN"], "coasts": {}}], ["WPO", {"name": "West Pacific Ocean", "short": "WPO", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BER", "CPO", "HOK", "OKH", "PHS", "SOJ", "TOK"], "coasts": {}}], ["WSLDS", {"name": "Wastelands", "aliases": [], "terrain": "coast", "centre": false, "army": ["DAR", "MEL"], "fleet": ["BIG", "DAR", "MEL", "SEIO", "TIM"], "coasts": {}}], ["YEL", {"name": "Yellow Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["ECS", "KOR", "MAN", "NAN", "OSA", "PEK", "SOJ"], "coasts": {}}]]}');
INSERT INTO "variants" VALUES('29211cde81fdbca58906c468f30eb200bd6e73dc4ffe70e0164254de7cf128c6','{"game": "nuclear"}');
INSERT INTO "variants" VALUES('b8ceb6bbe6516208636ae3919de60486088403a5d3e687e04c1695d7cbb98807','{"game": "match"}');
CREATE INDEX ix_inbox_fate_received_at ON inbox (fate, received_at);
CREATE INDEX ix_inbox_sender_received_at ON inbox (sender, received_at);
CREATE INDEX ix_aliases_person_id ON aliases (person_id);
CREATE INDEX ix_games_status_deadline ON games (status, deadline);
CREATE INDEX ix_games_status_ready_at ON games (status, ready_at);
CREATE INDEX ix_games_status_remind_at ON games (status, remind_at);
CREATE INDEX ix_games_status_unannounced_since ON games (status, unannounced_since);
CREATE INDEX ix_payments_address ON payments (address);
CREATE INDEX ix_enlistments_address ON enlistments (address);
CREATE INDEX ix_enlistments_game_id ON enlistments (game_id);
CREATE INDEX ix_events_game_id ON events (game_id);
CREATE INDEX ix_pieces_printed_in ON pieces (printed_in);
CREATE INDEX ix_turns_game_id ON turns (game_id);
CREATE INDEX ix_adjudications_turn_id ON adjudications (turn_id);
CREATE INDEX ix_enclosures_mail_id ON enclosures (mail_id);
CREATE INDEX ix_enclosures_turn_id ON enclosures (turn_id);
CREATE INDEX ix_passages_issue_number ON passages (issue_number);
CREATE INDEX ix_passages_turn_id ON passages (turn_id);
CREATE INDEX ix_poll_candidates_poll_id ON poll_candidates (poll_id);
CREATE INDEX ix_poll_papers_poll_id ON poll_papers (poll_id);
CREATE INDEX ix_proposals_turn_id ON proposals (turn_id);
CREATE INDEX ix_remarks_printed ON remarks (printed);
CREATE INDEX ix_roles_address ON roles (address);
CREATE INDEX ix_roles_game_id ON roles (game_id);
CREATE INDEX ix_roles_person_id ON roles (person_id);
CREATE INDEX ix_absences_role_id ON absences (role_id);
CREATE INDEX ix_advances_role_id ON advances (role_id);
CREATE INDEX ix_codes_role_id ON codes (role_id);
CREATE INDEX ix_letters_game_id ON letters (game_id);
CREATE INDEX ix_letters_role_id_sent_at ON letters (role_id, sent_at);
CREATE INDEX ix_misses_role_id ON misses (role_id);
CREATE INDEX ix_misses_turn_id ON misses (turn_id);
CREATE INDEX ix_outbox_kind_queued_at ON outbox (kind, queued_at);
CREATE INDEX ix_outbox_progress_rank_id ON outbox (progress, rank, id);
CREATE INDEX ix_outbox_recipient_kind_queued_at ON outbox (recipient, kind, queued_at);
CREATE INDEX ix_outbox_role_id ON outbox (role_id);
CREATE INDEX ix_outbox_sent_at ON outbox (sent_at);
CREATE INDEX ix_outbox_turn_id_kind ON outbox (turn_id, kind);
CREATE INDEX ix_rounds_ended_at ON rounds (ended_at);
CREATE INDEX ix_submissions_turn_id_seat ON submissions (turn_id, seat);
CREATE INDEX ix_boards_round_id ON boards (round_id);
COMMIT;
