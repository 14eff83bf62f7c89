# Names for the cast, by the style that a trade asks for. Any that the corpus uses is passed over.
period:
  m: [Abner, Alden, Ansel, Barnaby, Caleb, Conrad, Cyrus, Edmund, Emmett, Ephraim, Felix, Gideon, Horace, Hugh, Jasper, Josiah, Leland, Linus, Lucius, Milo, Nathan, Orrin, Osgood, Perry, Rufus, Selwyn, Thaddeus, Virgil, Wendell, Wilbur]
  f: [Ada, Adelaide, Augusta, Beulah, Clemency, Cora, Delia, Dorcas, Edith, Effie, Etta, Flora, Harriet, Hester, Ida, Imogen, Josie, Lavinia, Lenore, Lottie, Mabel, Maud, Minerva, Nettie, Olive, Phoebe, Rhoda, Tabitha, Viola, Winifred]
  family: [Ackroyd, Applegate, Bascombe, Birdsall, Brandreth, Burdock, Calloway, Catchpole, Colley, Cragg, Dabney, Dunnock, Eckhart, Fenwick, Garrity, Gosling, Hackett, Harbin, Hobday, Ingram, Jessop, Kettering, Kimball, Larkin, Lathrop, Loomis, Maddern, Mabry, Nesbit, Oakes, Orcutt, Pardee, Pennock, Quayle, Rasmussen, Redfern, Rudd, Sayre, Scobie, Stroud, Tarbell, Tolliver, Treadway, Underhill, Varley, Wadlow, Whitlock, Winship, Yardley, Yeager]
modern:
  m: [Anders, Bashir, Callum, Dario, Emeka, Farid, Goran, Hiro, Idris, Joaquin, Kwame, Luka, Mateo, Nikhil, Oren, Pavel, Rafi, Tomas]
  f: [Anouk, Bea, Carmen, Dalia, Esme, Farah, Greta, Hana, Ines, Juno, Keiko, Leila, Mirela, Noor, Paloma, Renata, Sunita, Yara]
  family: [Abara, Bergstrom, Castellan, Dacosta, Eze, Ferreira, Galvan, Haddad, Iwata, Jansen, Kovac, Lindqvist, Mbeki, Navarre, Oyelaran, Petrakis, Quiroga, Rahimi, Sandoval, Takeda, Ulloa, Varga, Whitlock, Yilmaz]
tale:
  m: [Aldous, Bertram, Corvin, Dunstan, Eberhard, Florian, Godric, Hamo, Ivo, Jory, Lambert, Odo, Piers, Rainer, Tancred, Ulric, Wystan]
  f: [Adelheid, Berenice, Cressida, Edda, Gisela, Hawise, Isaut, Jocosa, Linnet, Maren, Odile, Petronel, Rosamund, Sabeth, Tamsin, Ursel, Wilmet]
  family: [Ashdown, Barleycorn, Cobb, Dunmere, Fallow, Goodbody, Hartshorn, Ironside, Larkspur, Marrow, Nettle, Oakapple, Pennywort, Quill, Rushlight, Sallow, Teasel, Umber, Wren, Yarrow]
