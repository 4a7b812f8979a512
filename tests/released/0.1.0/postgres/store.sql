--
-- PostgreSQL database dump
--

\restrict a5mlP2egslgxVtd6dKso9EgKTAwJgwu7oycEwZcKesCHz3TGtfMn5xeTIVzeiKX

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: blackjack; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA blackjack;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: journal; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.journal (
    table_id text NOT NULL,
    seq bigint NOT NULL,
    lines text NOT NULL
);


--
-- Name: leases; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.leases (
    server bigint NOT NULL,
    alone boolean NOT NULL,
    expires timestamp with time zone NOT NULL
);


--
-- Name: rounds; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.rounds (
    table_id text NOT NULL,
    round bigint NOT NULL,
    time_ms bigint NOT NULL,
    record bytea NOT NULL
);


--
-- Name: store; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.store (
    version integer NOT NULL,
    secret bytea NOT NULL
);


--
-- Name: tables; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.tables (
    id text NOT NULL,
    holder bigint,
    epoch bigint NOT NULL,
    state text NOT NULL,
    code_hash bytea,
    listing text,
    until_ms bigint
)
WITH (fillfactor='70');


--
-- Data for Name: journal; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.journal (table_id, seq, lines) FROM stdin;
main	156	{"type":"bet_placed","seat":1,"player":"16b476f717124e91","amount":709,"commitment":"f04165fa4cb09a7d2c75f839485494698b6b70e0eaea38324bd573c1ab7d08b7","chips":95361,"seq":156}\n
main	159	{"type":"bet_placed","seat":0,"player":"b4bf64063e5dcc73","amount":779,"commitment":"1ec7f7bd0f3e0583c37f146a2469161d8ef7880c3146d2a3af7a40bbf46713de","chips":98478,"seq":157}\n{"type":"bet_placed","seat":7,"player":"0000000000000001","amount":1000,"chips":97500,"seq":158}\n{"type":"bets_closed","hash":"3db8e1a80577e6985861220dec52a17af8ca96dac4495b7341494ccb3378e1c0","seq":159}\n
main	161	{"type":"dealt","dealer":{"cards":["8D"],"total":8},"spots":[{"seat":0,"bet":779,"chips":98478,"hands":[{"cards":["3S","QH"],"total":13,"bet":779,"state":"open"}]},{"seat":1,"bet":709,"chips":95361,"hands":[{"cards":["4H","3C"],"total":7,"bet":709,"state":"open"}]},{"seat":7,"bet":1000,"chips":97500,"hands":[{"cards":["QC","7D"],"total":17,"bet":1000,"state":"open"}]}],"stage":{"name":"dealt"},"seq":160}\n{"type":"turn","seat":0,"hand":0,"seq":161}\nhidden {"invitation":0,"secret":"aa01e88afa1b7e8546844563fb9d07d1edf2e1f0ea8c18868c8ae54265703fcf","revealed":["448405c8326406bfda19f4e30720f8fc1ebf39fb259f21a80c29fe36e6a35043","a3533cc40d5a5f89075b3dda0d304668b22cf42e3b64038072188b21f9fda5c1",null,null,null,null,null,null],"stack":[],"next_stack":null}\n
main	162	{"type":"acted","seat":0,"hand":0,"action":"hit","hands":[{"cards":["3S","QH","AS"],"total":14,"bet":779,"state":"open"}],"chips":98478,"seq":162}\n
main	163	{"type":"acted","seat":0,"hand":0,"action":"hit","hands":[{"cards":["3S","QH","AS","5H"],"total":19,"bet":779,"state":"open"}],"chips":98478,"seq":163}\n
main	165	{"type":"acted","seat":0,"hand":0,"action":"stand","hands":[{"cards":["3S","QH","AS","5H"],"total":19,"bet":779,"state":"stood"}],"chips":98478,"seq":164}\n{"type":"turn","seat":1,"hand":0,"seq":165}\n
\.


