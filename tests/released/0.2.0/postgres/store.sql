--
-- PostgreSQL database dump
--

\restrict ElhjKGzEjLHQkQxgVvOXM1lD0U22f3SvOdXjt0YbO0Ul6nVQFSO8FU2QTQBHYQV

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
-- Name: bans; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.bans (
    player text NOT NULL,
    name text NOT NULL,
    address bytea NOT NULL,
    spared text NOT NULL,
    until_ms bigint NOT NULL
);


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
    expires timestamp with time zone NOT NULL,
    version integer NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: blackjack; Owner: -
--

CREATE TABLE blackjack.results (
    table_id text NOT NULL,
    evening bigint NOT NULL,
    result text NOT NULL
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
    secret bytea NOT NULL,
    only_row boolean DEFAULT true NOT NULL,
    generation bigint DEFAULT 0 NOT NULL,
    home text,
    CONSTRAINT store_only_row_check CHECK (only_row)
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
    until_ms bigint,
    used timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='70');


--
-- Data for Name: bans; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.bans (player, name, address, spared, until_ms) FROM stdin;
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.journal (table_id, seq, lines) FROM stdin;
main	244	{"type":"bet_placed","seat":1,"player":"b8ce0582cf3d7f97","amount":550,"commitment":"7ed144667fd0ce197378c2ae5b9cda7eb987bafe65070fae6654741715c83281","chips":97697,"seq":244}\n
main	250	{"type":"dealt","dealer":{"cards":["JD"],"total":10},"spots":[{"seat":0,"bet":254,"chips":102018,"hands":[{"cards":["KH","7H"],"total":17,"bet":254,"state":"open"}]},{"seat":1,"bet":550,"chips":97697,"hands":[{"cards":["2C","6H"],"total":8,"bet":550,"state":"open"}]},{"seat":7,"bet":1000,"chips":105000,"hands":[{"cards":["9S","QH"],"total":19,"bet":1000,"state":"open"}]}],"stage":{"name":"dealt"},"seq":248}\n{"type":"peeked","natural":false,"seq":249}\n{"type":"turn","seat":0,"hand":0,"seq":250}\nhidden {"invitation":0,"secret":"b827f695e10e08306f135908097e873728951948a1d7284b8e9fa38647bf3a4c","revealed":["d4f936a25e29d7a79e052d25e19f160672bfb6164f304763cc80a717e68e4af0","e9c12d4c5597fd34e2f9fc4b2e992f342727718df87f44cd0c6e9822e17e1791",null,null,null,null,null,null],"stack":[],"next_stack":null,"generation":0}\n
main	247	{"type":"bet_placed","seat":0,"player":"9f015cc726edd81e","amount":254,"commitment":"b9e819840aa1105dd2c010492536a76e2d1a908bcee27b9af24a95869fb9019a","chips":102018,"seq":245}\n{"type":"bet_placed","seat":7,"player":"0000000000000001","amount":1000,"chips":105000,"seq":246}\n{"type":"bets_closed","hash":"e1814b9eceb55bab77e2ba69b238e61aebb5af781a35708b2001cbfe0db75c79","seq":247}\n
main	252	{"type":"acted","seat":0,"hand":0,"action":"stand","hands":[{"cards":["KH","7H"],"total":17,"bet":254,"state":"stood"}],"chips":102018,"seq":251}\n{"type":"turn","seat":1,"hand":0,"seq":252}\n
\.


