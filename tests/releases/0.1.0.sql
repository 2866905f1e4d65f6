BEGIN TRANSACTION;
CREATE TABLE absences (
	id INTEGER NOT NULL, 
	role_id INTEGER NOT NULL, 
	start DATETIME NOT NULL, 
	"end" DATETIME NOT NULL, 
	CONSTRAINT pk_absences PRIMARY KEY (id), 
	CONSTRAINT fk_absences_role_id FOREIGN KEY(role_id) REFERENCES roles (id)
);
INSERT INTO "absences" VALUES(1,37,'2027-03-03 00:00:00.000000','2027-03-06 00:00:00.000000');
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
INSERT INTO "adjudications" VALUES(7,12,13,'{"FRANCE": {"version": 1, "orders": [{"kind": "move", "unit": "FRANCE A PAR", "to": "BUR"}]}}','2027-01-08 12:01:21.000000');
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
INSERT INTO "advances" VALUES(1,37,25,'Spring 1902','A Ven H','2027-01-08 12:01:22.000000',NULL);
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
INSERT INTO "aliases" VALUES('england@example.test',11);
INSERT INTO "aliases" VALUES('france@example.test',12);
INSERT INTO "aliases" VALUES('germany@example.test',13);
INSERT INTO "aliases" VALUES('italy@example.test',14);
INSERT INTO "aliases" VALUES('austria@example.test',15);
INSERT INTO "aliases" VALUES('russia@example.test',16);
INSERT INTO "aliases" VALUES('turkey@example.test',17);
INSERT INTO "aliases" VALUES('p1@example.test',18);
INSERT INTO "aliases" VALUES('p2@example.test',19);
INSERT INTO "aliases" VALUES('p3@example.test',20);
INSERT INTO "aliases" VALUES('p4@example.test',21);
INSERT INTO "aliases" VALUES('p5@example.test',22);
INSERT INTO "aliases" VALUES('p6@example.test',23);
INSERT INTO "aliases" VALUES('p7@example.test',24);
INSERT INTO "aliases" VALUES('phone@example.test',25);
CREATE TABLE billings (
	game_id INTEGER NOT NULL, 
	name TEXT, 
	commentator_id INTEGER, 
	CONSTRAINT pk_billings PRIMARY KEY (game_id), 
	CONSTRAINT fk_billings_commentator_id FOREIGN KEY(commentator_id) REFERENCES roles (id), 
	CONSTRAINT fk_billings_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "billings" VALUES(6,'The extras',NULL);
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
INSERT INTO "boards" VALUES(7,1,1,'{"England": 6, "France": 4, "Germany": 3, "Italy": 5, "Austria": 2, "Russia": 7, "Turkey": 1}','[]','{}',0);
CREATE TABLE bookmarks (
	folder TEXT NOT NULL, 
	validity BIGINT NOT NULL, 
	last_uid BIGINT NOT NULL, 
	CONSTRAINT pk_bookmarks PRIMARY KEY (folder)
);
INSERT INTO "bookmarks" VALUES('INBOX',3062776117,138);
INSERT INTO "bookmarks" VALUES('Junk',3062789406,0);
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
INSERT INTO "codes" VALUES(1,2,'c8324c1f5b33cf5f0230564f1a15fbed0267fda1f8b532511c0b1207544f0ff2','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(2,3,'90e094769a737b8c7dd896528df1724ff8e08d4c78359d72f55ee872267037ed','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(3,4,'6c76e9630e7383c36f1defe6431d7853f31781e218f483fd0eb12bbe7e912375','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(4,5,'e2521a4e947822627cce8623325f086d3428a768c3c4b434720873458f330f22','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(5,6,'81bf47fee69378604d34441090d1c439c5070520ef46ffdc6ddc36f4e2bce392','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(6,7,'364b55ebc3bbc77df055cc131d4bedb277c0244a6d554cc062de0a34c263e45d','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(7,8,'d94d4c35f80dc755539ce3318ab615518cd42db69bd9f38d486c46e7913c3cfa','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(8,1,'d6b97df216fdef8f46c167909befb8a284adbf4d4e614d6d5f7ff8e78fa82a26','2027-01-08 12:00:00.000000',NULL);
INSERT INTO "codes" VALUES(9,10,'d16b19b7e05f85ea9bd4d3ee0ad4b9c01fa372db782fd6e3730f0f52f82ae2c8','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(10,11,'a39e21020435f483552180b0a73b821cf52ce9af567928b5287acf07b1da1013','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(11,12,'7a6e13b685594e5201bc5be11543f626d593a1517c8a704082b9d769785e4cbc','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(12,13,'18336082805c1754114a2cb611cdfbc1e497c9442ba409059706f4f23a885a46','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(13,14,'5ca8221e5abf2aa250af850d0e71a894ff2a4357f4a594591c91a78eabbaffaf','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(14,15,'4617f91d59e12ee1dff45eb26ea2de50bb5322f0cebf2e64deb08a232e0a3379','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(15,16,'dfa099bfa4d67815abe24460406b722bda66e2f37c4d572e769adbf204761639','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(16,9,'73e081ce8cdb476fe28625d9fa5facdd4be1f586ccab26e136d1cb50cbdc0fe8','2027-01-08 12:00:14.000000',NULL);
INSERT INTO "codes" VALUES(17,18,'57ddacab086990d44a48080be4bd95f37a46747c1929b077e6c8dde41d069e77','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(18,19,'89ef1952b5c1000f08b67b429d68f6bb47694b25001f02d903246d4a36a59386','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(19,20,'f1245b9443f9352c6fc2376fc777733360b007b8763972bb9d4e7ce70d11a4b0','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(20,21,'a118f888cedb5ade8b45738d46cb80901223dbd7b84b5c1d2a36bc21a7b62889','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(21,22,'0be673047004f057cb0e6f27e6c5ffecae5e6d52ec35e7d2c10327a0a8b94e83','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(22,23,'8dceb63e18ae107faf58ff63baea130e4e6d075805df9a224d2a8be3712bac40','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(23,24,'599f386f4bf2a68b261ff659eacd351a2262d3c04e1288ea18bf5537e8afa032','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(24,25,'950daaed4e3f844980359b05261269f77ff25ede8dd40aefd815dcaadad52d64','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(25,26,'345bbbdba42351ae3c8830b9d463339b51a51d1d002a6ea053c4f9923ffda051','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(26,17,'891f16d4ee3f3e5aaa463f942822d99c5a5c9168f11975e8939e23e2240e87fc','2027-01-08 12:00:28.000000',NULL);
INSERT INTO "codes" VALUES(27,28,'2e1463ea6a200946df714d1d849cd84380c19b24beef6593d750703317d99b99','2027-01-08 12:00:42.000000',NULL);
INSERT INTO "codes" VALUES(28,29,'39be46083e9c610c291d15e73c9a62cbd49dfca1b18146146a804ed2ef84c4bf','2027-01-08 12:00:42.000000',NULL);
INSERT INTO "codes" VALUES(29,27,'390298ee692461a516157a6f992b743716959a8d34d83ecc729f46d06a318ce4','2027-01-08 12:00:42.000000',NULL);
INSERT INTO "codes" VALUES(30,31,'1deb8b8baea38b08a795349ae6149937a4f3f031844daa430d7c51baabe000bd','2027-01-08 12:00:56.000000',NULL);
INSERT INTO "codes" VALUES(31,32,'9e31cfbea36ca1cd3d0dbf50b63fcc9037b2bdefb208d4654349d9c0a8c56a94','2027-01-08 12:00:56.000000',NULL);
INSERT INTO "codes" VALUES(32,30,'7c221fcdad516d05bf60870a40860abfb290ff2e3ed3303420a3c5a8e5ec59be','2027-01-08 12:00:56.000000',NULL);
INSERT INTO "codes" VALUES(33,34,'a8af5a6de6deea589f3d9f39b383ff7263facd5484bde57528eea12b6a43d154','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(34,35,'d1c9f66d188483cf079bae52f1544d86540639b9139954d650fe8b6659e3876f','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(35,36,'e8e18decbe0b4bc24a5a34ef2b2f4ac933de65a1bdf3147c70531df9908bf900','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(36,37,'a21ad041069523d72d00fd8edefb2d99a8e4ee1eba26be9b55129c142ef621df','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(37,38,'e0c4f4cd00fb32ae90600bb3b80bbcba0bcc567755d851ac7d45f7f4eb5b17a9','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(38,39,'afc1e5ca54fc33e3556942502cb74d1913961654a1bb6d0bfb2c2b7cba2b83c4','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(39,40,'ba732fa0f228abe884c45cadda9139f00fce075263a7ff7b1a30f72a987ef826','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(40,33,'fddc8c394e0e93c7ab494aedea0a4a34701a159afb97be418ee492c6af3ea3d8','2027-01-08 12:01:10.000000',NULL);
INSERT INTO "codes" VALUES(41,41,'59545c15e34f3ff60805b2e4d9d5392e778ff5dba4a837cf75101e16f3c99de0','2027-01-08 12:01:35.000000',NULL);
INSERT INTO "codes" VALUES(42,43,'db92be6be7b5365887ab9fb1aca548f467f4a8a9b4f0c52f0e579940bf881d3a','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(43,44,'7f92ba1d1ff86440b1dd01c038bce82233fd79f3d7faf9f0d8d213d8ce64e527','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(44,45,'74e73e106ebc258ffc7aa5c953237bf3dcb271a5048bc2b6707d5684e4d2e95e','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(45,46,'a576c210f81e3e32137c7d2c0a9982f65a230d3a2f0970e70e9d44eb8c552419','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(46,47,'89f2ec3d979febf7300c48f64768f7339eeccb86abc0516604091fda07ac0b7e','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(47,48,'d63c8102de3b16fdd26279915b32b9872a7bcb01b3df56a0c5d55a8c6d1d5b47','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(48,49,'ceb81046110503899c0fc35d1a4ad6e0519cdd94a400c36771fb0a61c0413c31','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(49,42,'a915ee1245dd9a4854821b700c09ebc1d3c57f2811cf2a6825b30e29b5219a04','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "codes" VALUES(50,50,'8b113746df88edfdce025e0c01f5b4edec512dc8edb9c3b4f6e8077b5eba5368','2027-01-08 12:01:43.000000',NULL);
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
INSERT INTO "enclosures" VALUES(7,'extras-before-Fall-1901.png','image/png',X'','',13,NULL,NULL,NULL);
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
INSERT INTO "enlistments" VALUES(1,6,'standby@example.test','STAND_BY','[]',0,'2027-01-08 12:01:17.000000',NULL);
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
INSERT INTO "entries" VALUES(1,1,1,18,'p1@example.test',0,'','',NULL);
INSERT INTO "entries" VALUES(2,1,2,19,'p2@example.test',0,'','',NULL);
INSERT INTO "entries" VALUES(3,1,3,20,'p3@example.test',0,'','',NULL);
INSERT INTO "entries" VALUES(4,1,4,21,'p4@example.test',0,'','',NULL);
INSERT INTO "entries" VALUES(5,1,5,22,'p5@example.test',0,'','',NULL);
INSERT INTO "entries" VALUES(6,1,6,23,'p6@example.test',0,'','',NULL);
INSERT INTO "entries" VALUES(7,1,7,24,'p7@example.test',0,'','',NULL);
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
INSERT INTO "events" VALUES(13,6,'2027-01-08 12:01:10.000000','The game started.');
INSERT INTO "events" VALUES(14,6,'2027-01-08 12:01:21.000000','Spring 1901 was played, with no orders from England, Germany, Italy, Austria, Russia and Turkey.');
INSERT INTO "events" VALUES(15,6,'2027-01-08 12:01:24.000000','A draw was proposed in Fall 1901.');
INSERT INTO "events" VALUES(16,6,'2027-01-08 12:01:30.000000','The GM noted for the rating list that all its players are from one place.');
INSERT INTO "events" VALUES(17,7,'2027-01-08 12:01:41.000000','The game started.');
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
INSERT INTO "games" VALUES(1,'standard','standard','2b12d87d6c0abfc2db8d0a276e8d42a8ba6eaaa2db501c9e5834633f4fa88647','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "neutral", "standbys": false, "disorder_after": 2, "perpetual": true, "press": "grey", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "uk", "separation": 2, "last_year": 0, "neutral_orders": {}}',NULL,'2027-01-08 12:00:00.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(2,'priority','priority','b41bd565f7b3a4ae17b6424f82106a89dad34a969e5dc9617b4070963dff34a3','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}, "time_limit": 10, "by_lot": false, "lenient": false, "earliest": false, "baltic": false}',NULL,'2027-01-08 12:00:14.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(3,'holocaust','holocaust','92a5fdf6e13a867223dc466e2cb056f6b46e389656a354fa2549c00aac80fbbd','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}',NULL,'2027-01-08 12:00:28.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(4,'nuclear','nuclear','29211cde81fdbca58906c468f30eb200bd6e73dc4ffe70e0164254de7cf128c6','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"population": 40, "populations": {}, "minors": 20, "round_up": false}',NULL,'2027-01-08 12:00:42.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(5,'match','match','b8ceb6bbe6516208636ae3919de60486088403a5d3e687e04c1695d7cbb98807','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}',NULL,'2027-01-08 12:00:56.000000','RUNNING','2027-01-11 12:01:06.000000','2027-01-10 12:01:06.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(6,'extras','extras','2b12d87d6c0abfc2db8d0a276e8d42a8ba6eaaa2db501c9e5834633f4fa88647','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": false, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}',NULL,'2027-01-08 12:01:10.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(7,'Cup-R1-B1','cup-r1-b1','2b12d87d6c0abfc2db8d0a276e8d42a8ba6eaaa2db501c9e5834633f4fa88647','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": true, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "none", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 1908, "neutral_orders": {}}',NULL,'2027-01-08 12:01:41.000000','RUNNING','2027-01-15 18:00:00.000000','2027-01-14 18:00:00.000000',NULL,0,NULL,NULL);
CREATE TABLE holdups (
	turn_id INTEGER NOT NULL, 
	mail_id INTEGER NOT NULL, 
	CONSTRAINT pk_holdups PRIMARY KEY (turn_id, mail_id), 
	CONSTRAINT fk_holdups_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id), 
	CONSTRAINT fk_holdups_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "holdups" VALUES(13,38);
CREATE TABLE imported_games (
	"key" TEXT NOT NULL, 
	record JSON NOT NULL, 
	persons JSON NOT NULL, 
	CONSTRAINT pk_imported_games PRIMARY KEY ("key")
);
INSERT INTO "imported_games" VALUES('2026-03-25 2026a','{"key": "2026-03-25 2026a", "name": "2026A", "ended_on": "2026-03-25", "seats": [{"power": "Austria", "player": "player-1", "centres": 0, "centres_by_year": {"1904": 0}, "left": null, "standbys": []}, {"power": "England", "player": "player-2", "centres": 14, "centres_by_year": {}, "left": null, "standbys": []}, {"power": "France", "player": "player-3", "centres": 10, "centres_by_year": {}, "left": null, "standbys": []}, {"power": "Germany", "player": "player-4", "centres": 0, "centres_by_year": {"1904": 0}, "left": null, "standbys": []}, {"power": "Italy", "player": "player-5", "centres": 4, "centres_by_year": {}, "left": {"when": [1905, 0], "units": 6, "penalised": null}, "standbys": [{"player": "player-8", "since": [1905, 0], "left": null}]}, {"power": "Russia", "player": "player-6", "centres": 6, "centres_by_year": {}, "left": null, "standbys": []}, {"power": "Turkey", "player": "player-7", "centres": 0, "centres_by_year": {}, "left": {"when": [1902, 1]}, "standbys": []}], "winners": ["England", "Russia", "France"], "ending": "vote", "stopped_at": null, "gm": null, "variant": false, "flags": [], "rated": null}','{}');
INSERT INTO "imported_games" VALUES('2026-11-02 2026b','{"key": "2026-11-02 2026b", "name": "2026B", "ended_on": "2026-11-02", "seats": [{"power": "Austria", "player": "player-2", "centres": 18, "centres_by_year": {}, "left": null, "standbys": []}, {"power": "England", "player": "player-3", "centres": 9, "centres_by_year": {}, "left": null, "standbys": []}, {"power": "France", "player": "player-4", "centres": 7, "centres_by_year": {}, "left": null, "standbys": []}, {"power": "Germany", "player": "player-5", "centres": 0, "centres_by_year": {"1903": 0}, "left": null, "standbys": []}, {"power": "Italy", "player": "player-6", "centres": 0, "centres_by_year": {"1905": 0}, "left": null, "standbys": []}, {"power": "Russia", "player": "player-7", "centres": 0, "centres_by_year": {"1906": 0}, "left": null, "standbys": []}, {"power": "Turkey", "player": "player-1", "centres": 0, "centres_by_year": {"1908": 0}, "left": null, "standbys": []}], "winners": ["Austria"], "ending": "victory", "stopped_at": null, "gm": null, "variant": false, "flags": [], "rated": null}','{}');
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
INSERT INTO "inbox" VALUES(1,'00f75663d8cd43f3de2b7d2944685c914105dd60a4416d1ae9ca521f7b2a4948','2027-01-08 12:00:02.000000','2027-01-08 12:00:04.000000',0,434,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Lvp-Cly
F Edi-Nth
F Lon-Eng
Retreat to an enemy centre if possible, else towards home',0,NULL);
INSERT INTO "inbox" VALUES(2,'6795c14e46dd13ebc73e74d326d16d667c7b8ae4c125f6bcff49b4ab79430448','2027-01-08 12:00:05.000000','2027-01-08 12:00:07.000000',0,314,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(3,'34d99e77d2c907cf7b5152c1c68338631d7d3639ca6f8880cf041ed8791a6e84','2027-01-08 12:00:08.000000','2027-01-08 12:00:10.000000',0,462,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Cly-Edi
F Eng-Bel
F Nth-Hol
Retreat to an enemy centre if possible, else towards home
Build F Edi, F Lon, A Lvp',0,NULL);
INSERT INTO "inbox" VALUES(4,'e22cf5134eb8a11777276a08f9d98208cb5c00f80b78609c050ce46dae304063','2027-01-08 12:00:11.000000','2027-01-08 12:00:13.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(5,'f1bf281a9a2800db71b5772aa2f7a2564a49cab4f306982c066ee58cb86211cb','2027-01-08 12:00:16.000000','2027-01-08 12:00:18.000000',0,375,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Lvp-Cly
F Edi-Nth
F Lon-Eng',0,NULL);
INSERT INTO "inbox" VALUES(6,'ad4c2f7ffdb795ab03ccf690467a9a234a1140568f622a54593e2f805048b36c','2027-01-08 12:00:19.000000','2027-01-08 12:00:21.000000',0,312,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(7,'178a8ba93888f6fe744814be4454a66d4e4afb27ea2aa205e9c8ad6f51db6d95','2027-01-08 12:00:22.000000','2027-01-08 12:00:24.000000',0,375,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from England.
ENDPRESS
A Cly-Edi
F Eng-Bel
F Nth-Den',0,NULL);
INSERT INTO "inbox" VALUES(8,'6b61176b72aec1df77178826af03f733e7dbfa6b7ddfb9962a96b0fb272bbeec','2027-01-08 12:00:25.000000','2027-01-08 12:00:27.000000',0,313,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(9,'da0d9a4e719eb2f5c29f34edb4d5c4c7d45b4f91ae7f417098bb6acccfe30277','2027-01-08 12:00:30.000000','2027-01-08 12:00:32.000000',0,376,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Canada.
ENDPRESS
A NWT-Ala
F B.Col-GoA
F Que-Lab',0,NULL);
INSERT INTO "inbox" VALUES(10,'39b628472091a98b0384ad2ef1f37cebfe8cf124201a71cb925687513cceddab','2027-01-08 12:00:33.000000','2027-01-08 12:00:35.000000',0,314,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(11,'5a820a246585c60eee1efd7ab1176a4b76247f421e22cbdce77b67a3468c8080','2027-01-08 12:00:36.000000','2027-01-08 12:00:38.000000',0,387,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Canada.
ENDPRESS
A Ala S F GoA-B.Col
F GoA-B.Col
F Lab-Gre',0,NULL);
INSERT INTO "inbox" VALUES(12,'a990e683f7e4b06e870cf78d20d5fe55f01748a669c5327c2744e30dcdac37dd','2027-01-08 12:00:39.000000','2027-01-08 12:00:41.000000',0,311,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(13,'7d300b32c93956bd8b85c0b24d5d1d2f9b5c7694fd0082490a37a487a55c20b2','2027-01-08 12:00:44.000000','2027-01-08 12:00:46.000000',0,428,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Nigeria.
ENDPRESS
BUILD 5 missiles, 4 anti-missiles
GIVE $10 TO Andorra
SPY ON Peru, Andorra, Bhutan',0,NULL);
INSERT INTO "inbox" VALUES(14,'b883d80016413b73352edf6015b3eaf695fadb1eb427bf5a299c43f2b104b1d3','2027-01-08 12:00:47.000000','2027-01-08 12:00:49.000000',0,314,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(15,'0378343abba734f95faaf2c33cb2cff881430498a579c997dc6cb782b6eff68e','2027-01-08 12:00:50.000000','2027-01-08 12:00:52.000000',0,429,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Nigeria.
ENDPRESS
BUILD 5 missiles, 4 anti-missiles
GIVE $10 TO Andorra
SPY ON Peru, Andorra, Bhutan',0,NULL);
INSERT INTO "inbox" VALUES(16,'e7282c426d672b6be2557d4a13b84ae72cbd22033f11290533a28330a7a84c4f','2027-01-08 12:00:53.000000','2027-01-08 12:00:55.000000',0,313,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(17,'183d796d040841f01c816bf1d48492ec7edbc5f54316b9dbc4c4dd2db6dba7f8','2027-01-08 12:00:58.000000','2027-01-08 12:01:00.000000',0,422,NULL,'HANDLED','standby+0@example.test','Orders

CODE [code]
PRESS
Hello from Axis.
ENDPRESS
21st Panzer moves to the coast road and attacks.
ROLL 1d6 attack on Tobruk
OVER',0,NULL);
INSERT INTO "inbox" VALUES(18,'1ed47ce95b105fc5a534a8e932b97d58ae49b246fcee08918e22c904bc0a2b63','2027-01-08 12:01:01.000000','2027-01-08 12:01:03.000000',0,313,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(19,'213be3b76b9832663e519aeef9ee47f6fc78f54f7bdfa658b407ca753f9129b3','2027-01-08 12:01:04.000000','2027-01-08 12:01:06.000000',0,425,NULL,'HANDLED','standby+1@example.test','Orders

CODE [code]
PRESS
Hello from Allies.
ENDPRESS
21st Panzer moves to the coast road and attacks.
ROLL 1d6 attack on Tobruk
OVER',0,NULL);
INSERT INTO "inbox" VALUES(20,'97b7a9aedaa11841b96386f10ba3f94b71c82a15f76d1d14cc47049ba7569b2b','2027-01-08 12:01:07.000000','2027-01-08 12:01:09.000000',0,313,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
STATUS',0,NULL);
INSERT INTO "inbox" VALUES(21,'f7311283c30322037f547d977a406a6ff32ebb9389c76b918d21663c485f34dc','2027-01-08 12:01:12.000000','2027-01-08 12:01:14.000000',0,288,NULL,'HANDLED','standby@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(22,'827f9f66226a5f783a0ddc6cc9cf299b063ecf1333a3950cd55d8e5b40467773','2027-01-08 12:01:15.000000','2027-01-08 12:01:17.000000',0,366,NULL,'HANDLED','standby@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(23,'e8a52432df2dacdeb4752ae37cbfd43985aebe9e0f99adc740a0d955b33b9ca6','2027-01-08 12:01:18.000000','2027-01-08 12:01:21.000000',0,312,NULL,'HANDLED','france@example.test','Orders

CODE [code]
A Par-Bur',0,NULL);
INSERT INTO "inbox" VALUES(24,'5db76cd4cb01e506f7bad40ed3f3db1b317250179b95501826d1b5f593afe47c','2027-01-08 12:01:19.000000','2027-01-08 12:01:21.000000',0,313,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
PROCESS',0,NULL);
INSERT INTO "inbox" VALUES(25,'e94b01f0967b93bf85c251f1ba2aea55f12628acba497ac49f5c5a093ed15c36','2027-01-08 12:01:22.000000','2027-01-08 12:01:24.000000',0,358,NULL,'HANDLED','italy@example.test','Orders

CODE [code]
ABSENCE 3 Mar to 5 Mar
DRAW
PHASE Spring 1902
A Ven H',0,NULL);
INSERT INTO "inbox" VALUES(26,'1656a78b6ade5e7bb2840e0ac5a66cb8c9d12598f49489d73779f44c166dae65','2027-01-08 12:01:25.000000','2027-01-08 12:01:27.000000',0,283,NULL,'HANDLED','turkey@example.test','Orders

A Con-Bul',0,NULL);
INSERT INTO "inbox" VALUES(27,'071a107338f01dafa77986cc89a6ac8d0473b3766ed2bfb121041c9eb21eda56','2027-01-08 12:01:28.000000','2027-01-08 12:01:30.000000',0,361,NULL,'HANDLED','gm@example.test','For the judge

CODE [code]
NAME The extras
HEADLINE Burgundy falls
UNRATED LOCAL',0,NULL);
INSERT INTO "inbox" VALUES(28,'b282bc2eb9e29e6c747fb7bbc87a14c305386743321d413500c1ad6008f4c2b7','2027-01-08 12:01:33.000000','2027-01-08 12:01:35.000000',0,291,NULL,'HANDLED','gm@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(29,'2a1c443be0f1dfc95e696bd23c8652dd126a6b5610cb75c1034c8d84d44544e1','2027-01-08 12:01:36.000000','2027-01-08 12:01:38.000000',0,594,NULL,'HANDLED','gm@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(30,'5c7447200a43a69d98003947b3cef58d5d63e9976eda9cfbccbaef208bc39d8d','2027-01-08 12:01:39.000000','2027-01-08 12:01:41.000000',0,317,NULL,'HANDLED','gm@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(31,'3cc7f4b57449bb5bb992de32d586d19e46eae812033e0e1db0ba147f41714260','2027-01-08 12:01:44.000000','2027-01-08 12:01:46.000000',0,285,NULL,'HANDLED','stranger@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(32,'7178c97dfbc4c797b3e42f94e6b5c5cc7a54be4907edde2e38e3f65f6603bc55','2027-01-08 12:01:47.000000','2027-01-08 12:01:49.000000',0,357,NULL,'HANDLED','stranger@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(33,'fd2c2649a3d97c88f6dff44fd1df1671022d1a1ec66ba7d03bffe338ade4b5fa','2027-01-08 12:01:50.000000','2027-01-08 12:01:52.000000',0,348,NULL,'HANDLED','phone@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(34,'453f8099c82b32bded9f10465fc8e47617bb3194ea9be224349257b973d70364','2027-01-08 12:01:53.000000','2027-01-08 12:01:55.000000',0,346,NULL,'HANDLED','phone@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(35,'583693bab8da5010a2f001ecb421e76760d2ce15779664054491e5fe118b32fe','2027-01-08 12:01:56.000000','2027-01-08 12:01:58.000000',0,294,NULL,'HANDLED','stranger@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(36,'7f44967eb7b8b8717e1c80236551d20a1415c1507a9d509bb7bb375039c0b793','2027-01-08 12:01:59.000000','2027-01-08 12:02:01.000000',0,358,NULL,'HANDLED','stranger@example.test',NULL,0,NULL);
INSERT INTO "inbox" VALUES(37,'98a3f6359ce9dd4097cf9da250c44f538bbf097742865e0ad6dc1bf575b8fa64','2027-01-08 12:02:02.000000','2027-01-08 12:02:04.000000',0,334,NULL,'HANDLED','italy@example.test','Orders

CODE [code]
SUBMIT LETTER
Dear editor,
END',0,NULL);
INSERT INTO "inbox" VALUES(38,'b95df1581e29b9779efae2fb15950a80c53d93c7a92705686f5fd580594b23e3','2027-01-08 12:02:07.000000','2027-01-08 12:02:09.000000',0,313,X'46726F6D3A20656E676C616E64406578616D706C652E746573740D0A546F3A206A75646765406578616D706C652E746573740D0A446174653A204672692C203038204A616E20323032372031323A30323A3037202B303030300D0A5375626A6563743A204F72646572730D0A4D6573736167652D49443A203C3137393831393630373335392E31393438392E37313330333938363130353432333538313036406578616D706C652E746573743E0D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A4D494D452D56657273696F6E3A20312E300D0A0D0A434F4445206C6F6E6F742D706162696E2D647568617A2D6A757475660D0A46204C6F6E2D4E74680D0A','SET_ASIDE','england@example.test',NULL,0,'RuntimeError at bench.py:99 > mock.py:1124 > mock.py:1128 > mock.py:1183');
CREATE TABLE issues (
	number INTEGER NOT NULL, 
	sheet_id INTEGER NOT NULL, 
	published_at DATETIME NOT NULL, 
	CONSTRAINT pk_issues PRIMARY KEY (number), 
	CONSTRAINT fk_issues_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id)
);
INSERT INTO "issues" VALUES(1,1,'2027-01-08 12:02:05.000000');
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
INSERT INTO "misses" VALUES(22,12,34,NULL,NULL);
INSERT INTO "misses" VALUES(23,12,36,NULL,NULL);
INSERT INTO "misses" VALUES(24,12,37,NULL,NULL);
INSERT INTO "misses" VALUES(25,12,38,NULL,NULL);
INSERT INTO "misses" VALUES(26,12,39,NULL,NULL);
INSERT INTO "misses" VALUES(27,12,40,NULL,NULL);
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
INSERT INTO "outbox" VALUES(1,'DVDGN-LULX6','WELCOME',0,'standby+0@example.test','[standard] Spring 1901: welcome, you are England','Welcome to standard, a game of Diplomacy by mail. You play England, and I am the judge.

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
INSERT INTO "outbox" VALUES(2,'BUJTS-DTD8G','WELCOME',0,'standby+1@example.test','[standard] Spring 1901: welcome, you are France','Welcome to standard, a game of Diplomacy by mail. You play France, and I am the judge.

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
INSERT INTO "outbox" VALUES(3,'J9LMU-YV45P','WELCOME',0,'standby+2@example.test','[standard] Spring 1901: welcome, you are Germany','Welcome to standard, a game of Diplomacy by mail. You play Germany, and I am the judge.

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
INSERT INTO "outbox" VALUES(4,'BQ68U-LFWFW','WELCOME',0,'standby+3@example.test','[standard] Spring 1901: welcome, you are Italy','Welcome to standard, a game of Diplomacy by mail. You play Italy, and I am the judge.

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
INSERT INTO "outbox" VALUES(5,'AJ56K-MUWGT','WELCOME',0,'standby+4@example.test','[standard] Spring 1901: welcome, you are Austria','Welcome to standard, a game of Diplomacy by mail. You play Austria, and I am the judge.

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
INSERT INTO "outbox" VALUES(6,'VC8G5-YQLAK','WELCOME',0,'standby+5@example.test','[standard] Spring 1901: welcome, you are Russia','Welcome to standard, a game of Diplomacy by mail. You play Russia, and I am the judge.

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
INSERT INTO "outbox" VALUES(7,'LZBJ2-5UUJY','WELCOME',0,'standby+6@example.test','[standard] Spring 1901: welcome, you are Turkey','Welcome to standard, a game of Diplomacy by mail. You play Turkey, and I am the judge.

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
INSERT INTO "outbox" VALUES(8,'Q2UM7-JSMFW','WELCOME',0,'gm@example.test','[standard] Spring 1901: welcome, you are the GM','You are the GM of standard, a game of Diplomacy by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(9,'NUQ9P-V6JWQ','RECEIPT',1,'standby+0@example.test','[standard] Spring 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Spring 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

Spring 1901 moves
  A Lvp-Cly    Army Liverpool to Clyde
  F Edi-Nth    Fleet Edinburgh to North Sea
  F Lon-Eng    Fleet London to English Channel

Spring 1901 retreats, best first
  Any unit    retreats to another power''s centre
  Any unit    retreats to the place nearest your home centres
',NULL,NULL,NULL,'<179819606500.19489.9349138842909587917@example.test>',2,1,1,NULL,'SENT','2027-01-08 12:00:04.000000','2027-01-08 12:00:04.000000',NULL,0,0,'2027-01-08 12:00:04.000000','2027-01-08 12:00:04.000000',NULL);
INSERT INTO "outbox" VALUES(10,'W2UP2-PQ72M','RESULTS',0,'standby+0@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Cly, F Eng, F Nth. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(11,'U9F2S-TVVEN','RESULTS',0,'standby+1@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Pic, A Spa, F MAO. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(12,'WB43D-JTDC3','RESULTS',0,'standby+2@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Kie, A Ruh, F Den. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(13,'M8QCU-S9G8V','RESULTS',0,'standby+3@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Apu, A Ven, F Ion. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(14,'CSLDF-UMZ6M','RESULTS',0,'standby+4@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ser, A Tri, F Alb. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(15,'3E4Z2-K5YZK','RESULTS',0,'standby+5@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Ukr, A War, F Bot, F Rum. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(16,'AP899-MKVPK','RESULTS',0,'standby+6@example.test','[standard] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Bul, A Smy, F Con. With them, say where each unit retreats if it is dislodged, and list your builds and removals for Winter 1901, best first. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(17,'49JX9-PNFUD','RESULTS',0,'gm@example.test','[standard] Spring 1901 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(18,'5MAF5-MFL33','RECEIPT',1,'gm@example.test','[standard] Fall 1901: the last turn has been played','Spring 1901 has been played, and everyone is sent the results. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819606544.19489.14250808057217952292@example.test>',1,2,2,NULL,'SENT','2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL,0,0,'2027-01-08 12:00:07.000000','2027-01-08 12:00:07.000000',NULL);
INSERT INTO "outbox" VALUES(19,'8AX8F-P4ZUY','RECEIPT',1,'standby+0@example.test','[standard] Fall 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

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
',NULL,NULL,NULL,'<179819606572.19489.14347973848987375926@example.test>',2,2,3,NULL,'SENT','2027-01-08 12:00:10.000000','2027-01-08 12:00:10.000000',NULL,0,0,'2027-01-08 12:00:10.000000','2027-01-08 12:00:10.000000',NULL);
INSERT INTO "outbox" VALUES(20,'FH9F4-MBGJX','RECEIPT',1,'gm@example.test','[standard] Fall 1901: your scorecard','The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
',NULL,NULL,NULL,'<179819606590.19489.2520528317993214453@example.test>',1,2,4,NULL,'SENT','2027-01-08 12:00:13.000000','2027-01-08 12:00:13.000000',NULL,0,0,'2027-01-08 12:00:13.000000','2027-01-08 12:00:13.000000',NULL);
INSERT INTO "outbox" VALUES(21,'H87BZ-D34TC','WELCOME',0,'standby+0@example.test','[priority] Spring 1901: welcome, you are England','Welcome to priority, a game of Priority Diplomacy by mail. You play England, and I am the judge.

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
INSERT INTO "outbox" VALUES(22,'3BUGA-FFEVE','WELCOME',0,'standby+1@example.test','[priority] Spring 1901: welcome, you are France','Welcome to priority, a game of Priority Diplomacy by mail. You play France, and I am the judge.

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
INSERT INTO "outbox" VALUES(23,'XFEFH-JYWQW','WELCOME',0,'standby+2@example.test','[priority] Spring 1901: welcome, you are Germany','Welcome to priority, a game of Priority Diplomacy by mail. You play Germany, and I am the judge.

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
INSERT INTO "outbox" VALUES(24,'7LD28-L6F4K','WELCOME',0,'standby+3@example.test','[priority] Spring 1901: welcome, you are Italy','Welcome to priority, a game of Priority Diplomacy by mail. You play Italy, and I am the judge.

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
INSERT INTO "outbox" VALUES(25,'9XF3A-5WFLD','WELCOME',0,'standby+4@example.test','[priority] Spring 1901: welcome, you are Austria','Welcome to priority, a game of Priority Diplomacy by mail. You play Austria, and I am the judge.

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
INSERT INTO "outbox" VALUES(26,'VHM86-KL6LA','WELCOME',0,'standby+5@example.test','[priority] Spring 1901: welcome, you are Russia','Welcome to priority, a game of Priority Diplomacy by mail. You play Russia, and I am the judge.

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
INSERT INTO "outbox" VALUES(27,'4Z7NC-899NT','WELCOME',0,'standby+6@example.test','[priority] Spring 1901: welcome, you are Turkey','Welcome to priority, a game of Priority Diplomacy by mail. You play Turkey, and I am the judge.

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
INSERT INTO "outbox" VALUES(28,'6KQ2D-4XLC7','WELCOME',0,'gm@example.test','[priority] Spring 1901: welcome, you are the GM','You are the GM of priority, a game of Priority Diplomacy by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(29,'E8HW6-PRS6Y','RECEIPT',1,'standby+0@example.test','[priority] Spring 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Spring 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Lvp-Cly    Army Liverpool to Clyde
  F Edi-Nth    Fleet Edinburgh to North Sea
  F Lon-Eng    Fleet London to English Channel

  NO MAIN OBJECTIVE: you will have MAIN 1 unless you file one
',NULL,NULL,NULL,'<179819606662.19489.7648785956644511086@example.test>',10,3,5,NULL,'SENT','2027-01-08 12:00:18.000000','2027-01-08 12:00:18.000000',NULL,0,0,'2027-01-08 12:00:18.000000','2027-01-08 12:00:18.000000',NULL);
INSERT INTO "outbox" VALUES(30,'5RFQP-NQ84V','RESULTS',0,'standby+0@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Cly, F Eng, F Nth. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(31,'CANTU-ZXBXZ','RESULTS',0,'standby+1@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Mar, A Par, F Bre. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(32,'48NJU-P4TB7','RESULTS',0,'standby+2@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ber, A Mun, F Kie. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(33,'XEENB-J6GP9','RESULTS',0,'standby+3@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Rom, A Ven, F Nap. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(34,'4ZTFD-9Q5TD','RESULTS',0,'standby+4@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Bud, A Vie, F Tri. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(35,'HVLMC-AUSCB','RESULTS',0,'standby+5@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(36,'K6CB8-HXBBN','RESULTS',0,'standby+6@example.test','[priority] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Con, A Smy, F Ank. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(37,'E6P2X-SHESE','RESULTS',0,'gm@example.test','[priority] Spring 1901 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(38,'9FGM4-GXHWU','RECEIPT',1,'gm@example.test','[priority] Fall 1901: the last turn has been played','Spring 1901 has been played, and everyone is sent the results. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819606676.19489.585007045018936073@example.test>',9,4,6,NULL,'SENT','2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL,0,0,'2027-01-08 12:00:21.000000','2027-01-08 12:00:21.000000',NULL);
INSERT INTO "outbox" VALUES(39,'9WC5L-MTQN5','RECEIPT',1,'standby+0@example.test','[priority] Fall 1901: 3 of 3 orders on file for England','This will be printed with the next results, as from England:

  | Hello from England.

On file for Fall 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Cly-Edi    Army Clyde to Edinburgh
  F Eng-Bel    Fleet English Channel to Belgium
  F Nth-Den    Fleet North Sea to Denmark
',NULL,NULL,NULL,'<179819606704.19489.9739926130754814239@example.test>',10,4,7,NULL,'SENT','2027-01-08 12:00:24.000000','2027-01-08 12:00:24.000000',NULL,0,0,'2027-01-08 12:00:24.000000','2027-01-08 12:00:24.000000',NULL);
INSERT INTO "outbox" VALUES(40,'J2TCN-3TU9Q','RECEIPT',1,'gm@example.test','[priority] Fall 1901: your scorecard','The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
',NULL,NULL,NULL,'<179819606714.19489.11581748678519191838@example.test>',9,4,8,NULL,'SENT','2027-01-08 12:00:27.000000','2027-01-08 12:00:27.000000',NULL,0,0,'2027-01-08 12:00:27.000000','2027-01-08 12:00:27.000000',NULL);
INSERT INTO "outbox" VALUES(41,'NFVKF-VYAPM','WELCOME',0,'standby+0@example.test','[holocaust] Spring 1950: welcome, you are Canada','Welcome to holocaust, a game of Holocaust by mail. You play Canada, and I am the judge.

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
INSERT INTO "outbox" VALUES(42,'WF8QU-HE7FD','WELCOME',0,'standby+1@example.test','[holocaust] Spring 1950: welcome, you are USA','Welcome to holocaust, a game of Holocaust by mail. You play USA, and I am the judge.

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
INSERT INTO "outbox" VALUES(43,'2LGAM-C8WEC','WELCOME',0,'standby+2@example.test','[holocaust] Spring 1950: welcome, you are South America','Welcome to holocaust, a game of Holocaust by mail. You play South America, and I am the judge.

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
INSERT INTO "outbox" VALUES(44,'ELXMJ-JCT4R','WELCOME',0,'standby+3@example.test','[holocaust] Spring 1950: welcome, you are Western Europe','Welcome to holocaust, a game of Holocaust by mail. You play Western Europe, and I am the judge.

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
INSERT INTO "outbox" VALUES(45,'GYZAR-LZXKX','WELCOME',0,'standby+4@example.test','[holocaust] Spring 1950: welcome, you are UAS','Welcome to holocaust, a game of Holocaust by mail. You play UAS, and I am the judge.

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
INSERT INTO "outbox" VALUES(46,'TXUPD-8CWV9','WELCOME',0,'standby+5@example.test','[holocaust] Spring 1950: welcome, you are Russia','Welcome to holocaust, a game of Holocaust by mail. You play Russia, and I am the judge.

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
INSERT INTO "outbox" VALUES(47,'QSHPN-XZ6J4','WELCOME',0,'standby+6@example.test','[holocaust] Spring 1950: welcome, you are China','Welcome to holocaust, a game of Holocaust by mail. You play China, and I am the judge.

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
INSERT INTO "outbox" VALUES(48,'K999V-N7U7N','WELCOME',0,'standby+7@example.test','[holocaust] Spring 1950: welcome, you are Japan','Welcome to holocaust, a game of Holocaust by mail. You play Japan, and I am the judge.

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
INSERT INTO "outbox" VALUES(49,'MKZLS-7NZ7X','WELCOME',0,'standby+8@example.test','[holocaust] Spring 1950: welcome, you are Australia','Welcome to holocaust, a game of Holocaust by mail. You play Australia, and I am the judge.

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
INSERT INTO "outbox" VALUES(50,'SKKTE-5MX3G','WELCOME',0,'gm@example.test','[holocaust] Spring 1950: welcome, you are the GM','You are the GM of holocaust, a game of Holocaust by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(51,'GKEAK-ZGGUF','RECEIPT',1,'standby+0@example.test','[holocaust] Spring 1950: 3 of 3 orders on file for Canada','This will be printed with the next results, as from Canada:

  | Hello from Canada.

On file for Spring 1950, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A NWT-Ala    Army Northwest Territory to Alaska
  F B.Col-GoA    Fleet British Columbia to Gulf of Alaska
  F Que-Lab    Fleet Quebec to Labrador Sea
',NULL,NULL,NULL,'<179819606798.19489.7777851953411660172@example.test>',18,5,9,NULL,'SENT','2027-01-08 12:00:32.000000','2027-01-08 12:00:32.000000',NULL,0,0,'2027-01-08 12:00:32.000000','2027-01-08 12:00:32.000000',NULL);
INSERT INTO "outbox" VALUES(52,'2J9DQ-5MEMH','RESULTS',0,'standby+0@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ala, F GoA, F Lab. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(53,'3MNPG-3T2R6','RESULTS',0,'standby+1@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Den, F Hou, F L.A., F Was. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(54,'W6S8U-9D282','RESULTS',0,'standby+2@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Col, A Ven, F Bra, F Chi. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(55,'WGYLB-7CR9K','RESULTS',0,'standby+3@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Ger, F Eng, F Fra(wc), F Ita. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(56,'YEUE9-ZZBY3','RESULTS',0,'standby+4@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Egy, F Sud, F WAf. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(57,'2CAL2-T2HYB','RESULTS',0,'standby+5@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 5 units: A Irk, A Len, A Mos, F Sev, F Vla. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(58,'52ZMB-5K7H9','RESULTS',0,'standby+6@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Man, A Tib, F Chu, F Pek. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(59,'ERA8S-UEM4Y','RESULTS',0,'standby+7@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: F Hok, F Osa, F Tok. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(60,'8V7NA-FB2G8','RESULTS',0,'standby+8@example.test','[holocaust] Spring 1950 results: your next orders are due Friday 15 January','Send orders for your 3 units: F Dar, F Mel, F Syd. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(61,'2PVDK-DCSZW','RESULTS',0,'gm@example.test','[holocaust] Spring 1950 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(62,'8CE5V-G8X96','RECEIPT',1,'gm@example.test','[holocaust] Fall 1950: the last turn has been played','Spring 1950 has been played, and everyone is sent the results. The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819606809.19489.15639728747418585664@example.test>',17,6,10,NULL,'SENT','2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL,0,0,'2027-01-08 12:00:35.000000','2027-01-08 12:00:35.000000',NULL);
INSERT INTO "outbox" VALUES(63,'APUDQ-YFXRF','RECEIPT',1,'standby+0@example.test','[holocaust] Fall 1950: 3 of 3 orders on file for Canada','This will be printed with the next results, as from Canada:

  | Hello from Canada.

On file for Fall 1950, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Ala S F GoA-B.Col    Army Alaska supports Fleet Gulf of Alaska to British Columbia
  F GoA-B.Col    Fleet Gulf of Alaska to British Columbia
  F Lab-Gre    Fleet Labrador Sea to Greenland
',NULL,NULL,NULL,'<179819606839.19489.18317080657867799282@example.test>',18,6,11,NULL,'SENT','2027-01-08 12:00:38.000000','2027-01-08 12:00:38.000000',NULL,0,0,'2027-01-08 12:00:38.000000','2027-01-08 12:00:38.000000',NULL);
INSERT INTO "outbox" VALUES(64,'79EGK-39J82','RECEIPT',1,'gm@example.test','[holocaust] Fall 1950: your scorecard','The deadline for Fall 1950 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
',NULL,NULL,NULL,'<179819606849.19489.679487132203984606@example.test>',17,6,12,NULL,'SENT','2027-01-08 12:00:41.000000','2027-01-08 12:00:41.000000',NULL,0,0,'2027-01-08 12:00:41.000000','2027-01-08 12:00:41.000000',NULL);
INSERT INTO "outbox" VALUES(65,'HJCSJ-TXV7A','WELCOME',0,'standby+0@example.test','[nuclear] Turn 1: welcome, you are Nigeria','Welcome to nuclear, a game of Nuclear Destruction by mail. You play Nigeria, and I am the judge.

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
INSERT INTO "outbox" VALUES(66,'XTS2Q-VCKUJ','WELCOME',0,'standby+1@example.test','[nuclear] Turn 1: welcome, you are Peru','Welcome to nuclear, a game of Nuclear Destruction by mail. You play Peru, and I am the judge.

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
INSERT INTO "outbox" VALUES(67,'ELKVQ-YRXN3','WELCOME',0,'gm@example.test','[nuclear] Turn 1: welcome, you are the GM','You are the GM of nuclear, a game of Nuclear Destruction by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Turn 1 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(68,'JMES6-9JKRE','RECEIPT',1,'standby+0@example.test','[nuclear] Turn 1: 6 orders on file for Nigeria','This will be printed with the next results, as from Nigeria:

  | Hello from Nigeria.

On file for Turn 1, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  BUILD 5 missiles
  BUILD 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru
  SPY ON Andorra
  SPY ON Bhutan

Your gifts cost $10. You will have $90, 9 factories, 25 missiles and 14 anti-missiles, before income and any gifts to you.
',NULL,NULL,NULL,'<179819606880.19489.1712527910780431614@example.test>',28,7,13,NULL,'SENT','2027-01-08 12:00:46.000000','2027-01-08 12:00:46.000000',NULL,0,0,'2027-01-08 12:00:46.000000','2027-01-08 12:00:46.000000',NULL);
INSERT INTO "outbox" VALUES(69,'U99J4-V6ELX','RESULTS',0,'standby+0@example.test','[nuclear] Turn 1 results: your next orders are due Friday 15 January','Turn 2 is a normal turn: say what you build, give, sell and spy on. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(70,'EGR4H-GRXQ8','RESULTS',0,'standby+1@example.test','[nuclear] Turn 1 results: your next orders are due Friday 15 January','Turn 2 is a normal turn: say what you build, give, sell and spy on. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(71,'TES26-GR9AK','RESULTS',0,'gm@example.test','[nuclear] Turn 1 results: nothing for you to do','There is nothing that you need to do. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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
INSERT INTO "outbox" VALUES(72,'Q9S8G-JDW4P','RECEIPT',1,'gm@example.test','[nuclear] Turn 2: the last turn has been played','Turn 1 has been played, and everyone is sent the results. The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819606898.19489.17966690502844844273@example.test>',27,8,14,NULL,'SENT','2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL,0,0,'2027-01-08 12:00:49.000000','2027-01-08 12:00:49.000000',NULL);
INSERT INTO "outbox" VALUES(73,'4GQFV-6QX53','RECEIPT',1,'standby+0@example.test','[nuclear] Turn 2: 6 orders on file for Nigeria','This will be printed with the next results, as from Nigeria:

  | Hello from Nigeria.

On file for Turn 2, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  BUILD 5 missiles
  BUILD 4 anti-missiles
  GIVE $10 TO Andorra
  SPY ON Peru
  SPY ON Andorra
  SPY ON Bhutan

Your gifts cost $10. You will have $85, 9 factories, 30 missiles and 18 anti-missiles, before income and any gifts to you.
',NULL,NULL,NULL,'<179819606916.19489.15194023855036808298@example.test>',28,8,15,NULL,'SENT','2027-01-08 12:00:52.000000','2027-01-08 12:00:52.000000',NULL,0,0,'2027-01-08 12:00:52.000000','2027-01-08 12:00:52.000000',NULL);
INSERT INTO "outbox" VALUES(74,'H9PLN-W7HYZ','RECEIPT',1,'gm@example.test','[nuclear] Turn 2: your scorecard','The deadline for Turn 2 is Friday 15 January 2027, 18:00 UTC (in 7 days).

Nigeria: 6 orders, received Friday 8 January 2027, 12:00 UTC
  standby+0@example.test
Peru: NO ORDERS
  standby+1@example.test
  1 miss (NMR): Turn 1

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:00: Turn 1 was played, with no orders from Peru.
',NULL,NULL,NULL,'<179819606927.19489.15260181160275979697@example.test>',27,8,16,NULL,'SENT','2027-01-08 12:00:55.000000','2027-01-08 12:00:55.000000',NULL,0,0,'2027-01-08 12:00:55.000000','2027-01-08 12:00:55.000000',NULL);
INSERT INTO "outbox" VALUES(75,'E5DQN-6E9JF','WELCOME',0,'standby+0@example.test','[match] Move 1: welcome, you are Axis','Welcome to match, a game of postal wargaming by mail. You play Axis, and I am the judge.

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
8cd691f5ef5c1f80b87a0f134d7e88340c11c7e7778b7c6c1d44ad932306662c

Sheet 1 of Allies:
a4013c49e3611cc8a7be7cfcc2c0faebd278040eb004e0dce3b87305bc126dda
',NULL,NULL,NULL,NULL,31,9,NULL,NULL,'SENT','2027-01-08 12:00:56.000000','2027-01-08 12:00:56.000000',NULL,0,0,'2027-01-08 12:00:57.000000','2027-01-08 12:00:57.000000',NULL);
INSERT INTO "outbox" VALUES(76,'QV6R4-MBZLU','WELCOME',0,'standby+1@example.test','[match] Move 1: welcome, you are Allies','Welcome to match, a game of postal wargaming by mail. You play Allies, and I am the judge.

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
8cd691f5ef5c1f80b87a0f134d7e88340c11c7e7778b7c6c1d44ad932306662c

Sheet 1 of Allies:
a4013c49e3611cc8a7be7cfcc2c0faebd278040eb004e0dce3b87305bc126dda
',NULL,NULL,NULL,NULL,32,9,NULL,NULL,'SENT','2027-01-08 12:00:56.000000','2027-01-08 12:00:56.000000',NULL,0,0,'2027-01-08 12:00:57.000000','2027-01-08 12:00:57.000000',NULL);
INSERT INTO "outbox" VALUES(77,'T4UYR-PD3GJ','WELCOME',0,'gm@example.test','[match] Move 1: welcome, you are the GM','You are the GM of match, a game of postal wargaming by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Move 1 is Monday 11 January 2027, 12:00 UTC (in 3 days).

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
INSERT INTO "outbox" VALUES(78,'VXFYV-UX799','RECEIPT',0,'standby+0@example.test','[match] Move 1: your mail has been passed on','This will be printed with the next results, as from Axis:

  | Hello from Axis.

I have taken this, and what comes of it is in a mail of its own:

  Your mail of 3 lines, for Allies.
  To be rolled: 1d6 from cell A1 (attack on Tobruk).
  It ends your move.
',NULL,NULL,NULL,'<179819606961.19489.8245349000677920060@example.test>',31,9,17,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(79,'PEB6S-SZ93E','RESULTS',0,'standby+0@example.test','[match] Move 1 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-2.png]

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 4 for "attack on Tobruk" (A1 = 4)

Allies to move. If you are asked to roll or answer meanwhile, use ROLL or MORE.

If you name your own cells, you can start at A2, B1 or C1, or the top of any unused column.

PRESS

Axis:
  Hello from Axis.

NEXT DEADLINE

Move 2: Monday 11 January 2027, 12:01 UTC.
Orders are due from Allies.
',NULL,'[5]',NULL,NULL,31,10,NULL,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(80,'SVY9L-NLBUU','RESULTS',0,'standby+1@example.test','[match] Move 1 results: your next orders are due Monday 11 January','It is your move. End it with OVER, on a line of its own. The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-2.png]

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 4 for "attack on Tobruk" (A1 = 4)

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
INSERT INTO "outbox" VALUES(81,'Q4FLB-TQWM7','RESULTS',0,'gm@example.test','[match] Move 1 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-2.png]

FROM AXIS

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 4 for "attack on Tobruk" (A1 = 4)

Allies to move.

PRESS

Axis:
  Hello from Axis.

NEXT DEADLINE

Move 2: Monday 11 January 2027, 12:01 UTC.
Orders are due from Allies.
',NULL,'[5]',NULL,NULL,30,10,NULL,NULL,'SENT','2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL,0,0,'2027-01-08 12:01:00.000000','2027-01-08 12:01:00.000000',NULL);
INSERT INTO "outbox" VALUES(82,'TF3MN-2E98P','RECEIPT',1,'gm@example.test','[match] Move 2: your scorecard','The deadline for Move 2 is Monday 11 January 2027, 12:01 UTC (in 3 days).

Axis: nothing to order
  standby+0@example.test
Allies: NO ORDERS
  standby+1@example.test

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:01: Move 1 was played.
',NULL,NULL,NULL,'<179819606980.19489.13967969725459470931@example.test>',30,10,18,NULL,'SENT','2027-01-08 12:01:03.000000','2027-01-08 12:01:03.000000',NULL,0,0,'2027-01-08 12:01:03.000000','2027-01-08 12:01:03.000000',NULL);
INSERT INTO "outbox" VALUES(83,'AAT9Q-NHWS3','RECEIPT',0,'standby+1@example.test','[match] Move 2: your mail has been passed on','This will be printed with the next results, as from Allies:

  | Hello from Allies.

I have taken this, and what comes of it is in a mail of its own:

  Your mail of 3 lines, for Axis.
  To be rolled: 1d6 from cell A1 (attack on Tobruk).
  It ends your move.
',NULL,NULL,NULL,'<179819606988.19489.14716647356085984363@example.test>',32,10,19,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(84,'FA9VZ-3GKHS','RESULTS',0,'standby+0@example.test','[match] Move 2 results: your next orders are due Monday 11 January','It is your move. End it with OVER, on a line of its own. The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 1 for "attack on Tobruk" (A1 = 1)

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
INSERT INTO "outbox" VALUES(85,'49F2Z-DLZNS','RESULTS',0,'standby+1@example.test','[match] Move 2 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 1 for "attack on Tobruk" (A1 = 1)

Axis to move. If you are asked to roll or answer meanwhile, use ROLL or MORE.

If you name your own cells, you can start at A2, B1 or C1, or the top of any unused column.

PRESS

Allies:
  Hello from Allies.

NEXT DEADLINE

Move 3: Monday 11 January 2027, 12:01 UTC.
Orders are due from Axis.
',NULL,'[6]',NULL,NULL,32,11,NULL,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(86,'VFYMZ-WEMUN','RESULTS',0,'gm@example.test','[match] Move 2 results: nothing for you to do','There is nothing that you need to do. The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

[Picture: match-before-Move-3.png]

FROM ALLIES

  | 21st Panzer moves to the coast road and attacks.
  | ROLL 1d6 attack on Tobruk
  | OVER

THE DICE

  1d6 = 1 for "attack on Tobruk" (A1 = 1)

Axis to move.

PRESS

Allies:
  Hello from Allies.

NEXT DEADLINE

Move 3: Monday 11 January 2027, 12:01 UTC.
Orders are due from Axis.
',NULL,'[6]',NULL,NULL,30,11,NULL,NULL,'SENT','2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL,0,0,'2027-01-08 12:01:06.000000','2027-01-08 12:01:06.000000',NULL);
INSERT INTO "outbox" VALUES(87,'FBDYA-VCW4P','RECEIPT',1,'gm@example.test','[match] Move 3: your scorecard','The deadline for Move 3 is Monday 11 January 2027, 12:01 UTC (in 3 days).

Axis: NO ORDERS
  standby+0@example.test
Allies: nothing to order
  standby+1@example.test

THE RECORD

2027-01-08 12:00: The game started.
2027-01-08 12:01: Move 1 was played.
2027-01-08 12:01: Move 2 was played.
',NULL,NULL,NULL,'<179819607002.19489.11101867839722572328@example.test>',30,11,20,NULL,'SENT','2027-01-08 12:01:09.000000','2027-01-08 12:01:09.000000',NULL,0,0,'2027-01-08 12:01:09.000000','2027-01-08 12:01:09.000000',NULL);
INSERT INTO "outbox" VALUES(88,'FBAZ3-BX9SS','WELCOME',0,'england@example.test','[extras] Spring 1901: welcome, you are England','Welcome to extras, a game of Diplomacy by mail. You play England, and I am the judge.

Send orders for your 3 units: A Lvp, F Edi, F Lon. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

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
',NULL,NULL,NULL,NULL,34,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(89,'8HGPU-YZLLL','WELCOME',0,'france@example.test','[extras] Spring 1901: welcome, you are France','Welcome to extras, a game of Diplomacy by mail. You play France, and I am the judge.

Send orders for your 3 units: A Mar, A Par, F Bre. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mar-Spa
  A Par-Bur
  F Bre-Eng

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
',NULL,NULL,NULL,NULL,35,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(90,'RFR8J-MCFW4','WELCOME',0,'germany@example.test','[extras] Spring 1901: welcome, you are Germany','Welcome to extras, a game of Diplomacy by mail. You play Germany, and I am the judge.

Send orders for your 3 units: A Ber, A Mun, F Kie. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Ber-Sil
  A Mun-Bur
  F Kie-Den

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
',NULL,NULL,NULL,NULL,36,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(91,'YH5DN-2CH7L','WELCOME',0,'italy@example.test','[extras] Spring 1901: welcome, you are Italy','Welcome to extras, a game of Diplomacy by mail. You play Italy, and I am the judge.

Send orders for your 3 units: A Rom, A Ven, F Nap. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Rom-Apu
  A Ven-Pie
  F Nap-Ion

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
',NULL,NULL,NULL,NULL,37,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(92,'WGYNY-HU6M9','WELCOME',0,'austria@example.test','[extras] Spring 1901: welcome, you are Austria','Welcome to extras, a game of Diplomacy by mail. You play Austria, and I am the judge.

Send orders for your 3 units: A Bud, A Vie, F Tri. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Bud-Rum
  A Vie-Gal
  F Tri-Alb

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
',NULL,NULL,NULL,NULL,38,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(93,'SYZ3Q-KBXE3','WELCOME',0,'russia@example.test','[extras] Spring 1901: welcome, you are Russia','Welcome to extras, a game of Diplomacy by mail. You play Russia, and I am the judge.

Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mos-Ukr
  A War-Gal
  F Sev-Rum
  F StP(sc)-Bot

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
',NULL,NULL,NULL,NULL,39,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(94,'BEHUC-X24M7','WELCOME',0,'turkey@example.test','[extras] Spring 1901: welcome, you are Turkey','Welcome to extras, a game of Diplomacy by mail. You play Turkey, and I am the judge.

Send orders for your 3 units: A Con, A Smy, F Ank. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Con-Bul
  A Smy-Arm
  F Ank-Bla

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
',NULL,NULL,NULL,NULL,40,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(95,'VKTH6-9FEFR','WELCOME',0,'gm@example.test','[extras] Spring 1901: welcome, you are the GM','You are the GM of extras, a game of Diplomacy by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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

  England: england@example.test
  France: france@example.test
  Germany: germany@example.test
  Italy: italy@example.test
  Austria: austria@example.test
  Russia: russia@example.test
  Turkey: turkey@example.test
',NULL,NULL,NULL,NULL,33,12,NULL,NULL,'SENT','2027-01-08 12:01:10.000000','2027-01-08 12:01:10.000000',NULL,0,0,'2027-01-08 12:01:11.000000','2027-01-08 12:01:11.000000',NULL);
INSERT INTO "outbox" VALUES(96,'D7BCQ-N8WHK','COURTESY',2,'standby@example.test','[extras] Spring 1901: please reply to confirm','You have asked to be a standby in extras.

Anyone could have sent that in your name, so nothing is done yet. To confirm it, reply to this mail with the word YES. If it was not you, do nothing.
',NULL,NULL,NULL,'<179819607031.19489.7278559295775487989@example.test>',NULL,NULL,21,NULL,'SENT','2027-01-08 12:01:14.000000','2027-01-08 12:01:14.000000',NULL,0,0,'2027-01-08 12:01:14.000000','2027-01-08 12:01:14.000000',NULL);
INSERT INTO "outbox" VALUES(97,'SQY9E-B5AS9','RECEIPT',1,'standby@example.test','[extras] Spring 1901: on the list','You are on the list of standbys for extras, and will get a code and the position when you are needed. To stop, send LEAVE extras.
',NULL,NULL,NULL,'<179819607042.19489.6609917434780612933@example.test>',NULL,NULL,22,NULL,'SENT','2027-01-08 12:01:17.000000','2027-01-08 12:01:17.000000',NULL,0,0,'2027-01-08 12:01:17.000000','2027-01-08 12:01:17.000000',NULL);
INSERT INTO "outbox" VALUES(98,'Q3DFA-YWSNJ','RECEIPT',1,'france@example.test','[extras] Spring 1901: 1 of 3 orders on file for France','On file for Spring 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Par-Bur    Army Paris to Burgundy
  A Mar    NO ORDER: it will hold
  F Bre    NO ORDER: it will hold
',NULL,NULL,NULL,'<179819607050.19489.3039484850892493952@example.test>',35,12,23,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(99,'V3CJR-N7GZF','RESULTS',0,'england@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Lvp, F Edi, F Lon. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,34,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(100,'FLKT5-L5XMT','RESULTS',0,'france@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Bur, A Mar, F Bre. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,35,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(101,'277RJ-PXT9Y','RESULTS',0,'germany@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Ber, A Mun, F Kie. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,36,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(102,'438TZ-J9WQK','RESULTS',0,'italy@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Rom, A Ven, F Nap. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,37,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(103,'7LMNC-WFM2F','RESULTS',0,'austria@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Bud, A Vie, F Tri. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,38,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(104,'JBPTF-329LW','RESULTS',0,'russia@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,39,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(105,'5U39S-X9K6K','RESULTS',0,'turkey@example.test','[extras] Spring 1901 results: your next orders are due Friday 15 January','Send orders for your 3 units: A Con, A Smy, F Ank. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

I had no orders on file for you (NMR). If you sent some, tell the GM now: write PRESS TO GM.

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
To order, reply with your code and your orders.
',NULL,'[7]',NULL,NULL,40,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(106,'DWCMS-4AYUN','RESULTS',0,'gm@example.test','[extras] Spring 1901 results: nothing for you to do','There is nothing that you need to do. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

No orders were on file for England, Germany, Italy, Austria, Russia and Turkey.

To play the turn again, send your code and:

  ROLLBACK
  ORDERS FOR England
  (the orders)
  PROCESS

[Picture: extras-before-Fall-1901.png]

Results of Spring 1901

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

NEXT DEADLINE

Fall 1901: Friday 15 January 2027, 18:00 UTC.
',NULL,'[7]',NULL,NULL,33,13,NULL,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(107,'UGM8T-STFS8','RECEIPT',1,'gm@example.test','[extras] Fall 1901: the last turn has been played','Spring 1901 has been played, and everyone is sent the results. The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819607051.19489.6806294205964124075@example.test>',33,13,24,NULL,'SENT','2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL,0,0,'2027-01-08 12:01:21.000000','2027-01-08 12:01:21.000000',NULL);
INSERT INTO "outbox" VALUES(108,'A94ZH-PR2B8','NOTICE',0,'gm@example.test','[extras] Fall 1901: an absence','Italy will be away. No later deadline will fall from Wednesday 3 March 2027, 00:00 UTC until Saturday 6 March 2027, 00:00 UTC.
',NULL,NULL,NULL,NULL,33,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(109,'A7KV7-PUTDH','NOTICE',0,'england@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.

You have 0 of 3 orders on file. To order, reply with your code and your orders.
',NULL,NULL,NULL,NULL,34,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(110,'2K79A-CKPBX','NOTICE',0,'france@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.

You have 0 of 3 orders on file. To order, reply with your code and your orders.
',NULL,NULL,NULL,NULL,35,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(111,'SF2BU-59KZE','NOTICE',0,'germany@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.

You have 0 of 3 orders on file. To order, reply with your code and your orders.
',NULL,NULL,NULL,NULL,36,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(112,'X24BA-LVB3T','NOTICE',0,'austria@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.

You have 0 of 3 orders on file. To order, reply with your code and your orders.
',NULL,NULL,NULL,NULL,38,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(113,'E9WTY-F79KX','NOTICE',0,'russia@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.

You have 0 of 4 orders on file. To order, reply with your code and your orders.
',NULL,NULL,NULL,NULL,39,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(114,'9WV2L-5FHWS','NOTICE',0,'turkey@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.

You have 0 of 3 orders on file. To order, reply with your code and your orders.
',NULL,NULL,NULL,NULL,40,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(115,'XYX8R-GEKT4','NOTICE',0,'gm@example.test','[extras] Fall 1901: a proposal to end the game, please vote','Proposal 1 is a draw among England, France, Germany, Italy, Austria, Russia and Turkey.

To vote, send your code and VOTE YES 1 or VOTE NO 1. Votes are secret, and it passes only if all survivors agree before Fall 1901 is played. A vote that is not cast counts as no.
',NULL,NULL,NULL,NULL,33,13,NULL,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(116,'RSHZ9-K63J5','RECEIPT',1,'italy@example.test','[extras] Fall 1901: orders kept for a later turn','No later deadline will fall from Wednesday 3 March 2027, 00:00 UTC until Saturday 6 March 2027, 00:00 UTC.

You have voted for a draw among England, France, Germany, Italy, Austria, Russia and Turkey. Your vote is secret, and lapses when Fall 1901 is played.

I am keeping these for Spring 1902, and have NOT filed them for this turn. I will read them when that turn opens, and your results will show what is on file.

  | A Ven H

On file for Fall 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Rom    NO ORDER: it will hold
  A Ven    NO ORDER: it will hold
  F Nap    NO ORDER: it will hold
',NULL,NULL,NULL,'<179819607077.19489.5858872088723196516@example.test>',37,13,25,NULL,'SENT','2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL,0,0,'2027-01-08 12:01:24.000000','2027-01-08 12:01:24.000000',NULL);
INSERT INTO "outbox" VALUES(117,'K3AG5-6H39J','ECHO',2,'turkey@example.test','[extras] Fall 1901: orders NOT filed yet, reply YES to file them','These orders for Turkey came from your address without your code, so they are NOT filed yet. If they are yours, reply to this mail with the one word YES. If they are not, do nothing.

  A Con-Bul    Army Constantinople to Bulgaria

The deadline for Fall 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).
',NULL,NULL,NULL,'<179819607100.19489.14442586497983005662@example.test>',40,13,26,NULL,'SENT','2027-01-08 12:01:27.000000','2027-01-08 12:01:27.000000',NULL,0,0,'2027-01-08 12:01:27.000000','2027-01-08 12:01:27.000000',NULL);
INSERT INTO "outbox" VALUES(118,'V3PA3-38ZF3','RECEIPT',1,'gm@example.test','[extras] Fall 1901: your ruling on the rating is recorded','The zine will list the game as "extras: The extras".

The next issue of the zine will have this headline on the results of Spring 1901:

  | Burgundy falls

The GM noted for the rating list that all its players are from one place. The list takes in the game once it has ended.
',NULL,NULL,NULL,'<179819607112.19489.1578694462704979611@example.test>',33,13,27,NULL,'SENT','2027-01-08 12:01:30.000000','2027-01-08 12:01:30.000000',NULL,0,0,'2027-01-08 12:01:30.000000','2027-01-08 12:01:30.000000',NULL);
INSERT INTO "outbox" VALUES(119,'CMYQH-3AVAJ','WELCOME',0,'gm@example.test','[Cup] Welcome, you are the director','You are the director of Cup. Tell your players to send this line to judge@example.test, and those who would fill a board the same with STANDBY for ENTER:

  ENTER TOURNAMENT Cup AS (their name)

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

This line is your secret code. Put it at the top of every mail to me about the tournament, keep this mail, and forward it to nobody:

CODE [code]

Under it, write commands, each on a line of its own:

  STATUS shows who has entered.
  SET rounds 2 changes the number of rounds.
  SET scoring tribute changes the system.
  SET last_year 1910 changes that house rule, or any other.
  START ROUND draws the boards and starts the games.
  HELP lists them all.

If you lose the code, send NEWCODE from this address.
',NULL,NULL,NULL,NULL,41,NULL,NULL,NULL,'SENT','2027-01-08 12:01:35.000000','2027-01-08 12:01:35.000000',NULL,0,0,'2027-01-08 12:01:35.000000','2027-01-08 12:01:35.000000',NULL);
INSERT INTO "outbox" VALUES(120,'F9MHT-JBA92','COURTESY',2,'gm@example.test','pbem judge: Cup is open for entries','Cup is open for entries. Your code as its director is on its way in a mail of its own, which says what to do next.
',NULL,NULL,NULL,'<179819607171.19489.15457221992207104611@example.test>',NULL,NULL,28,NULL,'SENT','2027-01-08 12:01:35.000000','2027-01-08 12:01:35.000000',NULL,0,0,'2027-01-08 12:01:35.000000','2027-01-08 12:01:35.000000',NULL);
INSERT INTO "outbox" VALUES(121,'WNWVU-M7UA4','NOTICE',0,'p1@example.test','[Cup] The director has entered you','You are entered for Cup as Player 1. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(122,'XTHRH-M98LR','NOTICE',0,'p2@example.test','[Cup] The director has entered you','You are entered for Cup as Player 2. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(123,'L7UZB-CU6GV','NOTICE',0,'p3@example.test','[Cup] The director has entered you','You are entered for Cup as Player 3. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(124,'P2N73-GRGV5','NOTICE',0,'p4@example.test','[Cup] The director has entered you','You are entered for Cup as Player 4. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(125,'EUWWD-5WAKH','NOTICE',0,'p5@example.test','[Cup] The director has entered you','You are entered for Cup as Player 5. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(126,'9M2GM-FVSZD','NOTICE',0,'p6@example.test','[Cup] The director has entered you','You are entered for Cup as Player 6. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(127,'PM4XY-HSXDP','NOTICE',0,'p7@example.test','[Cup] The director has entered you','You are entered for Cup as Player 7. As each round starts, you will get a welcome with a code for that game.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

To change your entry, send this line with the parts that you need. The draw keeps relatives and neighbours apart.

  ENTER TOURNAMENT Cup AS (name) FAMILY (surname) FROM (town)

To withdraw, send LEAVE TOURNAMENT Cup.
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(128,'C7Q45-YB2ND','RECEIPT',1,'gm@example.test','pbem judge: how Cup stands','p1@example.test is entered as Player 1, and has been told.

p2@example.test is entered as Player 2, and has been told.

p3@example.test is entered as Player 3, and has been told.

p4@example.test is entered as Player 4, and has been told.

p5@example.test is entered as Player 5, and has been told.

p6@example.test is entered as Player 6, and has been told.

p7@example.test is entered as Player 7, and has been told.

Cup is a Diplomacy tournament of 3 rounds, scored by the sum-of-squares system. Boards are drawn by lot, and in the last round by standing. Scores are secret until the end, but each player learns his own. Awards go to the top three totals, and to the best game with each country.

Moves get 7 days. Games end after Fall 1908 at the latest.

Cup has yet to start. It has 7 entrants and 0 standbys. When you are ready for round 1, send START ROUND with your director''s code.

ENTRIES

  1. Player 1, p1@example.test
  2. Player 2, p2@example.test
  3. Player 3, p3@example.test
  4. Player 4, p4@example.test
  5. Player 5, p5@example.test
  6. Player 6, p6@example.test
  7. Player 7, p7@example.test
',NULL,NULL,NULL,'<179819607197.19489.7196068613950927363@example.test>',41,NULL,29,NULL,'SENT','2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL,0,0,'2027-01-08 12:01:38.000000','2027-01-08 12:01:38.000000',NULL);
INSERT INTO "outbox" VALUES(129,'X3FZS-HMQ6Z','WELCOME',0,'p6@example.test','[Cup-R1-B1] Spring 1901: welcome, you are England','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play England, and I am the judge.

Send orders for your 3 units: A Lvp, F Edi, F Lon. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Lvp-Cly
  F Edi-Nth
  F Lon-Eng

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
',NULL,NULL,NULL,NULL,43,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(130,'458ZB-LPBFR','WELCOME',0,'p4@example.test','[Cup-R1-B1] Spring 1901: welcome, you are France','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play France, and I am the judge.

Send orders for your 3 units: A Mar, A Par, F Bre. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mar-Spa
  A Par-Bur
  F Bre-Eng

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
',NULL,NULL,NULL,NULL,44,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(131,'TNY5J-ZR2YN','WELCOME',0,'p3@example.test','[Cup-R1-B1] Spring 1901: welcome, you are Germany','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play Germany, and I am the judge.

Send orders for your 3 units: A Ber, A Mun, F Kie. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Ber-Sil
  A Mun-Bur
  F Kie-Den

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
',NULL,NULL,NULL,NULL,45,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(132,'NFPTU-EWWS8','WELCOME',0,'p5@example.test','[Cup-R1-B1] Spring 1901: welcome, you are Italy','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play Italy, and I am the judge.

Send orders for your 3 units: A Rom, A Ven, F Nap. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Rom-Apu
  A Ven-Pie
  F Nap-Ion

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
',NULL,NULL,NULL,NULL,46,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(133,'TTF8M-C55PN','WELCOME',0,'p2@example.test','[Cup-R1-B1] Spring 1901: welcome, you are Austria','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play Austria, and I am the judge.

Send orders for your 3 units: A Bud, A Vie, F Tri. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Bud-Rum
  A Vie-Gal
  F Tri-Alb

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
',NULL,NULL,NULL,NULL,47,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(134,'KPF58-8PW2F','WELCOME',0,'p7@example.test','[Cup-R1-B1] Spring 1901: welcome, you are Russia','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play Russia, and I am the judge.

Send orders for your 4 units: A Mos, A War, F Sev, F StP(sc). The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Mos-Ukr
  A War-Gal
  F Sev-Rum
  F StP(sc)-Bot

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
',NULL,NULL,NULL,NULL,48,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(135,'6HTZE-NWRH8','WELCOME',0,'p1@example.test','[Cup-R1-B1] Spring 1901: welcome, you are Turkey','Welcome to Cup-R1-B1, a game of Diplomacy by mail. You play Turkey, and I am the judge.

Send orders for your 3 units: A Con, A Smy, F Ank. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

This line is your secret code. Put it at the top of every mail to me, keep this mail, and forward it to nobody:

CODE [code]

Under it, write your orders as you would to a person. For example:

  A Con-Bul
  A Smy-Arm
  F Ank-Bla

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
',NULL,NULL,NULL,NULL,49,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(136,'RVZPD-M2NDC','WELCOME',0,'gm@example.test','[Cup-R1-B1] Spring 1901: welcome, you are the GM','You are the GM of Cup-R1-B1, a game of Diplomacy by mail. Each player has had a welcome, and there is nothing that you need to do now. The deadline for Spring 1901 is Friday 15 January 2027, 18:00 UTC (in 7 days).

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

  England: p6@example.test
  France: p4@example.test
  Germany: p3@example.test
  Italy: p5@example.test
  Austria: p2@example.test
  Russia: p7@example.test
  Turkey: p1@example.test
',NULL,NULL,NULL,NULL,42,14,NULL,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(137,'PCW4B-HSYH8','RECEIPT',1,'gm@example.test','pbem judge: round 1 of Cup has started','Round 1 has started, and each player has been sent a welcome. You are the GM of each game, with a code for each in a mail of its own. I will write when they have all ended.

ROUND 1

Drawn by lot, with seed 792231058.

Board 1 is Cup-R1-B1:

  Austria: Player 2
  England: Player 6
  France: Player 4
  Germany: Player 3
  Italy: Player 5
  Russia: Player 7
  Turkey: Player 1

The draw met every wish.
',NULL,NULL,NULL,'<179819607220.19489.4616595152229503991@example.test>',41,NULL,30,NULL,'SENT','2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL,0,0,'2027-01-08 12:01:41.000000','2027-01-08 12:01:41.000000',NULL);
INSERT INTO "outbox" VALUES(138,'LTGJF-5DHTJ','WELCOME',0,'phone@example.test','The Gazette: you are the editor','The judge''s host has named you editor of The Gazette. Put this line at the top of every mail that you send me as editor, and show it to nobody:

CODE [code]

I fill each issue with the results, maps and press of the public games, the openings and the deadlines. Readers'' articles and letters come to you first. The rest is yours:

  CONTENTS    shows the next issue so far
  COLUMN    opens it with your text, from the next line to a line END
  ACCEPT 3    prints piece number 3, and DROP 3 turns it down
  PROOF    sends the issue to you alone
  PUBLISH    sends it to the subscribers

HELP, with your code, lists the other commands. If you lose the code, send NEWCODE from this address.
',NULL,NULL,NULL,NULL,50,NULL,NULL,NULL,'SENT','2027-01-08 12:01:43.000000','2027-01-08 12:01:43.000000',NULL,0,0,'2027-01-08 12:01:43.000000','2027-01-08 12:01:43.000000',NULL);
INSERT INTO "outbox" VALUES(139,'YBH6J-P56G2','COURTESY',2,'stranger@example.test','pbem judge: please reply to confirm','You have asked to subscribe to The Gazette, the zine with the results of the games here.

Anyone could have sent that in your name, so nothing is done yet. To confirm it, reply to this mail with the word YES. If it was not you, do nothing.
',NULL,NULL,NULL,'<179819607265.19489.12965876606162376066@example.test>',NULL,NULL,31,NULL,'SENT','2027-01-08 12:01:46.000000','2027-01-08 12:01:46.000000',NULL,0,0,'2027-01-08 12:01:46.000000','2027-01-08 12:01:46.000000',NULL);
INSERT INTO "outbox" VALUES(140,'S454H-F3EN7','RECEIPT',1,'stranger@example.test','pbem judge: you are subscribed','Welcome to The Gazette. Your first issue will be number 1. That one is a free sample, and later ones are paid for. Ask the editor how to pay.

To stop, send UNSUBSCRIBE.
',NULL,NULL,NULL,'<179819607284.19489.2126191393418378850@example.test>',NULL,NULL,32,NULL,'SENT','2027-01-08 12:01:49.000000','2027-01-08 12:01:49.000000',NULL,0,0,'2027-01-08 12:01:49.000000','2027-01-08 12:01:49.000000',NULL);
INSERT INTO "outbox" VALUES(141,'KCTPU-J89AU','RECEIPT',1,'stranger@example.test','The Gazette: your account','The editor has made an entry in your account.

The account of stranger@example.test with The Gazette: paid up to issue 12. The next issue is number 1.

  8 January 2027    up to issue 12    5.00
',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:01:52.000000','2027-01-08 12:01:52.000000',NULL,0,0,'2027-01-08 12:01:52.000000','2027-01-08 12:01:52.000000',NULL);
INSERT INTO "outbox" VALUES(142,'3L9BW-Z34U6','RECEIPT',1,'phone@example.test','pbem judge: the books','That is in the books, and stranger@example.test has been sent this:

The account of stranger@example.test with The Gazette: paid up to issue 12. The next issue is number 1.

  8 January 2027    up to issue 12    5.00
',NULL,NULL,NULL,'<179819607294.19489.6546021086728528931@example.test>',50,NULL,33,NULL,'SENT','2027-01-08 12:01:52.000000','2027-01-08 12:01:52.000000',NULL,0,0,'2027-01-08 12:01:52.000000','2027-01-08 12:01:52.000000',NULL);
INSERT INTO "outbox" VALUES(143,'SHYLK-TK39F','RECEIPT',1,'phone@example.test','pbem judge: the poll is open','Poll 1 is open, and each issue will carry its form until it closes. CLOSE POLL 1 ends it.

Poll 1: Which next?
-----

To vote, mail me these lines, leaving just one of the answers.

  BALLOT 1
  1898
  Holocaust
  END

Ballots stay private, and your last one counts.
',NULL,NULL,NULL,'<179819607303.19489.11298354305713138828@example.test>',50,NULL,34,NULL,'SENT','2027-01-08 12:01:55.000000','2027-01-08 12:01:55.000000',NULL,0,0,'2027-01-08 12:01:55.000000','2027-01-08 12:01:55.000000',NULL);
INSERT INTO "outbox" VALUES(144,'WZSXG-XB2YY','COURTESY',2,'stranger@example.test','pbem judge: please reply to confirm','This is your ballot in poll 1, as I read it:

  1898

Anyone could have sent that in your name, so nothing is done yet. To confirm it, reply to this mail with the word YES. If it was not you, do nothing.
',NULL,NULL,NULL,'<179819607313.19489.7809717308550375109@example.test>',NULL,NULL,35,NULL,'SENT','2027-01-08 12:01:58.000000','2027-01-08 12:01:58.000000',NULL,0,0,'2027-01-08 12:01:58.000000','2027-01-08 12:01:58.000000',NULL);
INSERT INTO "outbox" VALUES(145,'JMMCB-PGBGC','RECEIPT',1,'stranger@example.test','pbem judge: your ballot is counted','Your ballot in poll 1 is signed, and counts unless you send a later one. The zine will have the results.
',NULL,NULL,NULL,'<179819607321.19489.15961202248075789909@example.test>',NULL,NULL,36,NULL,'SENT','2027-01-08 12:02:01.000000','2027-01-08 12:02:01.000000',NULL,0,0,'2027-01-08 12:02:01.000000','2027-01-08 12:02:01.000000',NULL);
INSERT INTO "outbox" VALUES(146,'BV3GS-P76U4','COURTESY',2,'phone@example.test','The Gazette: letter 1 waits for your word','This letter says that it is from italy@example.test, which I cannot check. The address will not be printed.

  1    Letter, unsigned

  | Dear editor,

To print it, reply with your code and ACCEPT 1. To turn it down, write DROP 1 instead.
',NULL,NULL,NULL,NULL,50,NULL,NULL,NULL,'SENT','2027-01-08 12:02:04.000000','2027-01-08 12:02:04.000000',NULL,0,0,'2027-01-08 12:02:04.000000','2027-01-08 12:02:04.000000',NULL);
INSERT INTO "outbox" VALUES(147,'U5VRV-BR2K5','RECEIPT',1,'italy@example.test','[extras] Fall 1901: your piece is with the editor','Thank you. Your letter of 2 words is with the editor of The Gazette, and I will tell you if it is accepted. It has no line BY and a name on top, so it would be printed unsigned.

On file for Fall 1901, due Friday 15 January 2027, 18:00 UTC (in 7 days):

  A Rom    NO ORDER: it will hold
  A Ven    NO ORDER: it will hold
  F Nap    NO ORDER: it will hold
',NULL,NULL,NULL,'<179819607328.19489.6856669545002067253@example.test>',37,13,37,NULL,'SENT','2027-01-08 12:02:04.000000','2027-01-08 12:02:04.000000',NULL,0,0,'2027-01-08 12:02:04.000000','2027-01-08 12:02:04.000000',NULL);
INSERT INTO "outbox" VALUES(148,'RBS7G-43HJE','BULLETIN',3,'stranger@example.test','The Gazette, issue 1','ABOUT YOUR COPY

You are paid up to issue 12.

To write for the next issue, reply with a line SUBMIT ARTICLE or SUBMIT LETTER, your text, and a line END.

For an earlier issue, reply with BACK ISSUE and its number.

To stop the zine at once, send me this line. The mail of games that you play in goes on.

  UNSUBSCRIBE RBS7G-43HJE
',1,NULL,'The Gazette',NULL,NULL,NULL,NULL,NULL,'SENT','2027-01-08 12:02:05.000000','2027-01-08 12:02:05.000000',NULL,0,0,'2027-01-08 12:02:06.000000','2027-01-08 12:02:06.000000',NULL);
INSERT INTO "outbox" VALUES(149,'EVXCX-86DGE','ECHO',2,'england@example.test','pbem judge: your mail was NOT read','A fault of mine kept me from reading your mail. I have kept it and told my host. Your game will wait for its GM at the deadline until that is put right.

Nothing in it was filed or sent. Please send it again as a short, plain mail, and check that you get a receipt.
',NULL,NULL,NULL,'<179819607359.19489.7130398610542358106@example.test>',NULL,NULL,38,NULL,'SENT','2027-01-08 12:02:09.000000','2027-01-08 12:02:09.000000',NULL,0,0,'2027-01-08 12:02:09.000000','2027-01-08 12:02:09.000000',NULL);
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
INSERT INTO "passages" VALUES(1,1,6,NULL,39,60);
INSERT INTO "passages" VALUES(2,1,3,NULL,60,72);
INSERT INTO "passages" VALUES(3,1,5,NULL,72,80);
INSERT INTO "passages" VALUES(4,1,4,NULL,80,90);
INSERT INTO "passages" VALUES(5,1,2,NULL,90,101);
INSERT INTO "passages" VALUES(6,1,1,NULL,101,112);
INSERT INTO "passages" VALUES(7,1,6,NULL,164,203);
INSERT INTO "passages" VALUES(8,1,6,13,203,1049);
INSERT INTO "passages" VALUES(9,1,3,NULL,1049,1070);
INSERT INTO "passages" VALUES(10,1,3,6,1070,2250);
INSERT INTO "passages" VALUES(11,1,5,NULL,2250,2263);
INSERT INTO "passages" VALUES(12,1,5,10,2263,2485);
INSERT INTO "passages" VALUES(13,1,5,11,2485,2747);
INSERT INTO "passages" VALUES(14,1,4,NULL,2747,2764);
INSERT INTO "passages" VALUES(15,1,4,8,2764,3103);
INSERT INTO "passages" VALUES(16,1,2,NULL,3103,3122);
INSERT INTO "passages" VALUES(17,1,2,4,3122,3951);
INSERT INTO "passages" VALUES(18,1,1,NULL,3951,3970);
INSERT INTO "passages" VALUES(19,1,1,2,3970,4396);
INSERT INTO "passages" VALUES(20,1,7,NULL,4427,4506);
INSERT INTO "passages" VALUES(21,1,5,NULL,4719,4774);
INSERT INTO "passages" VALUES(22,1,7,NULL,4774,4838);
INSERT INTO "passages" VALUES(23,1,6,NULL,4838,4897);
INSERT INTO "passages" VALUES(24,1,3,NULL,4897,4959);
INSERT INTO "passages" VALUES(25,1,4,NULL,4959,5016);
INSERT INTO "passages" VALUES(26,1,2,NULL,5016,5077);
INSERT INTO "passages" VALUES(27,1,1,NULL,5077,5138);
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
INSERT INTO "payments" VALUES(1,'stranger@example.test','2027-01-08 12:01:52.000000',500,12,NULL);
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
INSERT INTO "persons" VALUES(11,NULL,0);
INSERT INTO "persons" VALUES(12,NULL,0);
INSERT INTO "persons" VALUES(13,NULL,0);
INSERT INTO "persons" VALUES(14,NULL,0);
INSERT INTO "persons" VALUES(15,NULL,0);
INSERT INTO "persons" VALUES(16,NULL,0);
INSERT INTO "persons" VALUES(17,NULL,0);
INSERT INTO "persons" VALUES(18,'Player 1',0);
INSERT INTO "persons" VALUES(19,'Player 2',0);
INSERT INTO "persons" VALUES(20,'Player 3',0);
INSERT INTO "persons" VALUES(21,'Player 4',0);
INSERT INTO "persons" VALUES(22,'Player 5',0);
INSERT INTO "persons" VALUES(23,'Player 6',0);
INSERT INTO "persons" VALUES(24,'Player 7',0);
INSERT INTO "persons" VALUES(25,NULL,0);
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
INSERT INTO "pieces" VALUES(1,'LETTER','','','Dear editor,','italy@example.test','2027-01-08 12:02:04.000000',NULL,0,NULL,NULL);
CREATE TABLE poll_candidates (
	id INTEGER NOT NULL, 
	poll_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	owner TEXT, 
	CONSTRAINT pk_poll_candidates PRIMARY KEY (id), 
	CONSTRAINT fk_poll_candidates_poll_id FOREIGN KEY(poll_id) REFERENCES polls (id)
);
INSERT INTO "poll_candidates" VALUES(1,1,'1898',NULL);
INSERT INTO "poll_candidates" VALUES(2,1,'Holocaust',NULL);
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
INSERT INTO "poll_papers" VALUES(1,1,35,'stranger@example.test',NULL,'{"1898": "1"}',1);
CREATE TABLE polls (
	id INTEGER NOT NULL, 
	question TEXT, 
	closes_at DATETIME, 
	printed_in INTEGER, 
	CONSTRAINT pk_polls PRIMARY KEY (id), 
	CONSTRAINT fk_polls_printed_in FOREIGN KEY(printed_in) REFERENCES issues (number)
);
INSERT INTO "polls" VALUES(1,'Which next?',NULL,NULL);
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
INSERT INTO "proposals" VALUES(1,13,'["ENGLAND", "FRANCE", "GERMANY", "ITALY", "AUSTRIA", "RUSSIA", "TURKEY"]','2027-01-08 12:01:24.000000',1,'{"37": true}');
CREATE TABLE rating_rulings (
	game_id INTEGER NOT NULL, 
	flags JSON NOT NULL, 
	rated BOOLEAN, 
	penalised JSON NOT NULL, 
	CONSTRAINT pk_rating_rulings PRIMARY KEY (game_id), 
	CONSTRAINT fk_rating_rulings_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "rating_rulings" VALUES(6,'["ONE_LOCALITY"]',NULL,'{}');
CREATE TABLE readers (
	address TEXT NOT NULL, 
	name TEXT NOT NULL, 
	listing VARCHAR(24) NOT NULL, 
	since DATETIME NOT NULL, 
	terms VARCHAR(24) NOT NULL, 
	last_issue INTEGER, 
	CONSTRAINT pk_readers PRIMARY KEY (address)
);
INSERT INTO "readers" VALUES('stranger@example.test','','SUBSCRIBED','2027-01-08 12:01:49.000000','PAID',12);
CREATE TABLE remarks (
	turn_id INTEGER NOT NULL, 
	voice VARCHAR(24) NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	printed BOOLEAN NOT NULL, 
	CONSTRAINT pk_remarks PRIMARY KEY (turn_id, voice), 
	CONSTRAINT fk_remarks_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "remarks" VALUES(13,'HEADLINE','Burgundy falls','2027-01-08 12:01:30.000000',1);
CREATE TABLE requests (
	mail_id INTEGER NOT NULL, 
	lines JSON NOT NULL, 
	answered_at DATETIME, 
	CONSTRAINT pk_requests PRIMARY KEY (mail_id), 
	CONSTRAINT fk_requests_mail_id FOREIGN KEY(mail_id) REFERENCES inbox (id)
);
INSERT INTO "requests" VALUES(21,'["STANDBY extras"]','2027-01-08 12:01:17.000000');
INSERT INTO "requests" VALUES(31,'["SUBSCRIBE"]','2027-01-08 12:01:49.000000');
INSERT INTO "requests" VALUES(35,'["BALLOT 1"]','2027-01-08 12:02:01.000000');
CREATE TABLE returns (
	post_id INTEGER NOT NULL, 
	CONSTRAINT pk_returns PRIMARY KEY (post_id), 
	CONSTRAINT fk_returns_post_id FOREIGN KEY(post_id) REFERENCES outbox (id)
);
INSERT INTO "returns" VALUES(148);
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
INSERT INTO "roles" VALUES(33,'GM',6,NULL,'gm@example.test',1,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(34,'PLAYER',6,'ENGLAND','england@example.test',11,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(35,'PLAYER',6,'FRANCE','france@example.test',12,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(36,'PLAYER',6,'GERMANY','germany@example.test',13,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(37,'PLAYER',6,'ITALY','italy@example.test',14,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(38,'PLAYER',6,'AUSTRIA','austria@example.test',15,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(39,'PLAYER',6,'RUSSIA','russia@example.test',16,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(40,'PLAYER',6,'TURKEY','turkey@example.test',17,'2027-01-08 12:01:10.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(41,'DIRECTOR',NULL,NULL,'gm@example.test',1,'2027-01-08 12:01:35.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(42,'GM',7,NULL,'gm@example.test',1,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(43,'PLAYER',7,'ENGLAND','p6@example.test',23,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(44,'PLAYER',7,'FRANCE','p4@example.test',21,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(45,'PLAYER',7,'GERMANY','p3@example.test',20,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(46,'PLAYER',7,'ITALY','p5@example.test',22,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(47,'PLAYER',7,'AUSTRIA','p2@example.test',19,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(48,'PLAYER',7,'RUSSIA','p7@example.test',24,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(49,'PLAYER',7,'TURKEY','p1@example.test',18,'2027-01-08 12:01:41.000000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "roles" VALUES(50,'EDITOR',NULL,NULL,'phone@example.test',25,'2027-01-08 12:01:43.000000',NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "rounds" VALUES(1,1,1,792231058,0,NULL);
CREATE TABLE sheets (
	id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	masthead TEXT, 
	enclosures JSON NOT NULL, 
	CONSTRAINT pk_sheets PRIMARY KEY (id)
);
INSERT INTO "sheets" VALUES(1,'Issue 1, 8 January 2027

IN THIS ISSUE
  extras: The extras
  holocaust
  match
  nuclear
  priority
  standard
  Players wanted
  Poll 1: Which next?
  Deadlines

extras: The extras
==================

Spring 1901: Burgundy falls
---------------------------

[Picture: extras-before-Fall-1901.png]

ENGLAND: NMR (no moves received)
  A Lvp holds (no order)
  F Edi holds (no order)
  F Lon holds (no order)

FRANCE
  A Mar holds (no order)
  A Par-Bur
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

  1d6 = 4 for "attack on Tobruk" (A1 = 4)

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

  1d6 = 1 for "attack on Tobruk" (A1 = 1)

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

Players wanted
==============

  Cup-R1-B1 (Diplomacy): It has no standby. To be one, send: STANDBY Cup-R1-B1

Poll 1: Which next?
===================

To vote, mail me these lines, leaving just one of the answers.

  BALLOT 1
  1898
  Holocaust
  END

Ballots stay private, and your last one counts.

Deadlines
=========

  match    Move 3    Monday 11 January 2027, 12:01 UTC
  Cup-R1-B1    Spring 1901    Friday 15 January 2027, 18:00 UTC
  extras    Fall 1901    Friday 15 January 2027, 18:00 UTC
  holocaust    Fall 1950    Friday 15 January 2027, 18:00 UTC
  nuclear    Turn 2    Friday 15 January 2027, 18:00 UTC
  priority    Fall 1901    Friday 15 January 2027, 18:00 UTC
  standard    Fall 1901    Friday 15 January 2027, 18:00 UTC','The Gazette','[7, 3, 6, 4, 2, 1]');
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
INSERT INTO "station" VALUES(1,'789bd264a164a39d8fc238b1ec85abe7da1cc798f1d0386ab808405e7d719a23','2027-01-08 12:00:01.000000',NULL,'2027-01-08 12:02:09.000000',NULL,NULL,NULL,NULL);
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
INSERT INTO "submissions" VALUES(11,12,'FRANCE',0,35,23,'A Par-Bur','2027-01-08 12:01:18.000000','2027-01-08 12:01:18.000000',1,'FILED',NULL,0,'{"version": 1, "orders": [{"kind": "move", "unit": "FRANCE A PAR", "to": "BUR"}]}',NULL);
INSERT INTO "submissions" VALUES(12,13,'TURKEY',0,40,26,'A Con-Bul','2027-01-08 12:01:25.000000','2027-01-08 12:01:25.000000',0,'HELD','NO_CODE',0,NULL,NULL);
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
INSERT INTO "tournaments" VALUES(1,'Cup','cup',41,3,'sum-of-squares','{"zone": "UTC", "period": {"movement": "604800 seconds", "retreat": "172800 seconds", "adjustment": "172800 seconds"}, "hour": "18:00", "weekdays": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], "reminders": ["86400 seconds"], "grace": "none", "early": false, "longest_absence": "1209600 seconds", "nmr": "hold", "first_turn": "usual", "standbys": true, "disorder_after": 0, "perpetual": true, "press": "white", "private_press": true, "anonymous": false, "draws": "survivors", "missing_vote": "no", "scoring": "calhamer", "number": "", "private": false, "join_word": "", "players": 0}','{"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 1908, "neutral_orders": {}}',NULL);
CREATE TABLE troubles (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	tell_at DATETIME, 
	CONSTRAINT pk_troubles PRIMARY KEY ("key")
);
INSERT INTO "troubles" VALUES('mail 38','Mail 38 from england@example.test made me fail (RuntimeError at bench.py:99 > mock.py:1124 > mock.py:1128 > mock.py:1183), so I have set it aside. If it may hold orders, its game will wait for the GM at the deadline. Have it read again with "pbem replay 38", or give it up with "pbem replay --drop 38".','2027-01-08 12:02:09.000000',NULL);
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
INSERT INTO "turns" VALUES(9,5,'Move 1','move','{"version": 1, "secret": "890eafa5b4a5fd797209671a8190b071d6b6229e6eeea9c46f61eab9b5231080", "standing": {"options": {"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}, "sides": [{"name": "Axis", "usage": {"sheet": 1, "rows": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 0, "late_moves": 0}, {"name": "Allies", "usage": {"sheet": 1, "rows": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 0, "late_moves": 0}], "mover": "Axis", "move": 1, "clock": "PT0S", "claim": null, "disputed": false, "latest": "", "results": [], "ending": null}, "events": []}','2027-01-08 12:00:56.000000','2027-01-08 12:00:58.000000',NULL);
INSERT INTO "turns" VALUES(10,5,'Move 2','move','{"version": 1, "secret": "890eafa5b4a5fd797209671a8190b071d6b6229e6eeea9c46f61eab9b5231080", "standing": {"options": {"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}, "sides": [{"name": "Axis", "usage": {"sheet": 1, "rows": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 1, "late_moves": 0}, {"name": "Allies", "usage": {"sheet": 1, "rows": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 0, "late_moves": 0}], "mover": "Allies", "move": 2, "clock": "PT0S", "claim": null, "disputed": false, "latest": "8de2ef8f22324535f5b102d14cd76a5a31102963f8703098acd7b5a5794cb48b", "results": [], "ending": null}, "events": [{"kind": "mailed", "seat": "Axis", "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "dice": "1d6"}], "signals": ["over"]}, "values": [[4]]}]}','2027-01-08 12:01:00.000000','2027-01-08 12:01:04.000000',NULL);
INSERT INTO "turns" VALUES(11,5,'Move 3','move','{"version": 1, "secret": "890eafa5b4a5fd797209671a8190b071d6b6229e6eeea9c46f61eab9b5231080", "standing": {"options": {"games": 1, "dice": "1-6", "late_hours": 72, "limit_hours": 168, "forfeit": false, "attachment_mb": 5}, "sides": [{"name": "Axis", "usage": {"sheet": 1, "rows": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 1, "late_moves": 0}, {"name": "Allies", "usage": {"sheet": 1, "rows": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "moves": 1, "late_moves": 0}], "mover": "Axis", "move": 3, "clock": "PT0S", "claim": null, "disputed": false, "latest": "27910fc318c56ddc5a23649cffd9b218155b76e2418a075db213139f1c7f1b0b", "results": [], "ending": null}, "events": [{"kind": "mailed", "seat": "Allies", "mailing": {"text": "21st Panzer moves to the coast road and attacks.\nROLL 1d6 attack on Tobruk\nOVER", "rolls": [{"cells": [{"column": 0, "row": 1}], "purpose": "attack on Tobruk", "dice": "1d6"}], "signals": ["over"]}, "values": [[1]]}]}','2027-01-08 12:01:06.000000',NULL,NULL);
INSERT INTO "turns" VALUES(12,6,'Spring 1901','movement','{"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "standard", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [], "report": "", "out": {}, "agreed": null, "carried": {}, "events": [], "seasons": null}','2027-01-08 12:01:10.000000','2027-01-08 12:01:19.000000',NULL);
INSERT INTO "turns" VALUES(13,6,'Fall 1901','movement','{"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 0, "neutral_orders": {}}, "position": {"map": "standard", "phase": "F1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A BUR", "A MAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [{"position": {"map": "standard", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "orders": [{"kind": "move", "unit": "FRANCE A PAR", "to": "BUR"}], "after": {"map": "standard", "phase": "F1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A BUR", "A MAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}}], "report": "Results of Spring 1901\n\nENGLAND: NMR (no moves received)\n  A Lvp holds (no order)\n  F Edi holds (no order)\n  F Lon holds (no order)\n\nFRANCE\n  A Mar holds (no order)\n  A Par-Bur\n  F Bre holds (no order)\n\nGERMANY: NMR (no moves received)\n  A Ber holds (no order)\n  A Mun holds (no order)\n  F Kie holds (no order)\n\nITALY: NMR (no moves received)\n  A Rom holds (no order)\n  A Ven holds (no order)\n  F Nap holds (no order)\n\nAUSTRIA: NMR (no moves received)\n  A Bud holds (no order)\n  A Vie holds (no order)\n  F Tri holds (no order)\n\nRUSSIA: NMR (no moves received)\n  A Mos holds (no order)\n  A War holds (no order)\n  F Sev holds (no order)\n  F StP(sc) holds (no order)\n\nTURKEY: NMR (no moves received)\n  A Con holds (no order)\n  A Smy holds (no order)\n  F Ank holds (no order)", "out": {}, "agreed": null, "carried": {}, "events": ["attacks,FRANCE,A,PAR,BUR", "moves,FRANCE,A,PAR,BUR"], "seasons": null}','2027-01-08 12:01:21.000000',NULL,NULL);
INSERT INTO "turns" VALUES(14,7,'Spring 1901','movement','{"version": 1, "options": {"reading": "fair", "seasons": "separate", "separation": 2, "last_year": 1908, "neutral_orders": {}}, "position": {"map": "standard", "phase": "S1901M", "units": {"AUSTRIA": ["A BUD", "A VIE", "F TRI"], "ENGLAND": ["A LVP", "F EDI", "F LON"], "FRANCE": ["A MAR", "A PAR", "F BRE"], "GERMANY": ["A BER", "A MUN", "F KIE"], "ITALY": ["A ROM", "A VEN", "F NAP"], "RUSSIA": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "TURKEY": ["A CON", "A SMY", "F ANK"]}, "dislodged": {}, "centers": {"AUSTRIA": ["BUD", "TRI", "VIE"], "ENGLAND": ["EDI", "LON", "LVP"], "FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"], "ITALY": ["NAP", "ROM", "VEN"], "RUSSIA": ["MOS", "SEV", "STP", "WAR"], "TURKEY": ["ANK", "CON", "SMY"]}}, "played": [], "report": "", "out": {}, "agreed": null, "carried": {}, "events": [], "seasons": null}','2027-01-08 12:01:41.000000',NULL,NULL);
CREATE TABLE variants (
	digest TEXT NOT NULL, 
	definition JSON NOT NULL, 
	CONSTRAINT pk_variants PRIMARY KEY (digest)
);
INSERT INTO "variants" VALUES('2b12d87d6c0abfc2db8d0a276e8d42a8ba6eaaa2db501c9e5834633f4fa88647','{"version": 1, "name": "standard", "title": "", "about": "", "aliases": ["Diplomacy", "classic"], "artwork": "standard", "first_year": 1901, "victory": 18, "build_in": "home", "rules": [], "powers": [["ENGLAND", {"name": "England", "adjective": "English", "aliases": ["Britain", "British"], "units": ["A LVP", "F EDI", "F LON"], "bases": []}], ["FRANCE", {"name": "France", "adjective": "French", "aliases": [], "units": ["A MAR", "A PAR", "F BRE"], "bases": []}], ["GERMANY", {"name": "Germany", "adjective": "German", "aliases": [], "units": ["A BER", "A MUN", "F KIE"], "bases": []}], ["ITALY", {"name": "Italy", "adjective": "Italian", "aliases": [], "units": ["A ROM", "A VEN", "F NAP"], "bases": []}], ["AUSTRIA", {"name": "Austria", "adjective": "Austrian", "aliases": ["Austria-Hungary"], "units": ["A BUD", "A VIE", "F TRI"], "bases": []}], ["RUSSIA", {"name": "Russia", "adjective": "Russian", "aliases": [], "units": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "bases": []}], ["TURKEY", {"name": "Turkey", "adjective": "Turkish", "aliases": ["Turk", "Turks", "Ottoman", "Ottomans"], "units": ["A CON", "A SMY", "F ANK"], "bases": []}]], "provinces": [["ADR", {"name": "Adriatic Sea", "aliases": ["AdS"], "terrain": "sea", "centre": false, "fleet": ["ALB", "APU", "ION", "TRI", "VEN"], "coasts": {}}], ["AEG", {"name": "Aegean Sea", "aliases": ["AeS", "Egean"], "terrain": "sea", "centre": false, "fleet": ["BUL/SC", "CON", "EAS", "GRE", "ION", "SMY"], "coasts": {}}], ["ALB", {"name": "Albania", "aliases": ["Albanian"], "terrain": "coast", "centre": false, "army": ["GRE", "SER", "TRI"], "fleet": ["ADR", "GRE", "ION", "TRI"], "coasts": {}}], ["ANK", {"name": "Ankara", "aliases": ["Angora"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ARM", "CON", "SMY"], "fleet": ["ARM", "BLA", "CON"], "coasts": {}}], ["APU", {"name": "Apulia", "aliases": ["Puglia", "Apulian"], "terrain": "coast", "centre": false, "army": ["NAP", "ROM", "VEN"], "fleet": ["ADR", "ION", "NAP", "VEN"], "coasts": {}}], ["ARM", {"name": "Armenia", "aliases": ["Armenian"], "terrain": "coast", "centre": false, "army": ["ANK", "SEV", "SMY", "SYR"], "fleet": ["ANK", "BLA", "SEV"], "coasts": {}}], ["BAL", {"name": "Baltic Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BER", "BOT", "DEN", "KIE", "LVN", "PRU", "SWE"], "coasts": {}}], ["BAR", {"name": "Barents Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["NWG", "NWY", "STP/NC"], "coasts": {}}], ["BEL", {"name": "Belgium", "aliases": ["Belgian"], "terrain": "coast", "centre": true, "army": ["BUR", "HOL", "PIC", "RUH"], "fleet": ["ENG", "HOL", "NTH", "PIC"], "coasts": {}}], ["BER", {"name": "Berlin", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["KIE", "MUN", "PRU", "SIL"], "fleet": ["BAL", "KIE", "PRU"], "coasts": {}}], ["BLA", {"name": "Black Sea", "aliases": ["Blk", "BlS"], "terrain": "sea", "centre": false, "fleet": ["ANK", "ARM", "BUL/EC", "CON", "RUM", "SEV"], "coasts": {}}], ["BOH", {"name": "Bohemia", "aliases": ["Bohemian"], "terrain": "land", "centre": false, "army": ["GAL", "MUN", "SIL", "TYR", "VIE"], "coasts": {}}], ["BOT", {"name": "Gulf of Bothnia", "aliases": ["GoB", "GoL", "Both", "Bothnia", "Bothnian", "Bothnian Gulf", "G of B", "GBo", "Gulf Bothnia"], "terrain": "sea", "centre": false, "fleet": ["BAL", "FIN", "LVN", "STP/SC", "SWE"], "coasts": {}}], ["BRE", {"name": "Brest", "aliases": [], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["GAS", "PAR", "PIC"], "fleet": ["ENG", "GAS", "MAO", "PIC"], "coasts": {}}], ["BUD", {"name": "Budapest", "aliases": [], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["GAL", "RUM", "SER", "TRI", "VIE"], "coasts": {}}], ["BUL", {"name": "Bulgaria", "aliases": ["Bulgarian", "NC = EC"], "terrain": "coast", "centre": true, "army": ["CON", "GRE", "RUM", "SER"], "coasts": {"EC": ["BLA", "CON", "RUM"], "SC": ["AEG", "CON", "GRE"]}}], ["BUR", {"name": "Burgundy", "aliases": ["Burgundian", "Bourgogne"], "terrain": "land", "centre": false, "army": ["BEL", "GAS", "MAR", "MUN", "PAR", "PIC", "RUH"], "coasts": {}}], ["CLY", {"name": "Clyde", "aliases": [], "terrain": "coast", "centre": false, "army": ["EDI", "LVP"], "fleet": ["EDI", "LVP", "NAO", "NWG"], "coasts": {}}], ["CON", {"name": "Constantinople", "aliases": ["Istanbul", "Byzantium", "Cple", "Stamboul"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "BUL", "SMY"], "fleet": ["AEG", "ANK", "BLA", "BUL/EC", "BUL/SC", "SMY"], "coasts": {}}], ["DEN", {"name": "Denmark", "aliases": ["Danish"], "terrain": "coast", "centre": true, "army": ["KIE", "SWE"], "fleet": ["BAL", "HEL", "KIE", "NTH", "SKA", "SWE"], "coasts": {}}], ["EAS", {"name": "Eastern Mediterranean", "aliases": ["EMed", "EMS", "EMe", "EMd", "East Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["AEG", "ION", "SMY", "SYR"], "coasts": {}}], ["EDI", {"name": "Edinburgh", "aliases": ["Edn", "Edinboro"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "LVP", "YOR"], "fleet": ["CLY", "NTH", "NWG", "YOR"], "coasts": {}}], ["ENG", {"name": "English Channel", "aliases": ["ECh", "Channel", "Eng Ch", "English Ch", "EnC", "E Channel", "E Ch", "Chnl", "La Manche", "Manche"], "terrain": "sea", "centre": false, "fleet": ["BEL", "BRE", "IRI", "LON", "MAO", "NTH", "PIC", "WAL"], "coasts": {}}], ["FIN", {"name": "Finland", "aliases": ["Finnish"], "terrain": "coast", "centre": false, "army": ["NWY", "STP", "SWE"], "fleet": ["BOT", "STP/SC", "SWE"], "coasts": {}}], ["GAL", {"name": "Galicia", "aliases": ["Galician"], "terrain": "land", "centre": false, "army": ["BOH", "BUD", "RUM", "SIL", "UKR", "VIE", "WAR"], "coasts": {}}], ["GAS", {"name": "Gascony", "aliases": ["Gascogne"], "terrain": "coast", "centre": false, "army": ["BRE", "BUR", "MAR", "PAR", "SPA"], "fleet": ["BRE", "MAO", "SPA/NC"], "coasts": {}}], ["GRE", {"name": "Greece", "aliases": ["Greek"], "terrain": "coast", "centre": true, "army": ["ALB", "BUL", "SER"], "fleet": ["AEG", "ALB", "BUL/SC", "ION"], "coasts": {}}], ["HEL", {"name": "Helgoland Bight", "aliases": ["Heligoland Bight", "Helgoland Bay", "Bight"], "terrain": "sea", "centre": false, "fleet": ["DEN", "HOL", "KIE", "NTH"], "coasts": {}}], ["HOL", {"name": "Holland", "aliases": ["Netherlands", "Dutch"], "terrain": "coast", "centre": true, "army": ["BEL", "KIE", "RUH"], "fleet": ["BEL", "HEL", "KIE", "NTH"], "coasts": {}}], ["ION", {"name": "Ionian Sea", "aliases": ["IoS"], "terrain": "sea", "centre": false, "fleet": ["ADR", "AEG", "ALB", "APU", "EAS", "GRE", "NAP", "TUN", "TYS"], "coasts": {}}], ["IRI", {"name": "Irish Sea", "aliases": ["IrS"], "terrain": "sea", "centre": false, "fleet": ["ENG", "LVP", "MAO", "NAO", "WAL"], "coasts": {}}], ["KIE", {"name": "Kiel", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["BER", "DEN", "HOL", "MUN", "RUH"], "fleet": ["BAL", "BER", "DEN", "HEL", "HOL"], "coasts": {}}], ["LON", {"name": "London", "aliases": ["Ldn"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["WAL", "YOR"], "fleet": ["ENG", "NTH", "WAL", "YOR"], "coasts": {}}], ["LVN", {"name": "Livonia", "aliases": ["Lvo", "Lva", "Livonian"], "terrain": "coast", "centre": false, "army": ["MOS", "PRU", "STP", "WAR"], "fleet": ["BAL", "BOT", "PRU", "STP/SC"], "coasts": {}}], ["LVP", {"name": "Liverpool", "aliases": ["Lpl", "Livp", "Lpool", "L''pool"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "EDI", "WAL", "YOR"], "fleet": ["CLY", "IRI", "NAO", "WAL"], "coasts": {}}], ["LYO", {"name": "Gulf of Lyon", "aliases": ["GoL", "Lyon", "Lyons", "Gulf of Lyons", "Gulf of Lion", "Gulf of Lions", "Gulf Lyon", "G of L"], "terrain": "sea", "centre": false, "fleet": ["MAR", "PIE", "SPA/SC", "TUS", "TYS", "WES"], "coasts": {}}], ["MAO", {"name": "Mid-Atlantic Ocean", "short": "MAO", "aliases": ["Mid", "MAt", "Mid Ocean", "Middle Atlantic", "Atlantic"], "terrain": "sea", "centre": false, "fleet": ["BRE", "ENG", "GAS", "IRI", "NAF", "NAO", "POR", "SPA/NC", "SPA/SC", "WES"], "coasts": {}}], ["MAR", {"name": "Marseilles", "aliases": ["Marseille"], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["BUR", "GAS", "PIE", "SPA"], "fleet": ["LYO", "PIE", "SPA/SC"], "coasts": {}}], ["MOS", {"name": "Moscow", "aliases": ["Moskva", "Muscovite"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["LVN", "SEV", "STP", "UKR", "WAR"], "coasts": {}}], ["MUN", {"name": "Munich", "aliases": ["Munchen", "Muenchen"], "terrain": "land", "centre": true, "home": "GERMANY", "army": ["BER", "BOH", "BUR", "KIE", "RUH", "SIL", "TYR"], "coasts": {}}], ["NAF", {"name": "North Africa", "aliases": ["NAfr", "NorA", "N Af", "No Africa", "Africa", "Nth Africa"], "terrain": "coast", "centre": false, "army": ["TUN"], "fleet": ["MAO", "TUN", "WES"], "coasts": {}}], ["NAO", {"name": "North Atlantic Ocean", "short": "NAO", "aliases": ["NAt", "NAtl", "No Atlantic", "Atlantic", "Nth Atlantic"], "terrain": "sea", "centre": false, "fleet": ["CLY", "IRI", "LVP", "MAO", "NWG"], "coasts": {}}], ["NAP", {"name": "Naples", "aliases": ["Napoli", "Neapolitan"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "ROM"], "fleet": ["APU", "ION", "ROM", "TYS"], "coasts": {}}], ["NTH", {"name": "North Sea", "aliases": ["NtS", "NSea", "NorSea"], "terrain": "sea", "centre": false, "fleet": ["BEL", "DEN", "EDI", "ENG", "HEL", "HOL", "LON", "NWG", "NWY", "SKA", "YOR"], "coasts": {}}], ["NWG", {"name": "Norwegian Sea", "aliases": ["Nrg", "Norg", "NwS", "NorwSea", "Nwy"], "terrain": "sea", "centre": false, "fleet": ["BAR", "CLY", "EDI", "NAO", "NTH", "NWY"], "coasts": {}}], ["NWY", {"name": "Norway", "aliases": ["Nry", "Norge", "Nwg"], "terrain": "coast", "centre": true, "army": ["FIN", "STP", "SWE"], "fleet": ["BAR", "NTH", "NWG", "SKA", "STP/NC", "SWE"], "coasts": {}}], ["PAR", {"name": "Paris", "aliases": ["Parisian"], "terrain": "land", "centre": true, "home": "FRANCE", "army": ["BRE", "BUR", "GAS", "PIC"], "coasts": {}}], ["PIC", {"name": "Picardy", "aliases": [], "terrain": "coast", "centre": false, "army": ["BEL", "BRE", "BUR", "PAR"], "fleet": ["BEL", "BRE", "ENG"], "coasts": {}}], ["PIE", {"name": "Piedmont", "aliases": ["Piemonte", "Piedmontese"], "terrain": "coast", "centre": false, "army": ["MAR", "TUS", "TYR", "VEN"], "fleet": ["LYO", "MAR", "TUS"], "coasts": {}}], ["POR", {"name": "Portugal", "aliases": ["Portuguese"], "terrain": "coast", "centre": true, "army": ["SPA"], "fleet": ["MAO", "SPA/NC", "SPA/SC"], "coasts": {}}], ["PRU", {"name": "Prussia", "aliases": ["Prussian"], "terrain": "coast", "centre": false, "army": ["BER", "LVN", "SIL", "WAR"], "fleet": ["BAL", "BER", "LVN"], "coasts": {}}], ["ROM", {"name": "Rome", "aliases": ["Roma", "Roman"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "NAP", "TUS", "VEN"], "fleet": ["NAP", "TUS", "TYS"], "coasts": {}}], ["RUH", {"name": "Ruhr", "aliases": ["Ruhr Valley"], "terrain": "land", "centre": false, "army": ["BEL", "BUR", "HOL", "KIE", "MUN"], "coasts": {}}], ["RUM", {"name": "Rumania", "aliases": ["Romania", "Roumania", "Rou", "Rumanian", "Romanian"], "terrain": "coast", "centre": true, "army": ["BUD", "BUL", "GAL", "SER", "SEV", "UKR"], "fleet": ["BLA", "BUL/EC", "SEV"], "coasts": {}}], ["SER", {"name": "Serbia", "aliases": ["Serbian", "Servia"], "terrain": "land", "centre": true, "army": ["ALB", "BUD", "BUL", "GRE", "RUM", "TRI"], "coasts": {}}], ["SEV", {"name": "Sevastopol", "aliases": ["Sebastopol", "Seb", "Sevastapol"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["ARM", "MOS", "RUM", "UKR"], "fleet": ["ARM", "BLA", "RUM"], "coasts": {}}], ["SIL", {"name": "Silesia", "aliases": ["Silesian"], "terrain": "land", "centre": false, "army": ["BER", "BOH", "GAL", "MUN", "PRU", "WAR"], "coasts": {}}], ["SKA", {"name": "Skagerrak", "aliases": ["Skg"], "terrain": "sea", "centre": false, "fleet": ["DEN", "NTH", "NWY", "SWE"], "coasts": {}}], ["SMY", {"name": "Smyrna", "aliases": ["Izmir"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "ARM", "CON", "SYR"], "fleet": ["AEG", "CON", "EAS", "SYR"], "coasts": {}}], ["SPA", {"name": "Spain", "aliases": ["Spn", "Espana", "Spanish", "WC = SC"], "terrain": "coast", "centre": true, "army": ["GAS", "MAR", "POR"], "coasts": {"NC": ["GAS", "MAO", "POR"], "SC": ["LYO", "MAO", "MAR", "POR", "WES"]}}], ["STP", {"name": "St Petersburg", "short": "StP", "aliases": ["Saint Petersburg", "Petersburg", "St Pete", "St Petes", "St P", "Petrograd", "Leningrad", "SPb", "Sankt Petersburg"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["FIN", "LVN", "MOS", "NWY"], "coasts": {"NC": ["BAR", "NWY"], "SC": ["BOT", "FIN", "LVN"]}}], ["SWE", {"name": "Sweden", "aliases": ["Swedish"], "terrain": "coast", "centre": true, "army": ["DEN", "FIN", "NWY"], "fleet": ["BAL", "BOT", "DEN", "FIN", "NWY", "SKA"], "coasts": {}}], ["SYR", {"name": "Syria", "aliases": ["Syrian"], "terrain": "coast", "centre": false, "army": ["ARM", "SMY"], "fleet": ["EAS", "SMY"], "coasts": {}}], ["TRI", {"name": "Trieste", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRIA", "army": ["ALB", "BUD", "SER", "TYR", "VEN", "VIE"], "fleet": ["ADR", "ALB", "VEN"], "coasts": {}}], ["TUN", {"name": "Tunis", "aliases": ["Tunisia", "Tunisian"], "terrain": "coast", "centre": true, "army": ["NAF"], "fleet": ["ION", "NAF", "TYS", "WES"], "coasts": {}}], ["TUS", {"name": "Tuscany", "aliases": [], "terrain": "coast", "centre": false, "army": ["PIE", "ROM", "VEN"], "fleet": ["LYO", "PIE", "ROM", "TYS"], "coasts": {}}], ["TYR", {"name": "Tyrolia", "aliases": ["Tyo", "Tyl", "Trl", "Tyrol", "Tirol", "Tyrolean", "Tyrolian"], "terrain": "land", "centre": false, "army": ["BOH", "MUN", "PIE", "TRI", "VEN", "VIE"], "coasts": {}}], ["TYS", {"name": "Tyrrhenian Sea", "aliases": ["Tyn", "Tyh", "Trn", "Tyrr Sea"], "terrain": "sea", "centre": false, "fleet": ["ION", "LYO", "NAP", "ROM", "TUN", "TUS", "WES"], "coasts": {}}], ["UKR", {"name": "Ukraine", "aliases": ["Ukrainian"], "terrain": "land", "centre": false, "army": ["GAL", "MOS", "RUM", "SEV", "WAR"], "coasts": {}}], ["VEN", {"name": "Venice", "aliases": ["Venezia", "Venetia", "Venetian"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "PIE", "ROM", "TRI", "TUS", "TYR"], "fleet": ["ADR", "APU", "TRI"], "coasts": {}}], ["VIE", {"name": "Vienna", "aliases": ["Wien", "Viennese"], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["BOH", "BUD", "GAL", "TRI", "TYR"], "coasts": {}}], ["WAL", {"name": "Wales", "aliases": ["Welsh"], "terrain": "coast", "centre": false, "army": ["LON", "LVP", "YOR"], "fleet": ["ENG", "IRI", "LON", "LVP"], "coasts": {}}], ["WAR", {"name": "Warsaw", "aliases": ["Warszawa"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["GAL", "LVN", "MOS", "PRU", "SIL", "UKR"], "coasts": {}}], ["WES", {"name": "Western Mediterranean", "aliases": ["WMed", "WMS", "WMe", "WMd", "West Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["LYO", "MAO", "NAF", "SPA/SC", "TUN", "TYS"], "coasts": {}}], ["YOR", {"name": "Yorkshire", "aliases": ["York"], "terrain": "coast", "centre": false, "army": ["EDI", "LON", "LVP", "WAL"], "fleet": ["EDI", "LON", "NTH"], "coasts": {}}]]}');
INSERT INTO "variants" VALUES('b41bd565f7b3a4ae17b6424f82106a89dad34a969e5dc9617b4070963dff34a3','{"version": 1, "name": "priority", "title": "Priority Diplomacy", "about": "", "aliases": [], "artwork": "standard", "first_year": 1901, "victory": 18, "build_in": "home", "rules": [], "powers": [["ENGLAND", {"name": "England", "adjective": "English", "aliases": ["Britain", "British"], "units": ["A LVP", "F EDI", "F LON"], "bases": []}], ["FRANCE", {"name": "France", "adjective": "French", "aliases": [], "units": ["A MAR", "A PAR", "F BRE"], "bases": []}], ["GERMANY", {"name": "Germany", "adjective": "German", "aliases": [], "units": ["A BER", "A MUN", "F KIE"], "bases": []}], ["ITALY", {"name": "Italy", "adjective": "Italian", "aliases": [], "units": ["A ROM", "A VEN", "F NAP"], "bases": []}], ["AUSTRIA", {"name": "Austria", "adjective": "Austrian", "aliases": ["Austria-Hungary"], "units": ["A BUD", "A VIE", "F TRI"], "bases": []}], ["RUSSIA", {"name": "Russia", "adjective": "Russian", "aliases": [], "units": ["A MOS", "A WAR", "F SEV", "F STP/SC"], "bases": []}], ["TURKEY", {"name": "Turkey", "adjective": "Turkish", "aliases": ["Turk", "Turks", "Ottoman", "Ottomans"], "units": ["A CON", "A SMY", "F ANK"], "bases": []}]], "provinces": [["ADR", {"name": "Adriatic Sea", "aliases": ["AdS"], "terrain": "sea", "centre": false, "fleet": ["ALB", "APU", "ION", "TRI", "VEN"], "coasts": {}}], ["AEG", {"name": "Aegean Sea", "aliases": ["AeS", "Egean"], "terrain": "sea", "centre": false, "fleet": ["BUL/SC", "CON", "EAS", "GRE", "ION", "SMY"], "coasts": {}}], ["ALB", {"name": "Albania", "aliases": ["Albanian"], "terrain": "coast", "centre": false, "army": ["GRE", "SER", "TRI"], "fleet": ["ADR", "GRE", "ION", "TRI"], "coasts": {}}], ["ANK", {"name": "Ankara", "aliases": ["Angora"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ARM", "CON", "SMY"], "fleet": ["ARM", "BLA", "CON"], "coasts": {}}], ["APU", {"name": "Apulia", "aliases": ["Puglia", "Apulian"], "terrain": "coast", "centre": false, "army": ["NAP", "ROM", "VEN"], "fleet": ["ADR", "ION", "NAP", "VEN"], "coasts": {}}], ["ARM", {"name": "Armenia", "aliases": ["Armenian"], "terrain": "coast", "centre": false, "army": ["ANK", "SEV", "SMY", "SYR"], "fleet": ["ANK", "BLA", "SEV"], "coasts": {}}], ["BAL", {"name": "Baltic Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["BER", "BOT", "DEN", "KIE", "LVN", "PRU", "SWE"], "coasts": {}}], ["BAR", {"name": "Barents Sea", "aliases": [], "terrain": "sea", "centre": false, "fleet": ["NWG", "NWY", "STP/NC"], "coasts": {}}], ["BEL", {"name": "Belgium", "aliases": ["Belgian"], "terrain": "coast", "centre": true, "army": ["BUR", "HOL", "PIC", "RUH"], "fleet": ["ENG", "HOL", "NTH", "PIC"], "coasts": {}}], ["BER", {"name": "Berlin", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["KIE", "MUN", "PRU", "SIL"], "fleet": ["BAL", "KIE", "PRU"], "coasts": {}}], ["BLA", {"name": "Black Sea", "aliases": ["Blk", "BlS"], "terrain": "sea", "centre": false, "fleet": ["ANK", "ARM", "BUL/EC", "CON", "RUM", "SEV"], "coasts": {}}], ["BOH", {"name": "Bohemia", "aliases": ["Bohemian"], "terrain": "land", "centre": false, "army": ["GAL", "MUN", "SIL", "TYR", "VIE"], "coasts": {}}], ["BOT", {"name": "Gulf of Bothnia", "aliases": ["GoB", "GoL", "Both", "Bothnia", "Bothnian", "Bothnian Gulf", "G of B", "GBo", "Gulf Bothnia"], "terrain": "sea", "centre": false, "fleet": ["BAL", "FIN", "LVN", "STP/SC", "SWE"], "coasts": {}}], ["BRE", {"name": "Brest", "aliases": [], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["GAS", "PAR", "PIC"], "fleet": ["ENG", "GAS", "MAO", "PIC"], "coasts": {}}], ["BUD", {"name": "Budapest", "aliases": [], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["GAL", "RUM", "SER", "TRI", "VIE"], "coasts": {}}], ["BUL", {"name": "Bulgaria", "aliases": ["Bulgarian", "NC = EC"], "terrain": "coast", "centre": true, "army": ["CON", "GRE", "RUM", "SER"], "coasts": {"EC": ["BLA", "CON", "RUM"], "SC": ["AEG", "CON", "GRE"]}}], ["BUR", {"name": "Burgundy", "aliases": ["Burgundian", "Bourgogne"], "terrain": "land", "centre": false, "army": ["BEL", "GAS", "MAR", "MUN", "PAR", "PIC", "RUH"], "coasts": {}}], ["CLY", {"name": "Clyde", "aliases": [], "terrain": "coast", "centre": false, "army": ["EDI", "LVP"], "fleet": ["EDI", "LVP", "NAO", "NWG"], "coasts": {}}], ["CON", {"name": "Constantinople", "aliases": ["Istanbul", "Byzantium", "Cple", "Stamboul"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "BUL", "SMY"], "fleet": ["AEG", "ANK", "BLA", "BUL/EC", "BUL/SC", "SMY"], "coasts": {}}], ["DEN", {"name": "Denmark", "aliases": ["Danish"], "terrain": "coast", "centre": true, "army": ["KIE", "SWE"], "fleet": ["BAL", "HEL", "KIE", "NTH", "SKA", "SWE"], "coasts": {}}], ["EAS", {"name": "Eastern Mediterranean", "aliases": ["EMed", "EMS", "EMe", "EMd", "East Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["AEG", "ION", "SMY", "SYR"], "coasts": {}}], ["EDI", {"name": "Edinburgh", "aliases": ["Edn", "Edinboro"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "LVP", "YOR"], "fleet": ["CLY", "NTH", "NWG", "YOR"], "coasts": {}}], ["ENG", {"name": "English Channel", "aliases": ["ECh", "Channel", "Eng Ch", "English Ch", "EnC", "E Channel", "E Ch", "Chnl", "La Manche", "Manche"], "terrain": "sea", "centre": false, "fleet": ["BEL", "BRE", "IRI", "LON", "MAO", "NTH", "PIC", "WAL"], "coasts": {}}], ["FIN", {"name": "Finland", "aliases": ["Finnish"], "terrain": "coast", "centre": false, "army": ["NWY", "STP", "SWE"], "fleet": ["BOT", "STP/SC", "SWE"], "coasts": {}}], ["GAL", {"name": "Galicia", "aliases": ["Galician"], "terrain": "land", "centre": false, "army": ["BOH", "BUD", "RUM", "SIL", "UKR", "VIE", "WAR"], "coasts": {}}], ["GAS", {"name": "Gascony", "aliases": ["Gascogne"], "terrain": "coast", "centre": false, "army": ["BRE", "BUR", "MAR", "PAR", "SPA"], "fleet": ["BRE", "MAO", "SPA/NC"], "coasts": {}}], ["GRE", {"name": "Greece", "aliases": ["Greek"], "terrain": "coast", "centre": true, "army": ["ALB", "BUL", "SER"], "fleet": ["AEG", "ALB", "BUL/SC", "ION"], "coasts": {}}], ["HEL", {"name": "Helgoland Bight", "aliases": ["Heligoland Bight", "Helgoland Bay", "Bight"], "terrain": "sea", "centre": false, "fleet": ["DEN", "HOL", "KIE", "NTH"], "coasts": {}}], ["HOL", {"name": "Holland", "aliases": ["Netherlands", "Dutch"], "terrain": "coast", "centre": true, "army": ["BEL", "KIE", "RUH"], "fleet": ["BEL", "HEL", "KIE", "NTH"], "coasts": {}}], ["ION", {"name": "Ionian Sea", "aliases": ["IoS"], "terrain": "sea", "centre": false, "fleet": ["ADR", "AEG", "ALB", "APU", "EAS", "GRE", "NAP", "TUN", "TYS"], "coasts": {}}], ["IRI", {"name": "Irish Sea", "aliases": ["IrS"], "terrain": "sea", "centre": false, "fleet": ["ENG", "LVP", "MAO", "NAO", "WAL"], "coasts": {}}], ["KIE", {"name": "Kiel", "aliases": [], "terrain": "coast", "centre": true, "home": "GERMANY", "army": ["BER", "DEN", "HOL", "MUN", "RUH"], "fleet": ["BAL", "BER", "DEN", "HEL", "HOL"], "coasts": {}}], ["LON", {"name": "London", "aliases": ["Ldn"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["WAL", "YOR"], "fleet": ["ENG", "NTH", "WAL", "YOR"], "coasts": {}}], ["LVN", {"name": "Livonia", "aliases": ["Lvo", "Lva", "Livonian"], "terrain": "coast", "centre": false, "army": ["MOS", "PRU", "STP", "WAR"], "fleet": ["BAL", "BOT", "PRU", "STP/SC"], "coasts": {}}], ["LVP", {"name": "Liverpool", "aliases": ["Lpl", "Livp", "Lpool", "L''pool"], "terrain": "coast", "centre": true, "home": "ENGLAND", "army": ["CLY", "EDI", "WAL", "YOR"], "fleet": ["CLY", "IRI", "NAO", "WAL"], "coasts": {}}], ["LYO", {"name": "Gulf of Lyon", "aliases": ["GoL", "Lyon", "Lyons", "Gulf of Lyons", "Gulf of Lion", "Gulf of Lions", "Gulf Lyon", "G of L"], "terrain": "sea", "centre": false, "fleet": ["MAR", "PIE", "SPA/SC", "TUS", "TYS", "WES"], "coasts": {}}], ["MAO", {"name": "Mid-Atlantic Ocean", "short": "MAO", "aliases": ["Mid", "MAt", "Mid Ocean", "Middle Atlantic", "Atlantic"], "terrain": "sea", "centre": false, "fleet": ["BRE", "ENG", "GAS", "IRI", "NAF", "NAO", "POR", "SPA/NC", "SPA/SC", "WES"], "coasts": {}}], ["MAR", {"name": "Marseilles", "aliases": ["Marseille"], "terrain": "coast", "centre": true, "home": "FRANCE", "army": ["BUR", "GAS", "PIE", "SPA"], "fleet": ["LYO", "PIE", "SPA/SC"], "coasts": {}}], ["MOS", {"name": "Moscow", "aliases": ["Moskva", "Muscovite"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["LVN", "SEV", "STP", "UKR", "WAR"], "coasts": {}}], ["MUN", {"name": "Munich", "aliases": ["Munchen", "Muenchen"], "terrain": "land", "centre": true, "home": "GERMANY", "army": ["BER", "BOH", "BUR", "KIE", "RUH", "SIL", "TYR"], "coasts": {}}], ["NAF", {"name": "North Africa", "aliases": ["NAfr", "NorA", "N Af", "No Africa", "Africa", "Nth Africa"], "terrain": "coast", "centre": false, "army": ["TUN"], "fleet": ["MAO", "TUN", "WES"], "coasts": {}}], ["NAO", {"name": "North Atlantic Ocean", "short": "NAO", "aliases": ["NAt", "NAtl", "No Atlantic", "Atlantic", "Nth Atlantic"], "terrain": "sea", "centre": false, "fleet": ["CLY", "IRI", "LVP", "MAO", "NWG"], "coasts": {}}], ["NAP", {"name": "Naples", "aliases": ["Napoli", "Neapolitan"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "ROM"], "fleet": ["APU", "ION", "ROM", "TYS"], "coasts": {}}], ["NTH", {"name": "North Sea", "aliases": ["NtS", "NSea", "NorSea"], "terrain": "sea", "centre": false, "fleet": ["BEL", "DEN", "EDI", "ENG", "HEL", "HOL", "LON", "NWG", "NWY", "SKA", "YOR"], "coasts": {}}], ["NWG", {"name": "Norwegian Sea", "aliases": ["Nrg", "Norg", "NwS", "NorwSea", "Nwy"], "terrain": "sea", "centre": false, "fleet": ["BAR", "CLY", "EDI", "NAO", "NTH", "NWY"], "coasts": {}}], ["NWY", {"name": "Norway", "aliases": ["Nry", "Norge", "Nwg"], "terrain": "coast", "centre": true, "army": ["FIN", "STP", "SWE"], "fleet": ["BAR", "NTH", "NWG", "SKA", "STP/NC", "SWE"], "coasts": {}}], ["PAR", {"name": "Paris", "aliases": ["Parisian"], "terrain": "land", "centre": true, "home": "FRANCE", "army": ["BRE", "BUR", "GAS", "PIC"], "coasts": {}}], ["PIC", {"name": "Picardy", "aliases": [], "terrain": "coast", "centre": false, "army": ["BEL", "BRE", "BUR", "PAR"], "fleet": ["BEL", "BRE", "ENG"], "coasts": {}}], ["PIE", {"name": "Piedmont", "aliases": ["Piemonte", "Piedmontese"], "terrain": "coast", "centre": false, "army": ["MAR", "TUS", "TYR", "VEN"], "fleet": ["LYO", "MAR", "TUS"], "coasts": {}}], ["POR", {"name": "Portugal", "aliases": ["Portuguese"], "terrain": "coast", "centre": true, "army": ["SPA"], "fleet": ["MAO", "SPA/NC", "SPA/SC"], "coasts": {}}], ["PRU", {"name": "Prussia", "aliases": ["Prussian"], "terrain": "coast", "centre": false, "army": ["BER", "LVN", "SIL", "WAR"], "fleet": ["BAL", "BER", "LVN"], "coasts": {}}], ["ROM", {"name": "Rome", "aliases": ["Roma", "Roman"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "NAP", "TUS", "VEN"], "fleet": ["NAP", "TUS", "TYS"], "coasts": {}}], ["RUH", {"name": "Ruhr", "aliases": ["Ruhr Valley"], "terrain": "land", "centre": false, "army": ["BEL", "BUR", "HOL", "KIE", "MUN"], "coasts": {}}], ["RUM", {"name": "Rumania", "aliases": ["Romania", "Roumania", "Rou", "Rumanian", "Romanian"], "terrain": "coast", "centre": true, "army": ["BUD", "BUL", "GAL", "SER", "SEV", "UKR"], "fleet": ["BLA", "BUL/EC", "SEV"], "coasts": {}}], ["SER", {"name": "Serbia", "aliases": ["Serbian", "Servia"], "terrain": "land", "centre": true, "army": ["ALB", "BUD", "BUL", "GRE", "RUM", "TRI"], "coasts": {}}], ["SEV", {"name": "Sevastopol", "aliases": ["Sebastopol", "Seb", "Sevastapol"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["ARM", "MOS", "RUM", "UKR"], "fleet": ["ARM", "BLA", "RUM"], "coasts": {}}], ["SIL", {"name": "Silesia", "aliases": ["Silesian"], "terrain": "land", "centre": false, "army": ["BER", "BOH", "GAL", "MUN", "PRU", "WAR"], "coasts": {}}], ["SKA", {"name": "Skagerrak", "aliases": ["Skg"], "terrain": "sea", "centre": false, "fleet": ["DEN", "NTH", "NWY", "SWE"], "coasts": {}}], ["SMY", {"name": "Smyrna", "aliases": ["Izmir"], "terrain": "coast", "centre": true, "home": "TURKEY", "army": ["ANK", "ARM", "CON", "SYR"], "fleet": ["AEG", "CON", "EAS", "SYR"], "coasts": {}}], ["SPA", {"name": "Spain", "aliases": ["Spn", "Espana", "Spanish", "WC = SC"], "terrain": "coast", "centre": true, "army": ["GAS", "MAR", "POR"], "coasts": {"NC": ["GAS", "MAO", "POR"], "SC": ["LYO", "MAO", "MAR", "POR", "WES"]}}], ["STP", {"name": "St Petersburg", "short": "StP", "aliases": ["Saint Petersburg", "Petersburg", "St Pete", "St Petes", "St P", "Petrograd", "Leningrad", "SPb", "Sankt Petersburg"], "terrain": "coast", "centre": true, "home": "RUSSIA", "army": ["FIN", "LVN", "MOS", "NWY"], "coasts": {"NC": ["BAR", "NWY"], "SC": ["BOT", "FIN", "LVN"]}}], ["SWE", {"name": "Sweden", "aliases": ["Swedish"], "terrain": "coast", "centre": true, "army": ["DEN", "FIN", "NWY"], "fleet": ["BAL", "BOT", "DEN", "FIN", "NWY", "SKA"], "coasts": {}}], ["SYR", {"name": "Syria", "aliases": ["Syrian"], "terrain": "coast", "centre": false, "army": ["ARM", "SMY"], "fleet": ["EAS", "SMY"], "coasts": {}}], ["TRI", {"name": "Trieste", "aliases": [], "terrain": "coast", "centre": true, "home": "AUSTRIA", "army": ["ALB", "BUD", "SER", "TYR", "VEN", "VIE"], "fleet": ["ADR", "ALB", "VEN"], "coasts": {}}], ["TUN", {"name": "Tunis", "aliases": ["Tunisia", "Tunisian"], "terrain": "coast", "centre": true, "army": ["NAF"], "fleet": ["ION", "NAF", "TYS", "WES"], "coasts": {}}], ["TUS", {"name": "Tuscany", "aliases": [], "terrain": "coast", "centre": false, "army": ["PIE", "ROM", "VEN"], "fleet": ["LYO", "PIE", "ROM", "TYS"], "coasts": {}}], ["TYR", {"name": "Tyrolia", "aliases": ["Tyo", "Tyl", "Trl", "Tyrol", "Tirol", "Tyrolean", "Tyrolian"], "terrain": "land", "centre": false, "army": ["BOH", "MUN", "PIE", "TRI", "VEN", "VIE"], "coasts": {}}], ["TYS", {"name": "Tyrrhenian Sea", "aliases": ["Tyn", "Tyh", "Trn", "Tyrr Sea"], "terrain": "sea", "centre": false, "fleet": ["ION", "LYO", "NAP", "ROM", "TUN", "TUS", "WES"], "coasts": {}}], ["UKR", {"name": "Ukraine", "aliases": ["Ukrainian"], "terrain": "land", "centre": false, "army": ["GAL", "MOS", "RUM", "SEV", "WAR"], "coasts": {}}], ["VEN", {"name": "Venice", "aliases": ["Venezia", "Venetia", "Venetian"], "terrain": "coast", "centre": true, "home": "ITALY", "army": ["APU", "PIE", "ROM", "TRI", "TUS", "TYR"], "fleet": ["ADR", "APU", "TRI"], "coasts": {}}], ["VIE", {"name": "Vienna", "aliases": ["Wien", "Viennese"], "terrain": "land", "centre": true, "home": "AUSTRIA", "army": ["BOH", "BUD", "GAL", "TRI", "TYR"], "coasts": {}}], ["WAL", {"name": "Wales", "aliases": ["Welsh"], "terrain": "coast", "centre": false, "army": ["LON", "LVP", "YOR"], "fleet": ["ENG", "IRI", "LON", "LVP"], "coasts": {}}], ["WAR", {"name": "Warsaw", "aliases": ["Warszawa"], "terrain": "land", "centre": true, "home": "RUSSIA", "army": ["GAL", "LVN", "MOS", "PRU", "SIL", "UKR"], "coasts": {}}], ["WES", {"name": "Western Mediterranean", "aliases": ["WMed", "WMS", "WMe", "WMd", "West Med", "Med", "Mediterranean"], "terrain": "sea", "centre": false, "fleet": ["LYO", "MAO", "NAF", "SPA/SC", "TUN", "TYS"], "coasts": {}}], ["YOR", {"name": "Yorkshire", "aliases": ["York"], "terrain": "coast", "centre": false, "army": ["EDI", "LON", "LVP", "WAL"], "fleet": ["EDI", "LON", "NTH"], "coasts": {}}]], "priority": {"homes": {"austria": "VIE BUD TRI BOH GAL TYR", "england": "LON EDI LVP CLY WAL YOR", "france": "PAR BRE MAR BUR GAS PIC", "germany": "BER KIE MUN PRU RUH SIL", "italy": "ROM NAP VEN APU PIE TUS", "russia": "STP MOS SEV WAR FIN LVN UKR", "turkey": "CON ANK SMY ARM SYR"}, "spheres": {"austria": "", "england": "NTH ENG NWG NAO IRI NWY", "france": "LYO SPA BEL", "germany": "BAL HEL DEN", "italy": "ION TYS TUN", "russia": "BOT BAR RUM", "turkey": "EAS AEG BUL"}, "sets": {"balkans": "SER RUM BUL GRE ALB", "minors": "NWY SWE DEN HOL BEL SPA POR NAF TUN SER RUM BUL GRE ALB", "med": "WES LYO TYS ION ADR AEG EAS SPA PIE TUS ROM NAP APU VEN TRI ALB GRE BUL CON SMY SYR TUN NAF", "continent": "ALB ANK APU ARM BEL BER BOH BRE BUD BUL BUR CON DEN FIN GAL GAS GRE HOL KIE LVN MAR MOS MUN NAP\nNWY PAR PIC PIE POR PRU ROM RUH RUM SER SEV SIL SMY SPA STP SWE SYR TRI TUS TYR UKR VEN VIE WAR"}, "objectives": {"all": {"1": {"points": 1, "aim": "Keep the borders", "condition": "hold(HOME)"}, "100": {"points": 6, "aim": "Status quo", "condition": "inhibit(all)"}}, "england": {"2": {"points": 1, "aim": "Keep Germany from the North Sea", "condition": "exclude(Germany: NTH SKA ENG NWG)"}, "3": {"points": 1, "aim": "Continental foothold", "condition": "supplied(CONTINENT)"}, "4": {"points": 2, "aim": "Atlantic", "condition": "exclude(others: MAO NAO NWG NTH ENG)"}, "5": {"points": 2, "aim": "Inhibit France", "condition": "inhibit(France)"}, "6": {"points": 2, "aim": "Inhibit Germany", "condition": "inhibit(Germany)"}, "7": {"points": 2, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "8": {"points": 4, "aim": "Conquer Germany", "condition": "conquer(Germany)", "includes": [2, 6]}, "9": {"points": 4, "aim": "Mediterranean gateway", "condition": "hold(POR SPA MAO NAF WES)"}, "10": {"points": 5, "aim": "Protect all minors", "condition": "guarantee(MINORS)"}, "11": {"points": 5, "aim": "Conquer France", "condition": "conquer(France)", "includes": [5]}, "12": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [7]}}, "france": {"2": {"points": 1, "aim": "Atlantic traffic", "condition": "hold(MAO)"}, "3": {"points": 1, "aim": "Protect Iberia", "condition": "guarantee(SPA POR)"}, "4": {"points": 2, "aim": "Protect the Low Countries", "condition": "guarantee(BEL HOL)"}, "5": {"points": 2, "aim": "Inhibit Germany", "condition": "inhibit(Germany)"}, "6": {"points": 2, "aim": "Inhibit Italy", "condition": "inhibit(Italy)"}, "7": {"points": 2, "aim": "Inhibit England", "condition": "inhibit(England)"}, "8": {"points": 3, "aim": "Mediterranean", "condition": "hold(WES LYO ION TUN SPA)"}, "9": {"points": 3, "aim": "Papal control", "condition": "hold(PIE TUS ROM)"}, "10": {"points": 4, "aim": "Greater France", "condition": "hold(HOL BEL RUH PIE SPA)", "includes": [4, 9]}, "11": {"points": 4, "aim": "Conquer Italy", "condition": "conquer(Italy)", "includes": [6]}, "12": {"points": 5, "aim": "Conquer Germany", "condition": "conquer(Germany)", "includes": [5]}, "13": {"points": 5, "aim": "Conquer England", "condition": "conquer(England)", "includes": [7]}}, "germany": {"2": {"points": 2, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "3": {"points": 3, "aim": "Atlantic route", "condition": "route(MAO)"}, "4": {"points": 3, "aim": "Pan-German union", "condition": "hold(BOH VIE TYR TRI)"}, "5": {"points": 3, "aim": "Inhibit England", "condition": "inhibit(England)"}, "6": {"points": 3, "aim": "Inhibit France", "condition": "inhibit(France)"}, "7": {"points": 3, "aim": "Greater Germany (all that borders it)", "condition": "hold(HOL BEL BUR TYR BOH GAL WAR LVN DEN BAL HEL)", "includes": [4]}, "8": {"points": 3, "aim": "Protect Scandinavia", "condition": "guarantee(NWY SWE DEN)"}, "9": {"points": 4, "aim": "Orient Express", "condition": "link(BER CON)"}, "10": {"points": 4, "aim": "Holy Roman Empire", "condition": "hold(BUR TYR VIE BOH TRI VEN PIE TUS ROM MAR)", "includes": [4, 7]}, "11": {"points": 5, "aim": "Conquer France", "condition": "conquer(France)", "includes": [6]}, "12": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [2]}, "13": {"points": 5, "aim": "Conquer England", "condition": "conquer(England)", "includes": [5]}}, "italy": {"2": {"points": 2, "aim": "Balkan foothold", "condition": "supplied(BALKANS)"}, "3": {"points": 2, "aim": "Mediterranean", "condition": "hold(ION TUN GRE NAF WES)"}, "4": {"points": 2, "aim": "Inhibit Austria", "condition": "inhibit(Austria)"}, "5": {"points": 3, "aim": "Keep France from the Mediterranean", "condition": "exclude(France: MED)"}, "6": {"points": 3, "aim": "Inhibit Turkey", "condition": "inhibit(Turkey)"}, "7": {"points": 3, "aim": "Catholic empire", "condition": "hold(SPA POR)"}, "8": {"points": 4, "aim": "Conquer Austria", "condition": "conquer(Austria)", "includes": [4]}, "9": {"points": 4, "aim": "Inhibit France", "condition": "inhibit(France)", "includes": [5]}, "10": {"points": 5, "aim": "Conquer Turkey", "condition": "conquer(Turkey)", "includes": [6]}, "11": {"points": 5, "aim": "Conquer France", "condition": "conquer(France)", "includes": [5, 9]}}, "austria": {"2": {"points": 2, "aim": "Inhibit Turkey", "condition": "inhibit(Turkey)"}, "3": {"points": 2, "aim": "Inhibit Italy", "condition": "inhibit(Italy)"}, "4": {"points": 3, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "5": {"points": 3, "aim": "Adriatic", "condition": "hold(ADR ALB)"}, "6": {"points": 4, "aim": "Balkans", "condition": "hold(SER GRE RUM BUL)"}, "7": {"points": 4, "aim": "Conquer Italy", "condition": "conquer(Italy)", "includes": [3]}, "8": {"points": 4, "aim": "Mediterranean", "condition": "hold(ION ADR)", "includes": [5]}, "9": {"points": 5, "aim": "Conquer Turkey", "condition": "conquer(Turkey)", "includes": [2]}, "10": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [4]}, "11": {"points": 5, "aim": "The German order of 1815", "condition": "hold(MUN RUH KIE) and heldby(Germany: BER PRU SIL)"}}, "russia": {"2": {"points": 2, "aim": "Inhibit Austria", "condition": "inhibit(Austria)"}, "3": {"points": 2, "aim": "Inhibit Germany", "condition": "inhibit(Germany)"}, "4": {"points": 2, "aim": "Pan-Slav union", "condition": "hold(SER RUM)"}, "5": {"points": 2, "aim": "Black Sea", "condition": "hold(BLA)"}, "6": {"points": 3, "aim": "Protect the Balkans", "condition": "guarantee(BALKANS)", "includes": [4]}, "7": {"points": 3, "aim": "Inhibit Turkey", "condition": "inhibit(Turkey)"}, "8": {"points": 4, "aim": "Mediterranean route", "condition": "clear(BLA CON BUL AEG)"}, "9": {"points": 4, "aim": "Conquer Austria", "condition": "conquer(Austria)", "includes": [2]}, "10": {"points": 4, "aim": "Conquer Germany", "condition": "conquer(Germany)", "includes": [3]}, "11": {"points": 5, "aim": "Conquer Turkey", "condition": "conquer(Turkey)", "includes": [5, 7, 8]}, "12": {"points": 5, "aim": "Baltic route", "condition": "clear(BOT BAL SKA) and (clear(SWE) or clear(DEN))"}}, "turkey": {"2": {"points": 1, "aim": "Eastern Mediterranean", "condition": "hold(AEG EAS GRE)"}, "3": {"points": 2, "aim": "Inhibit Austria", "condition": "inhibit(Austria)"}, "4": {"points": 2, "aim": "Black Sea", "condition": "hold(BLA)"}, "5": {"points": 3, "aim": "Balkans", "condition": "hold(BALKANS)"}, "6": {"points": 3, "aim": "Inhibit Russia", "condition": "inhibit(Russia)"}, "7": {"points": 4, "aim": "Mediterranean", "condition": "hold(ION)"}, "8": {"points": 4, "aim": "Conquer Austria", "condition": "conquer(Austria)"}, "9": {"points": 5, "aim": "The old European empire", "condition": "hold(SEV BUD RUM SER ALB GRE BUL TRI)", "includes": [4, 5, 8]}, "10": {"points": 5, "aim": "Conquer Italy", "condition": "conquer(Italy)"}, "11": {"points": 5, "aim": "Conquer Russia", "condition": "conquer(Russia)", "includes": [6]}, "12": {"points": 5, "aim": "Gibraltar", "condition": "hold(ION WES NAF SPA TUN AEG EAS)", "includes": [7]}}}, "baltic": {"russia": {"6": {"points": 3, "aim": "Protect the Baltic nations", "condition": "guarantee(SWE DEN)", "includes": [4]}}}}}');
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
