// Made by `cargo run --release --example make_book`.
[
    // easy, length 3
    Page { pool: 0x78104ff178a144f2, par: 10, letter: Some(0), unbudgeted: true, lemmas: &[] },
    // easy, length 4
    Page { pool: 0x4bd80cbb32dad9c9, par: 10, letter: Some(0), unbudgeted: true, lemmas: &[] },
    // easy, length 5
    Page { pool: 0x36bce83c8043bf50, par: 8, letter: Some(4), unbudgeted: true, lemmas: &[
        Lemma { board: *b"*****  ", barred: 0x3a10240, misses: 7 },
    ] },
    // easy, length 6
    Page { pool: 0xe89c1d528b948eb1, par: 5, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // easy, length 7
    Page { pool: 0xf630a78dc76b84cf, par: 4, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // easy, length 8
    Page { pool: 0x65b65b041a4fe726, par: 3, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // easy, length 9
    Page { pool: 0x78463cb1c3ce076a, par: 3, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 3
    Page { pool: 0xfe4c4f41513489fd, par: 12, letter: Some(0), unbudgeted: true, lemmas: &[] },
    // standard, length 4
    Page { pool: 0x1161977ded866a85, par: 12, letter: Some(0), unbudgeted: true, lemmas: &[
        Lemma { board: *b"****   ", barred: 0x0810001, misses: 11 },
        Lemma { board: *b"****   ", barred: 0x0a10010, misses: 11 },
        Lemma { board: *b"****   ", barred: 0x0818001, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a18010, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0e10210, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0811201, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a11210, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0890201, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a90210, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0850001, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a50010, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a10030, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a30210, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a12010, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a10290, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x3a10a10, misses: 9 },
        Lemma { board: *b"****   ", barred: 0x2a10012, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0810801, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a10810, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x3a10210, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x1a10250, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0b10210, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a10610, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x2a00030, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a10218, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x2810110, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0230018, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x1e10010, misses: 10 },
        Lemma { board: *b"****   ", barred: 0x0a50810, misses: 9 },
        Lemma { board: *b"****   ", barred: 0x0a11a10, misses: 9 },
        Lemma { board: *b"****   ", barred: 0x0a10830, misses: 9 },
    ] },
    // standard, length 5
    Page { pool: 0x9ca0fb696faa6bde, par: 10, letter: Some(0), unbudgeted: true, lemmas: &[
        Lemma { board: *b"****y  ", barred: 0x3e10201, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x3e30600, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x3e10630, misses: 8 },
        Lemma { board: *b"*****  ", barred: 0x3a10260, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x3e10200, misses: 9 },
        Lemma { board: *b"****y  ", barred: 0x3a10031, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1e11211, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1e15204, misses: 8 },
        Lemma { board: *b"*****  ", barred: 0x1801200, misses: 8 },
        Lemma { board: *b"*****  ", barred: 0x2010241, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1a14242, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1a32240, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1a14308, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x3a30614, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1e10213, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x1e10202, misses: 9 },
        Lemma { board: *b"****y  ", barred: 0x1e31210, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x3a10051, misses: 8 },
        Lemma { board: *b"****y  ", barred: 0x3e14200, misses: 8 },
        Lemma { board: *b"*****  ", barred: 0x1201200, misses: 8 },
        Lemma { board: *b"*****  ", barred: 0x2804208, misses: 8 },
    ] },
    // standard, length 6
    Page { pool: 0x517afc3724457afd, par: 8, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 7
    Page { pool: 0xe6fee664738e1cac, par: 5, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 8
    Page { pool: 0xac82910ee821ef23, par: 4, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 9
    Page { pool: 0x940dc89b0299cfba, par: 3, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 10
    Page { pool: 0xbee61411d577699a, par: 4, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 11
    Page { pool: 0x6ffebc3e42bfcf61, par: 3, letter: Some(4), unbudgeted: true, lemmas: &[] },
    // standard, length 12
    Page { pool: 0xadc033406b83a18e, par: 2, letter: Some(8), unbudgeted: true, lemmas: &[] },
    // standard, length 13
    Page { pool: 0x792b7772bbc4ceb6, par: 2, letter: Some(8), unbudgeted: true, lemmas: &[] },
    // standard, length 14
    Page { pool: 0x76ff68ce2cdcf215, par: 1, letter: Some(8), unbudgeted: true, lemmas: &[] },
    // standard, length 15
    Page { pool: 0x53719cced54aaaf9, par: 0, letter: Some(8), unbudgeted: true, lemmas: &[] },
    // standard, length 16
    Page { pool: 0x70ca713e02dd1bd9, par: 0, letter: Some(8), unbudgeted: true, lemmas: &[] },
    // standard, length 17
    Page { pool: 0xc48f2deb99b1bd70, par: 0, letter: None, unbudgeted: true, lemmas: &[] },
    // large, length 3
    Page { pool: 0xfae5bb34adc6747c, par: 13, letter: Some(0), unbudgeted: false, lemmas: &[] },
    // large, length 4
    Page { pool: 0x490ee4f899836a20, par: 12, letter: Some(4), unbudgeted: false, lemmas: &[] },
    // large, length 5
    Page { pool: 0x9a5ee50cf8bea2b5, par: 12, letter: Some(18), unbudgeted: false, lemmas: &[] },
    // large, length 6
    Page { pool: 0x787e0129c9b1d293, par: 11, letter: Some(0), unbudgeted: false, lemmas: &[] },
    // large, length 7
    Page { pool: 0x7ffc26788e29ca87, par: 10, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 8
    Page { pool: 0x964c5afe8dc1e38c, par: 7, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 9
    Page { pool: 0x94f1033d72d5f1d3, par: 5, letter: Some(4), unbudgeted: false, lemmas: &[] },
    // large, length 10
    Page { pool: 0x70c797454d2a511f, par: 4, letter: Some(4), unbudgeted: false, lemmas: &[] },
    // large, length 11
    Page { pool: 0x6df4098ed4473ff5, par: 3, letter: Some(4), unbudgeted: false, lemmas: &[] },
    // large, length 12
    Page { pool: 0x37f7c5ab041fea59, par: 3, letter: Some(4), unbudgeted: false, lemmas: &[] },
    // large, length 13
    Page { pool: 0x5cdcfcd2ca747193, par: 2, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 14
    Page { pool: 0x302c148d9e478f00, par: 2, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 15
    Page { pool: 0xb2fd7710b07f0740, par: 2, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 16
    Page { pool: 0x47250c35f52aa76b, par: 1, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 17
    Page { pool: 0x595c763d48a859dd, par: 1, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 18
    Page { pool: 0x64bdeb9f4b9650d7, par: 1, letter: Some(8), unbudgeted: false, lemmas: &[] },
    // large, length 19
    Page { pool: 0xb8c28c825fb53285, par: 0, letter: Some(11), unbudgeted: false, lemmas: &[] },
    // large, length 20
    Page { pool: 0x469e7fb8e8f94fc7, par: 0, letter: Some(0), unbudgeted: false, lemmas: &[] },
    // large, length 21
    Page { pool: 0xb84f72abeb3daba8, par: 0, letter: Some(7), unbudgeted: false, lemmas: &[] },
    // large, length 22
    Page { pool: 0x975ec8ef95cdc5df, par: 0, letter: Some(0), unbudgeted: false, lemmas: &[] },
]