--
-- Data for Name: leases; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.leases (server, alone, expires, version) FROM stdin;
6726586628229005464	t	2026-12-25 18:53:12.772248+00	2
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.results (table_id, evening, result) FROM stdin;
\.


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.rounds (table_id, round, time_ms, record) FROM stdin;
main	1	1798224787163	\\xb594b14ec33010865f05790e52cf8e7de711daa16bd49985a4595958bb3175e10540ead88191856722bc033a3bf6399016752083a553a4b3effeefffa76b9dd79a21486a037ad2ba464270a612ed2339597a774efac4c269f123bbffa1bddda84a193eeaa5aa945b164b072a16e9e11412be5f806d5bd46edb75042cc788c87078195edf87fdf1172b869cf4b6e84b504229a0ccb371b352956acad76a181109bd050871f5e4c68ba8b8a776bbb0a4dbde74d87b9411bf9edf3e3f9ef27ce90dd64fac802856f0a4cdd409298a7236fd6d8d86c5f2bc837a5328a64db209d09c4d922daef93f739fbdd6ac99033eea75d110706c180692a58eb6cbfdacbfcc66210ee40359e8edc3e315974566c798492f8909906e8e554e99580a3c67f3253044ab725c9ff6f72366e6526577b7fb06d68b90d505e86501954bd04b8d9c84f718b4294154398ee7da9ed90ab90a82751905caf67ef754cd2e0a54d862fb81673e6f0489bca712e92a534f9fc48a468fbb8abee05cbbe1ab26db5cc9ccb282b03f9308ee99dc991654d739a0a413b0f0902603c530463382a0f6b3dd620913a6475c6fea64c212b458d284aea643dfc2701c1d12aa2c04e41ba2c6b55dba7d9c400f5fdaecea0eabebcac5e9d35ce760b71fe209c8ecb2bec75eecef607f1d01418a654d1bdf72939c6f2e84ec9a812b6d617cc857927c21b803e02d4ba3c73e815668e22d4e136df973c8adb4543a77
main	2	1798224787203	\\xb5943d6ec2401085af12b9369267d6bb335b06286851d2d2e09f364d5a77a9d2700190282928693813ce1d22ffc4339b18241771b1929b79fbe67d6fc3b58e678db1a40de4193125264c4c2cd977e40cd1bb47d1ffb0703ffc8eddffc89e96511cb9e648176adf40b2c31920987b3cf832019b6584aec87386268b9e8ffab8af0f97faf3f4071467584d37e03526e8424ca402e390d897288ed64b7d77dbb3d2ea08193229549fc4c796b322b18c5969722a3d89dfafddf976fd18cc427f0963adc859838357cfe4503762dcdf7393cdabf687c168f127cf572038c95e5b53f940eccddfde9f9a5ff59676f5a7a099ba78835548f077fb1ff59edb48573a520e44c4f358dbab4df50d6c1d5376434e9f05528dfe8714000a756368c1710af62a86890ecdbd1e7c7494c4c465a41732ff3e41324997810e87abd15d5ad52708c7f5d72b9de087dfbdb16fc4d46c94bc6005af6d335979aa7dd5d1b641da15f39851d419eb63e36f18228f4ba3a695f9f16835e782f970dc9f32d50d86dab59b5e3bcac8381ff4cac6039a2401ad2a196e6d580a26eaca5f4ee62209e884c1350c88bdcc9b7454c2d36820f788cd9165f9c792c5ea2be499ff477196cbe1e8a3bf670fbff6cd510bf14692474e4566a5cc46f5b2635d5d86d317d15adda3a27141675e7a559a3c7a686f
main	3	1798224787251	\\xb594b14ec3400c865f05653ea4d8579f7d63680756c4cc42d2ac2cacdd98baf0022075ecc0c8c23311de015d12621f24953a90ed14c9d6effffbfffcacf35e7ba76e0347415cb1301238f57e2067b23e9cb2fe878565f30776ffc3fb6a53b8225c9b5303ebf92e23c11209b12d81ea9a316c9b4620b93092d11d5ebad7f76e7ffc8388f72b679309c12ca332813cf1c201325ec6e4cea3e26f0b5754eba4656db44cd88420cb9084206731722ff5b624c1baf50db79155f9d7f3dbe7c7d3241b466889ca4c3632991bf77f47dd51103093ad1530affc2619881b233a0de8b3d20fd664e824b31c99ced2dee7583f50ed570f8f17e969ca76e807cea26b9369ecf6bfebe1543154c96db14643cc96a8e8b93ad8ddedbe01de183f699d8b6f8fcb23234dca37c73470cfd8c55a0e33529503c3a7da20848496ff46eac1269e6408604d240275b738d47068b9596ca3220b62a3e25ce4df42f46c8d48cccf871490ab4c97921a98bf42bb0c69dca20cac54b7448955df0cae4199036c409cff7732a8fb762a9fc6400ca0a5656e8344b27f58f8a9c2ac2743ec876d46e62a48cd0e0e8311624c064d31cde7df2fbd483999e5981fc8705f0327989bf67d96ff261e6b5ffb50bf1023db57b36433bca5abe546a406d9489eef6d2f5c60ae2714820bcc3a06c20b75d9dfc81615881bc6949a474f01fec7b7f1
main	4	1798224787290	\\xb594bd4ec33014855f057976a5f8ffde91b64355c6ce5d489a9585351b134b5f00a48e1d3ab2f04c847740fe8b6da8291df010c98a74ad73ce774f69ebf9ac254d693383c0b9346038363465efc999a2d7bf451f59a887efd9fd8fecc5825072bb2494c08650b2dee4a6f364e44c2a296a5060df30d5b686eb5dd701b3810448c6c3cbf8fa363e1f7fd0822a838561c10ad79a15acc465bdcccc7a65f5ac72152ca0e35eac8182aab11c4cecb939ce1cb9c88631f3d761d740770fedae51c0db5e74a64793fcfbdc9f3ede9f26f3a2142d458ac65dc29e2180528575972d1336f83bfb5185540852ddfc9a6f5a8aaba4ba1e488725a9f387c71b7bcdcadaf74bb4dcaf7edc6c5ed68bfa5e2fa1e8cf378b0e945082cb3c5d1d24fbe135cdf6efb01db6c3177998242f410c9ba7cf9859e742e6489736847512cfff28527d6d20a454d4819ac3e2f8103dc3bedcc31dde2e653e23d6fb39c99ff951fbe21521213ea95645cade868c59a0e6a8b802275a4ca9bd33243c083da7301a963dc88c374b0aa055c995da945356a55b417692a54d0baa54a69c0934f1b4b9f2cf27a7c2eaed29a3b56387445cab81127360c064866aad15b23fc949228720f91fb27dc0227534d68ffc6db95a4fc12597e9ac0176c7b0533e017c14fdab275bac193b1c60ead4a9878e6be1add097baee350b2449861ceceada6012618070014e09adde4132590ad9
main	5	1798224787332	\\xb594af6ec33010875f653276a5f8fce76cb8b5a0745a69c992868e8c96158dec0556a97060b0a4cfb4ec1daab39d9ca72693021610e94072faeef7ddfd1eeb78d65672da0a830730e8516b909c7d326788defd157defc274f8c9ddffc81ed6420ab31252d8a59042d3eb9ecac775397ecb235d58534dd911da4ad9ba4670bba6f18a92c9b674a78fee78eede3e6fb43108fcf3580cce68a5f54c67f493906293a1d81f85d99fd860ca1683304b96675fef2aeba16e75836d40c6fd79fffabe1c065695bb0772a4777311ab0c1b30c02debf85e6c88d11123ae0a46fa3eee48fc2f33e61529dbcea28cabcb8f62ca8797d73b2a8bfb9a4e423fedb4ad7de7540de9baf91721ea6989dc2f0b72e526aec3d831d86ff7578d81334e5e16817d5f9b398a8435a319030ca7c864bfa19fd695908ac946e4a5d2408edc4543346a0bf8c459873c08ae1fbf88468a27be06c3953de49efa893ae2cc48d99e996d35c4a3bf4ef944b2f179654373aa56a5b8aaf1506408bc0515c283ed15b0504f88a915d6c2352057187fac43321d61c506ffac92c66b31c55c0890cc173e252e6f16280fc9c2c7321a8c5ae8c8fdc597250b09e79fe52eb58f0c7a36f9f43f09292ee30cc4a2a0759c8cc2385ac3c2941bf57bc6ba0cbdf33b99116fccd3da0954c1a81e9590fa1376ecfec343d9d17de27c0edaaedb2e8896
main	6	1798224787370	\\xb594ab0ec23014865f85549764bd9e56c21024280216c3c62c063b87c2f002902011480ccfc47807d2dd4e071bc90473353bfdcff7fd6daeb59db5a6489b81359c4b302020a0c8be30a746af7fa1af5ce8865fb8fb0ff67641288109a1641efafbd6b8c321c82e1b6c12301545c0f5268e0d73244a3bb2cb293bdfb3c3f54b13e15b921f6a478414a2a723ca5d9dbb1033fffe0c4a5ff2015d76889e72ac4db40994e1512262482c60dcd7f1f67cecebacac9cae98b7470059f7c11a6dc18fdade80594828194d7d308d5f63307cbb101c80ece57ede51fc18c61b6f770377f41ed2a2fbd59a8b5a56adfbecbe6aeb7e4762c7534d0925cb891f5bfdee7f6372ba4a57e91b3f7e0c1f91a2d8d83cf89c5f66c01fe845caf62d903ba23ae9c91fb8bf1222a3608314aa02b1e327bab02698712f449b9f4a528833bc5d73097555ec101320edd1fc5ac6b25fa76aea7648d478fbcd6ded1834c4b5bdf5aad167e5264bdee38bdb72593d03b60c4c2ad29476b54d10c6796be1eddc744d958838647484ef4cbd1b1fba4542e1e07dd28faf396c28648cb6bcdf9611a1205bf8f178e31c9bb574e27bc30e7965e3fb0e3be1a01becc078ffd8e5d36fa06439c47f44ce9d30c49e9071b4c89b77b069e0869c8cf6ae5054962797ce9c6d789348eda1879fb2db27
main	7	1798224787419	\\xb5942d12c2301085afc2549799e6a7d98d042ab00c1a434b2d065b87c270019841229018ce44b903933424e9ef4c05716bb2fbf67dfbea6bedf61a42e7360189947240e04486cefb8a1c6bbd18b2fec742bff915bbfff07eb60ec280254118c0c2df37713ba422627d38c83c22719a0215bb2c43a2ac307894b74b797d96a77b8b13e0e03e9feaca5242058a1625dd74c8a51a5a8d0f893f3933a4e88f1d1706941f18aaef2830b698eea218699ab30c72094ee9e7fc78bf8e562631fd31169e4c5d199912909396cae15b00a5564b666b4fad624edf85febf5f2dc662945a7daeee11a776be3f4c54e9656a150350bb50bbe7460cf0660c0c05c04a71293bf5f6e440ad6db12936c517d77292c3a41c05752c037ec1408743b10fa241365a4518a79300a5e68ce7e1a8d9a7d5f388be4de8e10c22da8564fe321796477e10877752050cb9be16fedcfbc06ada373717919a6555025013a835c558ae045e451acefb8f4707385d4102d2a3473e75226c43f862e8e2a3e724b811408f136c520e60a2947f4dd6c119352fda32ad9d0a770c38eead70ae14301482562b4bde16af32152b8a20fb8210e9dc40d65820fabda354e1c4593370c87277461c4c37638e25df6d8d93e589597ed3b9eaa1bf551fbacf644fb96ceb340a51aa08220d458e4bf455dad87d4c0f7742
main	8	1798224787460	\\xb594af6ec33010875f6532f6249f13fbceb06bc0d4c2e292260d1d190d2b1ad90bacd2e0c0e0489f69d93b5476fe9cdda4950a1610e9482edffdbebb74acf35993e4b4011d699d23616e95e4ec3b73c6e8edade80717ae87dfb9fb1fd96321a4586fa25103f2f81ec128734d05572b306589daeeab8ac0c7d0abd17e7eb4c79ff6ed6be2081a8abe1eaad110709a2686cc9b6196428ad5464881cfd1af6bdd5b123ecc4ef4920c52f8be7749b1a372af0ce9b2ce2aac1d32e9dffbf7efe93062c2d0df668c198a9ed29155f90452866598475dfb80b47f2d3c2f15316fd28f79d31d409bdd451b56951f60daa797d7075f46f7b43b01986ce7306730c90530a1e40b30cfbb980839525eee3edf6b1eb6efd96c9b6d7306068fb150ca173f6d1cfa7f67c0abc84a73cb73d131ff961b945a7f00ad7418d0cddb132495051569861ff9433d8883089e3000b8f26d0ea41cd1ab7138a365473ae7b44e7f4e2d1326789f53bdc9798510583daf3554997fe06fc94056185f7fd9366078467565a284f2a66d1ab6e712e6e4dc3516dce941d3f74beb4ab27dd80fffc6eb1f9e88e4fa7009c09af4ca261305dea9fd1d4e3b5372106f97aed1ba6ec3a0601d3f67ae9d0a082ac95251241bd721bf63b35a1e80d9b8b97b9ebdac1a32b812bf32d48e717cec6c2c9e1e0f3de56f8ba4d6f507cca61b110fe47767
main	9	1798224787490	\\xb594af12824010875fc521e30cbb70ec6dd5e26872c816f9532d569bc9e20be88cd160b4f84ce23b3807077780301aa45d61efdbdff7bbe65a3f67cdae491b882562409202f65c937d694e1d7d38147de5427ff8a5bbffc87e39755c6719b5565dad0f3d823e1338f340c431619826890495823623bf9cf2f33d3f5c3b8a1087269b7171aa0501f0b121c8901aacae3d9f59d706d686147f353e68412a2235f42721d6324e3d2131cefc84322683f93ade9e8f7dcd087a3e92b0188b936664e9237f8d2815e2626a234a7b443f2292f809b1e8a6f9c0204e36db913a5a0f68d9796ad4b15e6eabf38168757e28528a3abccd29fdc065cb77abdd1be3b516326b62e556b7eea225aec36f6bbb9af6f698a1724b25fd109f08444e472df735449e44c56d27ba4c93e9b8db227193d8cc2bf6712f966472e4eea9e7caa4926a7d2bd67fc98c7cb14fc9cec51139c6895b7a594c508644c8f1fcb5cf33d1277deb9831d73015e26748b74f3ce29186e324a319532867a02e1dcf38087fb7933359dda9fe04f632e884710d2e06b73585a61435211705d0f9d3047dacf1489e6ada49f3317f61620f819b09b19b902728ad0e82bac2842661614381fbfd7d97462b0be0a427857977e713839c692f7606f9a140c70a8a84c24b5349422c
main	10	1798224787557	\\xb5943d4ec3401085af82b6de489eb56767a6252922a542a9d3c48e5b1a5a7754345c00244a0a4a1ace84b943b4fe9bdd1023b9c085a569f6e99bf7e6a56bbdee356456ed061276ae202644b26a7e1f9dc97bff97f76318e6ddefc3fb1fe6efb6c61a1f7eb489179eeb12570c329707a933c0b224e74f55c510bc18f2d1bebdb4af9fedd3fbafa0788ffa78374c2901125a9812d91b6bdcc658c3eb080064484c2730970fef71513c8e5c9e326457d67945b590e2fe3c7f7c7f3d4eac30aa6311b18661601516ce17a2de05ca7c6dacc1049563b159542c16a17617ab1f28eaedfdc34d18a35aed9b8092231d6f70854911149745a02577bd063018bcdbc6de6222a4c4fa942e3dc83787e6d09c017fde08128ab40dc8b9efc361ec10ce6222d4fbf988652f9f25bb47ba7a96441ec50fb55be18894db14b461e3b82719155f5975326a1a371cc384962e327dc7beb2bb3e7916181fdff89859c0351625519b008aab1d004752c2f9fb61263bd086b04f8358b6c5f5da005b7b06d2ea025e78947ad00d60c65bc56274cc1a1de6f6986a5328bf082533d72b6eefe6b90d387f820975bcfa4d09c42f0a5ffb4ca236853c310cdd15b1ace9dc7f8ef20ec339b58e87af4d83b52c5374839ce58ec9e926a488377bd9680f01642b212a9791d464c15c695f9fd4b007dd1f277f3d84f8
main	11	1798224787590	\\xb5943d8ec2301085af825c07c936b1675cf2536dbbdbd2909f761bda7454345c00244a0aca6d38d366ef80c671623b242b284811696469c66fdef71caf75d86b4114b4760b3028650a08caf0c49bdfa0d379affff3be8561dcfd06de7798ffb562094b972c61b80a172efd12a760f8180fa6e4426519485de4390af2c2f1519f8ff5e9a7de5f1e409945cd6dd5612252500f980ce3a1e9e6e693250c96bd9b5b546c630f8623a52583e6be44c606b3822b945939cba134e095fe1daebfb75d275338541131d8a1ad9c4c83dc3cabf283046afa61a4320da78cab44c49754da9cfa4f78958befed84cae0316df20f5134dbfdca38feba1f7ff7100f5bab88472b7a1e8a16d28d6a9a7bd571e8e9b45a57ebea0ea76f4dfe733dd04ef1b8680256aa1cca9a76bf4a7b0939982df033306255fdb1e1dc19287cd00a08ea7fe7ab964e9fe992f5bf4b09593eb43b71520b68ba818513a79e116e2c45d6d4a8af645700f9a774b492f5386e59676996723added6821f5c1f3f40f26e0c6ca68d5b1a0bc6846bf984ce0c376fbb75197a955bc404b1822adfe5de28132e91f99784cb5095e9b90d3439ee3e28f1ad53b3082b2a21ed311ed9e8cfac0f4fd4d148c152108aba60dc36f4cff540014f1b661b5e52671cb27d105deb35893ceb396679ac9bf6b783bdaff882586f80d1db974c32ff69486
main	12	1798224787634	\\xb594af0ec23010875f85549764edd65ecf0282e0c834866eb3182c0e85e10520412290189e89f10ea4dd9f2b304826989bbafeeefb7ef7bad66ed64272c22d008d940918d071c2097ea54ecb5eff62dfc8f09d7e25ef3fe0cf53c69949835d0b43fb53a8be9980452494b520759e6546380ab519e5e9501eafe5eefca108b815356c423b4402aaa71de81e0e13c6991cbfbdde9be2679117bed1c1f05e562c8dcd2365a42de20c0a04cafad85feeb76d1b54d49a2a54346be8ffea2620a8ce22b83a74d7201e33ce705a05e50cc3b4320e0752daba16cdaadd0b7a05f675a54f50e0d16a3d70bfc14dadce00bc34b4991c42d6ef27e057f98d233b0bb33a2f3b6fc027dacd62f3042c30032f0eace48d0b2ec23941c270b75318c2480600741b2be826105f7beef76d7a64e1b6f390a99cc0095ee2e30f3d4629ac2b21ce8dd328854a9d0e3e7f33d99b0379f3841726b396650f3bcd31ecce464d59e0a44eaaf9547dbe8e063cd9dda3abbca60294f5385887625426b32fde988cd2fc5ef6572b7aff8fc38d7b3d991dd4e381dc72b96f7ccc1db771cc83a743b5f7eb5169bc0d7d318ce8ffcbf95a481e161893147ffdaae3127dc221657220335bdbbf196e280ad389dad6a9b5ea60a545a476d1a656242393a4520d42561afd77ca3b04b7e9198ef9cf6d0d4b
main	13	1798224787670	\\xb594b10e823014457fc530d78496c26b57752071d495c502ab8b2b9b938b3fa089a383a38bdf24fe836981f6a19684410692b7b4bd3de7b67fadbf59d38838dc14a4608c83800442e2e037ea58f6c910fb4e063ffd46de7fc08f570109c43c20015fa00ba7e02e714a63ce7d42c832a4b152c09222cf05d5305a41eacba93edfebc3f5cb1490687533584d1803d6d3644890a53efb1a1fdb7a6256f55901124649b111aa0863c15419e5504a70195fc7dbf3b1b701696b29701c500f6d4029989e46d5401842fa17a59890c49b79a3f271514d4fdd475dd4d97637d1237a4c9bfe43af9a5df370f793cfee0f4195a9161243d52efe2cbf79a59da761955559f50619fc98d8c55a7f01ef0714615a1ba38d050b06bd8ff05b9554f45628ca08ac9dadf45a430dcdf2afb79fba23335d1184f12838cab607c8f2d3663f3196943af81f833850537e310411ce1cb5e28aca3ab0f5d072eb3098b6d3fe842c7d4f01957066b58cf31169d84508909e837fcb808ea4545aaf520407f6f5a3867bb612cf0db1ab0dd1437811c5a3bc7903ab86ecb0fd03b8e200dd41bf313b4cb2c68892e870c990da166b95237b98864c83efa7bbd07da032741b5960bfd2c5d80afe9fa371ef5f7bb3bddebcd7947ba88134e7f531ee34dd19817e5d62ddb96f7837dd
\.