--
-- Data for Name: leases; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.leases (server, alone, expires) FROM stdin;
4031399684648468795	t	2026-12-25 13:04:02.757449+00
\.


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.rounds (table_id, round, time_ms, record) FROM stdin;
main	1	1798203837919	\\xb5942d12c2301046afc24497996e9366b3128a60b0c5d6941f8bc1d6a1305c0066900824863351eec0b425dd040a3308ea62b279fbbdaffe5abbb3ae24b0690392894269241250c0d937e6b4d1eb6fd15b173e87dfb8fb8fece5480462928840e0f865df7687117d922157f952ab50cb453c9fcd50b21ce5715f1e2ee5f6f4660986da8d2726c711a88fec48b716d3b108c420715f0b4f3beacbd9052eb43ff2272340e70af5120121520b0286bcefceb7eba625b48f007408fbc6b480440491d701ee7737aa4aab60520715bc298cca37316adf989f48eb8ef2e7900e57eb5e75747ea44df7d1aba535c6ef3ed16bf5bf959e2ae4d87511943784999fddf7a6165991150fb74bc2e6d10188fee4b71aa6df5d18fb28842e5a1c74bfd16b3a3bfe5272e86151324f0371a33c44114feb2aa462710f4eea03fe85f0c0d80564c2143636cd9a5ca69fa896ba9de84bd863731317c2ad7bef44a1d7867d5e305505abdbef8d7becf3cb5356b9cbb3dd0e9bcea68a5191a209754ece6c2d16c21023356bea3444de1e24f3ecdd28fc3b5473d325e0afd4f5d492f60472c54ed76f5f5585d197a9bca5dc87e9b04ea4fb6f0fb563d7f3f8f6996510c337f3a074f0c40847f0fa0bf1d6f23d2f6aee155e5b1412718d07cc8cf34ace4c4e8f64ee98af5f7b9a41dd
main	2	1798203837929	\\xb594af6ec33010875f65327625dfd9bdb361ff804985c325e95a3a325a3634b21768a5c282c2913ed3b277989c34bdb3964c0a58409410dbdffdbe9fcbb1f6678d56d2064e119d8f9e13262bd9b7e6dca3a7bfa2ef5c180ebf75f73fb20f8fc69ad5d25883f92b2df4d0a732c8094476435254a1da5170e4b7d3e7cd86bd48529f0ef5f1b37e3fffb225382fab930b4a1520f25a957e3b560b63cd6ca9cf0b37499ab54509e975b1e3282f80aac0b46360c0b04d2088df1f97afebdb9daf3b0378c587448acf0147cdd75d4afd9c2173c6fc4a4f7db0cdda025bfa8f44a3309b9acaa330e72faf0ff957dda56dfdb968a62e9e461edffe59f6111b6e2d2560b1df10785bfcfd7aff03c55b2bf2cb90f75937ad1a9b4128de87ebeefd57545864fc2e179190bf3c7953caf61fac5bd5198d6892c2f748c03ffe33b8bb7a89136050f629aab041165c26798d1472c5726d668c11ad2611d28acfde8add1536ea7bce12c9a1b14a3c717d295ac1dbc9f7095e6141cc65fe0e8c5633fb02a6d78bb5afa941ae5b7354120750a0bdd99bacb56248aa00417cf6dcb39a9e9ac58ae0eedaa1b4bacd680bda2d9c8c1ccb041ce093f39507e4be0b8d9db6e9a2e14580ae73a58e1e21180a713705099e39c59a3857f6fabcf1fb640fa16e918b315e8614782787b70be910f387
main	3	1798203837950	\\xb5953d4e03311085af825c3b92edf1ccd865480a44178536cd86a4a5a1dd2e150d1720524a0a4a1acec47207e4fdf14fd8458a105bacb4cd8cde7bdfbc2d6d1dcf1a644a5bb377468103f6a864cabe2327464fbf453fb0301d7ec7ee7f643fbf1152b87566b5f6c93e6311a648a86cb527ab087678bfdd3224329ad34b737c6f9e5e7f20623cc8fc32b5a5b46ca695c19c18025710339c6cbce180d0383aab859082d6420a5e66da0cf418a1a31c9a9ea2819a193a0a5444125761128699b7c538ecc7b5ba1283e7e38c878b20d45459a63d6bd6c6eebc4ed67e3dbf7d7e1ca2afbadfefd114be5a2e7cb5c6455fbde300ead9218ebbe8021c77e1c539215176bb765ab6477391ecb623d293c9be7e78bc0a9f599177ddc3452d0cf9fdb17730289e2f8514b0c8e0098731da41edcf2271acea4dbda9bf01bc9d830fb1cbea1887146b6fb02a2c7534f7708adb2d104a9bb62dc98da8f1ac646d9dfca09c042b4341fab1fa960a97722dbff172fdb1de3cbba93bd6decce67eaaf17be6cd2dbb5686e7856a424c6bbbd5b5090fcf99743ea8baec89c3064f370fdd099aec494a18f8104c431c90ebcf5e80b19547b88b6f20fdfa29d2902b1cb70404f614c49801c558eb662363fb20c442f29f50af5ede29f098bde075b484aba35e28156ef3f937bcb1d07b794efc6f5013018f23c1dbd8ec60e55ea46aa42bc45428bc29fd945c0fcbd1b4eb2a9ae583e5ef43aaa39c9defeced089972
main	4	1798203837965	\\xb5943d8e02310c85afb24a1da4899dd8a45ca04074889a66f86969b69d6eab6db80048941494349c89e10e687e1827308028369d9bd8cfef7b8ed7daeeb5d5e2b661df8504bbc89e9c16ef2b721aebe995f537169e9b5fb1fb1fde435f69e5064aabf120d8b761d9610712933ce321b5e9926c42b870f3d98c51f8c8779b7c7bccfff60fa038c0f077821013648a309108b44382e5ecfd7076ac5929fb0819f253dcfd233e0ca59669c9860dd88537a2f7b23e9c4fbf8d58530fc10cd2ae2cea4878ef0022a9ef134113a5d5a8b00c87a1621f3613c57116983f935a46565e20b5b7faf92acae0ae56a780a394362174d125a84ab904edbe7e3ff80ab795dedf00b9dbb2e9a24936cda6d915e0b1e13d489bcfc00cd69efaf27bf6468bb3c38d5b653cb80156336b3f8dd23095ee7644bf44710b2161a8f11392c7a1c4190610e4fabb20d93f00894ea4094b732af845a6610f4ffffa70cd2b4f51998f6638d668fb0e1a0de40fe1cf27f84eaaf86b9861511c942d1502aa7429cbb32dff2fa25bc17366b86f6c6b314a11ee8d6e8a7b98f2f1d36442aa77711dcc95e1dd9c1b15884d023e9dc57d8d921967e2f10003ff0e57b319c74c6e33b5f2b406058cf39fd2eeea66c477506c7b7a222e004e15b800bfecf4529c689989a4a4afceb2bdb3a6c2cbf32eabd48dab30f7
main	5	1798203837988	\\xb5943d4e03311484af825c3b529effde73094981e850b64db321696968b7a3a2e1028944494149c39958ee806cc77f6117d822292cb9d97866be99dad6e1ac35cf69035a127349122d11cfd9077252f4e6b7e8230be3e10776cf917db3649c358b13aba37dc2228d91d0aa7667d4dcc8adbedb6c506632fa977d7f78ef9f5e7f2022c1e66c2a3a249a013afe66a4b9669c09775c2e1867b83a51e2a1f17f9b11f1e52ede31091030ad42b34340106a6b21cbfe7a7efbfc784c9ae148aca542f30c2c526a8545ad54253bae52299c57b7e1aa6827fed61d62593800583e223b706c4d8c7966c9ba16a4e66967a83fa84403e8ff9f9b523a3f0ef957787a75ff70e1aec58287d189c2c21e2421e19a47474f1e9d1b275dae18676ad0c99101aa5ed0adbb75f70d7194cc45e6bbf2fbcab491cd15ed985a2a1da111cc4d3d9865e36cbfeb2daa689782dbd2d7d761b96951066cc8d1856ecc0de5d3a78c52c1176bc1e28d0e18aaed51238d4a3023fecbb0464c1fb28f0859f9c252ecd1d699ca1174a364b31e4215ef85236aaf2193cb13808047c3c7eaa5070b86e7ab5b8575dad95581876377ca03fb23b8eae2b9463c34666ce54a225eab67ad19d511054da6122a28d79959a51e86db2a4f520010d0179c9659f7b3a1f88cac494587f75ece9309d9d0b429a481a1dc73261c1d6916654ac59c958c2352ef5e4c08321b95d2032b89ab2115
main	6	1798203837997	\\xb594abaec24010865f85ac5e924e673bbb23b908121439584cb9580c1687c2f002901c790412c333d1f30ea417bab3a18520a85b33db6ffeefdf70adcd5993f66983651747e8d0325bedb32fcda9a3a757d13f5c680fbf74f71bd94f874aabde40ae1ac4fad8256d26a4265d91890897c9623eb7e8cdc87e8fd9e992edff9e144113fbe1dde224044123056976027f945613f9bf80951ac5382f4265c6c384fcb68f4c004a8da595050bb1593278beffc3f976ddd57050dd4f06055c71aae0983882f76cf14069c5015b30bb9d8d0c7ec456b4d17f82adbfde74f2a37832cb96dba080f5568396332761c99b331ce719ba91700e5c30bd1db4ecf376b6bd036ab3721b222b95f166440895478c1a5672edfad4bf191918576ffd0cd45c1f089cc18ab30a731318949a404228cbdec200ff043d05cdfadbde2ad8740f752c8efe772510410bcc2159fdf4155a953c66e7f121357c95e3218a6cf68ce95b592882574d93ff62820de1e8cf4272859193ecc366078d4dad6e31fc0c0bde378bc16888f61a35a9693202cfc9e612e93eb75df4930fdf81d173a894347cb9b728112b08300cd2f19c44a146e82029cd9fc38ec3a135d53ec46f49e7a526578ae20544d66e9ac9b9613bacad16ddaca52dc1ca08e794304f0ff889de63ef7bb3a6c6
main	7	1798203838010	\\xb5943d4e03311046af825c1bc9e3bff1b424454487a04db321696968b74b45c30540a2a4a0a4e14c2c7740f6da1967e3454ac116965ccdbef99ebfe3b5b6b346c9690352d0ca04131428c9d98fe61ca2f77f455f5c980f7f74f73fb2d70b2185bd1552d04a48e19693a5f32241cd39d1d96ee7adf266ebee371b34ecc8f0f632bc7e0e4fefa7b220714a97e99655210ace9d98d236e46e29a4d0f1b859d43fae8b2d710abb9165294c71ec597280ef2cfa1d0282b65b0206fd79fef8feda1f2821cf0f062aca742b945e61eb3dc457d166d531a4eb18928907ad6a605b0f9c070e06ce024eaf96bf0af8eae1f1225eab6a1ddb00cbea8fda809b80c84d8a2057729b1a1370466ff4819ef4412a6edeb9ead7fdbaff05629eac7fe4914297b5c6ddef53a354a410cab1c92c7ba720d304a0bd3e5f30903cc09180bc2a72d12950e6ab1d5b6520d7b6a221ec897574199542ecf82e6cf4d652d5e3599a9d382d775d086c74d0dbb6b957f879aab37096b9c9fa7a67f9b86a02a36200203f61c6de57cb6b9b6cb5e6aafd15873d2942344531cd1562adc6b0546caa732f0fdf53ac096d8486055c02b295c826b8fee9cacf06dbcab8ef0db879585c3304f5916f92cb1395cf1e550069d24c58a9ab7b4a1cd88ad4930ca1104130609358114216fbc5c2235a55042f7a590e902184f6ad900367c81cef16
main	8	1798203838023	\\xb594ab12c23010457f85890e334dd26477250fc160d198f2b0186c1d0ac30fc00c1281c4f04d947f609a3eb601ca4c057531dddc3de7265ceb77d62899b602421d1934186923997d614e8ddefd425fb9d00ebf70f71feca76321c574f4b6ea7a7d96b0cd84244ed62e8e9c59d9e5620186cdc8cec7ec74cbf6970f452c21b3e9fb53290891b610f8f1cb0c9c082906cd5b2b2a05f13f651d4a3faa40f9cc4e3e2897c4e0d6a040e978458a533e0fd7c77d574754d57c301c910b402e82aefee34c48e172406efc06c877c18fe2a8fecd6accee94d3f793bf46cee166dbcb8f8d47b4e83d0495ac371cf49ed076aebdf64ae6d9e12be1962720b8403a4fe7e90bdfc308292ed9c60431d66b9732f53a69ce27d05b6e885189fb7280f1874d7fb19a1908f9dfc0321a09ece983499213cca2b74825530e036086ad2eb79466e25d7bec62433832e4093e1f6f8f878387d10e5d33ade1c0411a18289ff578d4b0e9deab931f8b57c91aa58c51d3bbc4c39479c02091e9d7398d22f7686757334bca4c8cbe09cda948bc8b400238c0adc48784a2d38aa841481d063c0ae189a567146538c5a02626714db2734eba6a3947a0389834f6aa29fe09ffd275fc994c718f14649d585a2f0b76bd227a7c9c793c100306546f75631a2f0444ba0bb96aacdd
\.


