# Words for people, by gender: m, f, and n for either. Each list is words separated by spaces.

# Words that stand before a name.
titles:
  m: >-
    mr mister messrs master marse massa sir lord king prince duke earl count baron emperor squire monsieur herr senor
    señor signor don uncle unc' father brother papa pa pop daddy dad grandpa grandfather gran'pa granddad friar padre
    parson deacon bishop abbot rabbi imam sheikh sultan
  f: >-
    mrs miss ms missus missis mis' miz mistress madam madame mme mlle mademoiselle lady dame queen princess duchess
    countess baroness empress frau fraulein fräulein senora señora senorita señorita signora dona doña aunt auntie aunty
    mother sister mama mamma ma mom mum mammy grandma grandmother granny gran nana widow widder
  n: >-
    mx dr doctor doc professor prof reverend rev pastor canon judge justice sheriff marshal deputy constable
    officer inspector detective det agent superintendent commissioner chief captain capt cap cap'n colonel col general
    gen major maj lieutenant lieut lt sergeant sgt sarge corporal cpl private admiral commander commodore ensign skipper
    governor gov senator sen congressman mayor alderman councillor councilor president chancellor minister ambassador
    director secretary honorable honourable hon cousin nurse coach boss warden elder comrade chef policeman
# Those that go with a given name. After any other, a single name is a surname.
familiar_titles: >-
  sir king prince queen princess uncle unc' aunt auntie aunty cousin don dona doña marse master sister brother
# Words that join a name when capitalised, or a title in any case: "old man Ellison", "Little Bess".
epithets: old ole young little big poor

nouns:
  m: >-
    he him his himself man gentleman boy lad fellow chap guy husband son nephew waiter landlord salesman cowboy
    foreman barman host bridegroom youth monk priest
  f: >-
    she her hers herself woman girl lass maid maiden wife daughter niece waitress landlady saleswoman hostess actress
    bride nun witch ma'am

# A name after one of these says who is meant: "my partner, Ames".
relations: >-
  friend partner brother sister son daughter wife husband father mother uncle aunt cousin nephew niece neighbour
  neighbor colleague assistant clerk servant boss foreman lawyer man boy girl
