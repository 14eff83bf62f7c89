# Well-known places, with _ for a space. Countries, states and large cities are from GeoNames (geonames.org, CC BY 4.0).
>-
  aberdeen abidjan abuja accra adana aden afghanistan africa agra akron alabama aland_islands alaska albania albuquerque
  aleppo algeria algiers almaty alps amarillo america american_samoa amman amritsar amsterdam anaheim andes andorra
  angola anguilla ankara anshan antananarivo antarctica antofagasta antwerp arabia arctic arequipa argentina arizona
  arkansas arlington armenia aruba asia asmara astana astoria astrakhan asunción athens atlanta atlantic auckland austin
  australia austria azerbaijan baghdad bahamas bahrain bakersfield baku baltimore bamako bandung bangkok bangladesh
  bangui banjarmasin baotou barbados barcelona barnaul barquisimeto barranquilla batman baton_rouge bavaria beijing
  beirut belarus belfast belgium belgrade belize bengal benghazi benin berlin bermuda bhopal bhutan birmingham bishkek
  bissau blantyre bloemfontein bogotá bohemia boise bolivia bombay boston botswana bournemouth bouvet_island brampton
  bratislava brazil brazzaville bremen brighton brisbane bristol britain british_virgin_islands broadway bronx brooklyn
  brownsville brunei brussels bucharest budapest bujumbura bulawayo bulgaria burkina_faso burlington burma bursa burundi
  cabo_verde cairo calcutta calgary cali california callao caloocan cambodia cameroon campinas canada canberra
  cape_coral caracas cardiff caribbean casablanca cayman_islands central_african_republic ceylon chad chandigarh
  chandler changchun changsha chattanooga chelyabinsk chengdu chennai chesapeake chiba chicago chihuahua chile china
  chisinau chongqing christchurch christmas_island chula_vista cincinnati clarksville cleveland cochabamba cocos_islands
  coimbatore colombia colombo colorado colorado_springs comoros conakry connecticut constantine constantinople
  cook_islands copenhagen cornwall corpus_christi costa_rica cotonou coventry croatia cuba curacao curitiba cyprus
  czechia dakar dalian dallas damascus danube davao deer_valley delaware delhi denmark denver derby des_moines detroit
  devonshire dhaka djibouti dodoma dominica dominican_republic donetsk dortmund douala dresden dubai dublin duisburg
  durban durham dushanbe düsseldorf east_chattanooga east_flatbush east_new_york ecuador edinburgh edmonton egypt
  el_paso el_salvador elk_grove england equatorial_guinea eritrea essen essex estonia eswatini ethiopia europe
  faisalabad falkland_islands faroe_islands fayetteville fiji finland florence florida fort_collins fort_lauderdale
  fort_wayne fort_worth fortaleza france freetown fremont french_guiana french_polynesia french_southern_territories
  fresno frisco fukuoka fukuyama fushun fuzhou gabon gambia ganges garden_grove gaza gaziantep geneva genoa georgia
  germany ghana gibraltar giza glasgow glendale gloucester grand_prairie grand_rapids great_britain greece greenland
  greensboro grenada guadalajara guadeloupe guam guangzhou guatemala guayaquil guernsey guinea guiyang gujranwala guyana
  gwalior haiphong haiti halifax hamburg hamilton hangzhou hanoi harare harbin harlem havana hawaii helsinki henderson
  hermosillo hialeah himalayas hiroshima hobart hohhot holland hollywood honduras hong_kong honolulu houston hudson
  hungary huntington_beach huntsville hyderabad ibadan iceland idaho illinois imus india indiana indianapolis indonesia
  indore iowa iran iraq ireland irkutsk isfahan islamabad israel istanbul italy ivory_coast izhevsk jacksonville jaipur
  jakarta jamaica japan jayapura jersey jersey_city jerusalem jilin jinan johannesburg jordan kabul kagoshima kaifeng
  kampala kano kanpur kansas kansas_city kaohsiung karachi kawasaki kazakhstan kazan kemerovo kennedy kentucky kenya
  khabarovsk khartoum khulna kigali kingston kinshasa kiribati kirov kisangani kitakyushu kitchener klondike knoxville
  kobe kosovo kowloon krasnodar krasnoyarsk kunming kuwait kyoto kyrgyzstan köln lagos lahore lakewood lancaster lanzhou
  laos laredo las_vegas latvia laval lebanon leeds leicester leipzig lesotho lexington liberia libreville libya
  liechtenstein lilongwe lima lisbon lithuania little_rock liverpool london long_beach los_angeles louisiana louisville
  luanda lubbock lubumbashi lucknow ludhiana lusaka luxembourg lyon macao madagascar madras madrid madurai magnitogorsk
  maine malacca malawi malaysia maldives mali malta managua manaus manchester mandalay manhattan manila mansfield maputo
  maracaibo markham marrakesh mars marshall_islands martinique maryland mashhad massachusetts mauritania mauritius
  mayotte mckinney medan mediterranean melbourne memphis mesa mexicali mexico miami michigan micronesia milwaukee
  minneapolis minnesota minsk mississauga mississippi missouri mogadishu moldova mombasa monaco mongolia monrovia
  montana montenegro monterrey montevideo montgomery montserrat moreno_valley morocco moscow mosul mozambique multan
  mumbai munich murfreesboro muscat myanmar nagasaki nagoya nagpur nairobi namibia nanchang nanjing naples nashville
  nauru nebraska nepal netherlands_antilles nevada new_caledonia new_england new_hampshire new_jersey new_mexico
  new_orleans new_south_memphis new_york new_york_city new_zealand newark newcastle newport newport_news niamey
  nicaragua niger nigeria nile niue norfolk norfolk_island normandy north_america north_carolina north_dakota
  north_korea north_las_vegas north_macedonia northampton northern_mariana_islands norway nottingham nouakchott
  novokuznetsk novosibirsk nuremberg oakland oceania ohio oklahoma oklahoma_city omaha oman omdurman omsk ontario oran
  oregon osaka oshawa oslo ottawa ouagadougou overland_park oxford oxnard pacific pakistan palau palembang palermo
  palestinian_territory palmdale panama papua_new_guinea paraguay paris pasadena patna peking pembroke_pines
  pennsylvania peoria perm persia perth peru peshawar philadelphia philippines pitcairn pittsburgh plymouth poland
  pomona pontianak poole port_saint_lucie portland portsmouth portugal prague pretoria prussia puebla puerto_rico punjab
  pyongyang qatar qingdao qiqihar qom quito rabat rancho_cucamonga rawalpindi recife reno reunion rhine rhode_island
  richmond riga rio_grande riverside riyadh rochester rockies romania rome rotterdam russia rwanda sacramento sahara
  saint_barthelemy saint_helena saint_lucia saint_martin saint_paul sakai salem salinas salt_lake_city samara samarkand
  samoa san_antonio san_bernardino san_diego san_francisco san_jose san_marino santa_ana santa_clarita santa_fe
  santa_rosa sapporo sarajevo saratov saskatoon saudi_arabia scotland scottsdale seattle semarang sendai senegal seoul
  serbia serra sevastopol seychelles shanghai sheffield shenyang shijiazhuang shiraz shreveport siam siberia sicily
  sierra_leone sierras singapore sint_maarten sioux_falls skopje slovakia slovenia solomon_islands somalia south_africa
  south_america south_boston south_carolina south_dakota south_korea south_sudan southampton soweto spain spokane
  spring_valley springfield sri_lanka srinagar st_louis st_petersburg staten_island stockholm stockton stuttgart sudan
  suez sunnyvale sunrise_manor surabaya surat suriname surrey sussex sutton suzhou swansea sweden switzerland sydney
  syria tabriz tacoma taichung taipei taiwan taiyuan tajikistan tallahassee tampa tangshan tanzania tashkent tbilisi
  tegucigalpa tehran tempe tempe_junction tennessee texas thailand thames the_bronx the_netherlands tianjin tijuana
  timor_leste tirana togo tokelau tokyo toledo tolyatti tomsk tonga toronto toulouse toyota tripoli trujillo tucson
  tulsa tunis tunisia turin turkey turkmenistan tuvalu ufa uganda ukraine ulyanovsk united_arab_emirates united_kingdom
  united_states upper_west_side uruguay us_virgin_islands utah uzbekistan valenzuela vancouver vanuatu varanasi vatican
  vaughan venezuela venice veracruz vermont vienna vientiane vietnam vijayawada vilnius virginia virginia_beach
  visakhapatnam vladivostok volgograd voronezh wales warsaw washington washington_heights west_raleigh west_virginia
  western_sahara wichita windsor winnipeg wisconsin wollongong worcester wuhan wyoming xuzhou yangon yaroslavl
  yekaterinburg yemen yerevan yokohama yonkers york yorkshire yukon zagreb zambia zanzibar zhengzhou zibo zimbabwe
  zürich