--
-- Data for Name: store; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.store (version, secret) FROM stdin;
1	\\x9f98cb30d288413e19a3273c481fceccde820ca81992b301ccde43c2d13175a0
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.tables (id, holder, epoch, state, code_hash, listing, until_ms) FROM stdin;
main	4031399684648468795	2	{"view":{"seq":155,"table":"main","settings":{"name":"금요일","private":true,"rules":"casino","decks":6,"soft17":"stand","soft21":"stand","payout":"3:2","surrender":true,"chips":100000,"min_bet":10,"max_bet":null,"min_players":3,"bots":1,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":true},"next_settings":null,"owner":"16b476f717124e91","paused":false,"closed":false,"stacked":false,"players":[{"player":"0000000000000001","name":"Bot 1","bot":true,"present":true,"online":true,"seat":7,"status":"playing","chips":98500,"net":-1500,"rebuys":0,"rounds":8,"wins":2,"losses":4,"pushes":2,"last_bet":1000,"trend":[100000,99000,100000,100000,101500,100500,99500,99500,98500]},{"player":"b4bf64063e5dcc73","name":"제이슨","present":true,"online":true,"seat":0,"status":"playing","chips":99257,"net":-743,"rebuys":0,"rounds":8,"wins":2,"losses":6,"pushes":1,"last_bet":598,"trend":[100000,101059,101663,100638,100376,100376,100034,99855,99257]},{"player":"16b476f717124e91","name":"포비","present":true,"online":true,"seat":1,"status":"playing","chips":96070,"net":-3930,"rebuys":0,"rounds":8,"wins":2,"losses":6,"pushes":1,"last_bet":573,"trend":[100000,99912,100178,98750,99522,97544,96901,96070,96070]},{"player":"3982f12c46206704","name":"=crong","present":true,"online":true,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000]}],"queue":[],"dealer_net":6173,"round":9,"phase":"betting","commitment":"ebae73db6c2d477d40eae77108ca7472bf4449382b10a804a8b7d5f1fc603e05","bets":[],"hash":null,"play":null,"last":{"version":1,"table":"main","round":8,"time_ms":1798203838023,"rules":"casino","decks":6,"soft17":"stand","soft21":"stand","payout":"3:2","surrender":true,"shuffle":{"version":1,"commitment":"dfc308292ed9c60431d66b9732f53a69ce27d05b6e885189fb7280f1874d7fb1","hash":"9a1908f9dfc0321a09ece983499213cca2b74825530e036086ad2eb79466e25d","secret":"7bec62433832e4093e1f6f8f878387d10e5d33ade1c0411a18289ff578d4b0e9"},"dealer":{"cards":["JD","JC"],"total":20,"profit":1598},"players":[{"player":"b4bf64063e5dcc73","name":"제이슨","seat":0,"bet":598,"profit":-598,"chips":99257,"actions":["stand"],"hands":[{"cards":["8H","AC"],"total":19,"bet":598,"outcome":"lose","profit":-598}],"commitment":"deab931f8b57c91aa58c51d3bbc4c39479c02091e9d7398d22f7686757334bca","secret":"4c8cbe09cda948bc8b400238c0adc48784a2d38aa841481d063c0ae189a56714"},{"player":"16b476f717124e91","name":"포비","seat":1,"bet":573,"profit":0,"chips":96070,"actions":["hit","stand"],"hands":[{"cards":["8S","6D","6D"],"total":20,"bet":573,"outcome":"push","profit":0}],"commitment":"6538c5a02626714db2734eba6a3947a0389834f6aa29fe09ffd275fc994c718f","secret":"14649d585a2f0b76bd227a7c9c793c100306546f75631a2f0444ba0bb96aacdd"},{"player":"0000000000000001","name":"Bot 1","bot":true,"seat":7,"bet":1000,"profit":-1000,"chips":98500,"actions":["hit","stand"],"hands":[{"cards":["2D","JS","7C"],"total":19,"bet":1000,"outcome":"lose","profit":-1000}]}]}},"hidden":{"invitation":0,"secret":"aa01e88afa1b7e8546844563fb9d07d1edf2e1f0ea8c18868c8ae54265703fcf","revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null},"asked":[{"id":1240,"seat":0,"player":"b4bf64063e5dcc73","topic":"bet"},{"id":1241,"seat":1,"player":"16b476f717124e91","topic":"bet"},null,null,null,null,null,null]}	\\x5bec63e12af00aeabf3ddf4fc7955024d8013cc558a7ac0af5c23d6597f25688	\N	\N
\.


--
-- Name: journal journal_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (table_id, seq);


--
-- Name: leases leases_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (server);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (table_id, round);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: tables_code_hash_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX tables_code_hash_idx ON blackjack.tables USING btree (code_hash);


--
-- Name: tables_holder_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX tables_holder_idx ON blackjack.tables USING btree (holder);


--
-- Name: tables_until_ms_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX tables_until_ms_idx ON blackjack.tables USING btree (until_ms) WHERE (listing IS NOT NULL);


--
-- Name: tables tables_holder_fkey; Type: FK CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.tables
    ADD CONSTRAINT tables_holder_fkey FOREIGN KEY (holder) REFERENCES blackjack.leases(server) ON DELETE SET NULL;


--
-- PostgreSQL database dump complete
--

\unrestrict a5mlP2egslgxVtd6dKso9EgKTAwJgwu7oycEwZcKesCHz3TGtfMn5xeTIVzeiKX