--
-- Data for Name: store; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.store (version, secret, only_row, generation, home) FROM stdin;
2	\\x750f66c2e123632f2538eefe7fcb69b040327bd50602cac327a054dc3fc36a2c	t	0	7723316642534499542 16387
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: blackjack; Owner: -
--

COPY blackjack.tables (id, holder, epoch, state, code_hash, listing, until_ms, used) FROM stdin;
main	6726586628229005464	2	{"view":{"seq":243,"table":"main","settings":{"name":"금요일","private":true,"rules":"casino","decks":6,"soft17":"stand","soft21":"stand","payout":"3:2","surrender":true,"chips":100000,"min_bet":10,"max_bet":null,"min_players":3,"bots":1,"bet_time_ms":300000,"turn_time_ms":300000,"pace_ms":0,"hints":true,"match_rounds":null,"knockout":false,"rebuys":null,"chat":true},"next_settings":null,"owner":"b8ce0582cf3d7f97","paused":false,"closed":false,"stacked":false,"players":[{"player":"0000000000000001","name":"Bot 1","bot":true,"present":true,"online":true,"seat":7,"status":"playing","chips":106000,"net":6000,"rebuys":0,"rounds":13,"wins":7,"losses":4,"pushes":2,"last_bet":1000,"trend":[100000,101000,102000,103000,105000,106000,105000,104000,105500,104500,104000,106000,106000,106000]},{"player":"9f015cc726edd81e","name":"제이슨","present":true,"online":true,"seat":0,"status":"playing","chips":102272,"net":2272,"rebuys":0,"rounds":13,"wins":8,"losses":5,"pushes":1,"last_bet":797,"trend":[100000,100579,100260,100761,102661,103133,103433,102686,101928,101132,101797,101475,101475,102272]},{"player":"b8ce0582cf3d7f97","name":"포비","present":true,"online":true,"seat":1,"status":"playing","chips":98247,"net":-1753,"rebuys":0,"rounds":13,"wins":6,"losses":8,"pushes":0,"last_bet":747,"trend":[100000,98230,98762,98212,98855,97923,98697,97841,98604,98329,98983,98095,97500,98247]},{"player":"e6ebde68934b40e2","name":"=crong","present":true,"online":true,"seat":null,"status":"playing","chips":100000,"net":0,"rebuys":0,"rounds":0,"wins":0,"losses":0,"pushes":0,"last_bet":null,"trend":[100000]}],"queue":[],"dealer_net":-6519,"round":14,"phase":"betting","commitment":"1ed39d0a7af30c0e901acc699c3da11b0daa3fcee6c479a828ef11adbe65b955","bets":[],"hash":null,"play":null,"last":{"version":1,"table":"main","round":13,"time_ms":1798224787670,"rules":"casino","decks":6,"soft17":"stand","soft21":"stand","payout":"3:2","surrender":true,"shuffle":{"version":1,"commitment":"19fc98d8c55a7f01ef0714615a1ba38d050b06bd8ff05b9554f45628ca08ac9d","hash":"adf45a430dcdf2afb79fba23335d1184f12838cab607c8f2d3663f3196943af8","secret":"1f833850537e310411ce1cb5e28aca3ab0f5d072eb3098b6d3fe842c7d4f0195"},"dealer":{"cards":["5S","8C","4D"],"total":17,"profit":-1544},"players":[{"player":"9f015cc726edd81e","name":"제이슨","seat":0,"bet":797,"profit":797,"chips":102272,"actions":["stand"],"hands":[{"cards":["KS","TD"],"total":20,"bet":797,"outcome":"win","profit":797}],"commitment":"7066b58cf31169d84508909e837fcb808ea4545aaf520407f6f5a3867bb612cf","secret":"0db1ab0dd1437811c5a3bc7903ab86ecb0fd03b8e200dd41bf313b4cb2c68892"},{"player":"b8ce0582cf3d7f97","name":"포비","seat":1,"bet":747,"profit":747,"chips":98247,"actions":["hit","stand"],"hands":[{"cards":["8S","8S","3H"],"total":19,"bet":747,"outcome":"win","profit":747}],"commitment":"e870c990da166b95237b98864c83efa7bbd07da032741b5960bfd2c5d80afe9f","secret":"a371ef5f7bb3bddebcd7947ba88134e7f531ee34dd19817e5d62ddb96f7837dd"},{"player":"0000000000000001","name":"Bot 1","bot":true,"seat":7,"bet":1000,"profit":0,"chips":106000,"actions":["stand"],"hands":[{"cards":["9H","8D"],"total":17,"bet":1000,"outcome":"push","profit":0}]}]},"evening":1,"rounds_before":0,"finishing":false,"over":false,"result":null,"match_state":null,"sealed":[],"claims":[]},"hidden":{"invitation":0,"secret":"b827f695e10e08306f135908097e873728951948a1d7284b8e9fa38647bf3a4c","revealed":[null,null,null,null,null,null,null,null],"stack":[],"next_stack":null,"generation":0},"asked":[{"id":1944,"seat":0,"player":"9f015cc726edd81e","topic":"bet"},{"id":1945,"seat":1,"player":"b8ce0582cf3d7f97","topic":"bet"},null,null,null,null,null,null],"season":{"evenings":0,"players":[]},"highlights":{"tallies":[{"player":"9f015cc726edd81e","best_win":1900,"lowest_net":0,"streak":1},{"player":"b8ce0582cf3d7f97","best_win":774,"lowest_net":-2500,"streak":1},{"player":"0000000000000001","best_win":2000,"lowest_net":0,"streak":1}],"leader":"0000000000000001","leader_told":null}}	\\x812c86f5aa6772fc87cff8f1cd7a90c8a13f826348a52c41163ced20f7352853	\N	\N	2026-12-25 18:53:07.672652+00
\.


--
-- Name: bans bans_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (player);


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
-- Name: leases one_if_alone; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.leases
    ADD CONSTRAINT one_if_alone EXCLUDE USING gist ((
CASE
    WHEN alone THEN numrange(NULL::numeric, NULL::numeric)
    ELSE numrange((server)::numeric, (server)::numeric, '[]'::text)
END) WITH &&);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (table_id, evening);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (table_id, round);


--
-- Name: store store_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (only_row);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: blackjack; Owner: -
--

ALTER TABLE ONLY blackjack.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: bans_address_idx; Type: INDEX; Schema: blackjack; Owner: -
--

CREATE INDEX bans_address_idx ON blackjack.bans USING btree (address);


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

\unrestrict ElhjKGzEjLHQkQxgVvOXM1lD0U22f3SvOdXjt0YbO0Ul6nVQFSO8FU2QTQBHYQV

