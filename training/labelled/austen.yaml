# Model-labelled speeches, by type and grade. Each is named by a digest of its letters, and read from the volume.
author: Jane Austen
volume: novel/pride-and-prejudice.txt
speeches:
  accusation 1: >-
    e3e35f32 4704c00f
  advice 1: >-
    63c9a57b 4bba9a6b 412f635a 0e122784 07598e3a 77ec9b37 b81dc064 532a43b7 9517cdc5 eab484fb f4cf3071 082011f2
  advice 2: >-
    88be487b 9a1b22a7 2c3e0c79
  confession 1: >-
    785ac542 b89278f5 51ced0a6 2eae4c03 3d4eb99a 5e6274fb b1af595d ca0ff5f3 3afce3c2
  confession 2: >-
    9ea3cb78
  courtship 1: >-
    5c2a8554
  courtship 2: >-
    f31a5604 3423a292
  dismissal 1: >-
    96f7fd3a
  dismissal 2: >-
    7d87ef6f
  gossip 1: >-
    97ae5c7f 2bd3eab4 1ed62885 d9b59d41 6dcad345 cd90ace2 ae73ecb2 2d71dc3e 6d2629d3
  gossip 2: >-
    7832722f 75282b29 cd4f85d3
  grievance 1: >-
    89c0be33 0cec5db2
  help_offer 1: >-
    d4ac40c1 14a9ae40 35b73b58 dbaaf39a
  help_offer 2: >-
    fc6379c4 622f3236 fb19b9a7
  insult 1: >-
    57e7e47e ff09f40a a285c97c
  insult 2: >-
    00991acd 54e9b9ae
  interrogation 1: >-
    d1efcc22 ea1130cc 0bbc1a74 e6353314 59cb1ef8 6587272b 22c5dfc9 76852c68 830c6d00 117213fe 60aa43cb 0dd8f115
    c8691eef d75fc403 4a0498cd e6a9beb8 051c6583 8c9d5ea8 8b757875 aa5bca93 fb375496 749e1fc8 5d7b3798 9a2b1e24
    4b4e25ff
  interrogation 2: >-
    8e37ae27 460fb10f
  invitation 1: >-
    7bb47e48 47227216 76facd40 503a0854 1943cb1a 9407c64e
  invitation 2: >-
    29f61f3f 2fec3465 8db817a3 d79bee63 46be755d a68d4ca3
  none 0: >-
    bd7377ed 4c0d3af9 7cfc167e f064e4cc c8d957ff 2d4854f1 a3374b1a c92e346d bb8f2727 82530f0c 13078fde a18e2490
    a7305f3f 5599d2db 9c64fb10 5fd5cb8e 867ae270 6d3112d5 5fa066f8 4625fbf0 bcdbe7be 2fb629f2 98be79bd 2496e3bf
    bf1d1d5e 7ca25efc b8080ba6 9ee4156e 352c8e19 5344aa9d e8251278 2b1a6b83 9008d95f 7c0414ed 8b9341ed fa3d81c8
    87872cbf 1f085599 c2159c39 3460131d c024b064 b497dcb5 462ad5f2 4f7defe4 48b328e1 da3b6e6f 959cad6e 62484a45
    11f30ef2 3efaccbd e548bfae edc7fafa 649ef95e a492fec9 c66d8cad f8adb508 cbeacc06 e0469263 01decbfc 7f10e2ee
    10eceebe e027ba02 40198b78 bf9c3978 95d1870b 4b5efb66 23090d67 8da2a75c 3216d465 8892498d 7c0b93c2 87854653
    3e223946 c08df4a6 fcaf1f8b c96f431d ae73b24f 5be6c120 35553932 ff0b87df 5c9fc6de b4f7e003 cc2ed88c 278bbb8d
    18fbbd69 0a7b8ff3 c0bb9fa2 56491799 77719ae8 d40b707f 3b506955 73c1e95b 89680d87 2eca3e9a cd127fab e4a18a5b
    6c106ef7 e97e4a30 58cb8cc2 7baa541f 1b5df9a3 be8caba0 f59e78bb 89bb00ab 531291ad 59fc4fa1 dc8fe214 076985c8
    dac1c53a 91cc00d2 1ddd7554 39ba6952 5d9d092a 72d3244d 4a185703 0ab43fa9 be6c38c9 09b016fe 4c6a2073 3876b57a
    f67c5ddb dfdc8bce a9aa2b3f ef3f1d5c 2e142a5f 7819567f e21ec7e6 006edd1c 499afd00 5cab041f a0288918 c714fdce
    33b0a2c6 0f49ad86 866ee598 5cf28a05 01a64a18 21540998 f91e9b87 4212c490 c11f0387 19dc9b77 c4f5b882 133d4764
    b51222ae c16896a8 41bea953 bc715e2d 15b9cc15 953523d3 c52a40ba 06c27e13 d84d5277 7d3d600c 5ee5523a 1273c2bd
    b8ee0bfb ea89aaa3 e858c641 36b478d1 c4c22f0f 28846d90 289868cf fcaf17df 83d8b416 16fc7870 a241f6e6 c5fdc4f6
    8f55411b e39b0c87 98d39378 eca9c075 5a5d7b65 e9aea0fe 8bb670b5 91cc0c55 3213090a 152ef6fe 0ba08894 9e25eb59
    e80230af 4c121c45 4251076c 31cd4b18 c6780a0f bcb6d669 22bb4ea9 52eee280 221e1f9e 8a8cf3e1 d7d6f43b 77195ebe
    f2a7472b 235a6731 011692e6 acf551c8 c208e3ee 8285bc5a 69863e32 efb28e0c 785e7e40 fdfb1f88 6bfaa42a 0c44dcf2
    e9fafa16 d74101cd 0d400de4 f5804fc3 0b0e8cb0 2ca9e73c ef42f9f1 08557314 48ae4750 0ce085e2 71511670 951740d2
    a328356a 421936a9 76ec88c2 f663b4a7 eb349c11 3f341abc 96c45d1e 87ed4e7a 55216133 bd433ab3 4d061867 d5e2afac
    777156c9 c0bd5783 c78321a4 29cc3940 9ed5d7f3 bc4dc2a0 2e65ee75 cb361591 9d7b5bfc bf527067 11095258 2e849629
    e27a35af 60d42438 b6f5b404 48c1f59d ef96fe13 915d0810 fef28e16 5ebef53e 43c3e0af e26fb741 22311861 53b820e6
    9baed8fb 6278612b a1d40744 243656fd ea80ec67 edfb2fa7 33a19ca7 c97eca35 2834ce29 60a5686b 64372b02 b06ddb77
    a2a27c06 74286027 97efda6e 4a51fc54 19dad1fa cd32424b c219a0db a879548a bdc48365 d66f63fe 804e1ee8 fa5be215
    60da4ab0 cd2d1f64 ceb8cd00 80940ef8 42b97597 d1ff5be0 42ab3248 8d4c5ef4 8b321ed9 eb0aae3c 5ca8ac6b 17330185
  order 1: >-
    84106613 8f48b337 58f38964 80b98354 4b11d037 67407a9f 511f19a7 09404199 6daa3338
  order 2: >-
    8c95770b 254d591f aad310fa
  parting 1: >-
    6e680d9c
  parting 2: >-
    155c0636 3e28889e
  plea 1: >-
    159af6d3 0c12f2b5 a6bbff95 9497d074 82a6d88a 4d50a4c7 48d3ad7f f354ab9c 837cd567
  plea 2: >-
    dd710a4a 9fc8f5ea
  praise 1: >-
    502e9418 2590bae5 fededcc1 5032ed17 7c4dfc9b 396a3999 28158ab0 6728797a bc706cba 25fd0dc5 bc84cf3b 5349729a
    ff324359 5463e200 05a8c9ed d307ab45
  praise 2: >-
    460f4728 2099f82f
  reply_accept 1: >-
    642f19f7 1af36405 5bc2624b 3b60391d c59219cf 837a70b3 7fd2aa74 88ec0cbc
  reply_evade 1: >-
    c7954a01 068fa293 f5956d77
  reply_evade 2: >-
    2d99f14f
  reply_refuse 1: >-
    25c859b0 91a654ff e4fa4914 8bb02e08 1c4bc17b 4ff99547 58a2431a bc16d375 dec5499c 4b38f4b8 6ae681cd f61b5dcd
    fd8f80ba a3f5b550 ecf77b3b
  reply_refuse 2: >-
    65a28155 443f9bf1 b87373b4
  reprimand 1: >-
    fe22480f 5cb3100c 298812a7 58773671 250478f0 d1faffc2 8f794b82 0f02c575 fae7451c d454dd31 ed98c4ba c98ecbd6
    ea559f1b 25aed614 471a1b20 742dc28b 1deb1d72 a22da47c d44f8101 7d2f07a9 0f15911a aa10f4a4
  reprimand 2: >-
    ff045739 41404c91 17b9b8de 154e1e49 e7807f60 68964e0c 28683c39 2eff700a 0324a6aa 63362a12
  threat 1: >-
    8c04b3ab ba820637 95858968
  threat 2: >-
    fee9ffbe
  warning 1: >-
    a83a45a9 67f3a4d4
