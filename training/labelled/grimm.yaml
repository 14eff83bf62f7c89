# Model-labelled speeches, by type and grade. Each is named by a digest of its letters, and read from the volume.
author: The Brothers Grimm
volume: grimm/fairy-tales.txt
speeches:
  accusation 2: >-
    ca3027a3
  advice 1: >-
    7ccbc259 31836df4 01710120 0ed18278 1a1e55cf 67238511
  advice 2: >-
    fcb86496
  bargain 1: >-
    364480a1 2fdf9614 34bb4f1e 1b64ae3a
  bargain 2: >-
    6605ca7d b70d81a6 2065f32b d94b92f9 1d707231
  challenge 1: >-
    95b0ad5d ec4c561f
  challenge 2: >-
    7c6656bf f9af4b25
  courtship 2: >-
    78a6eb96
  debt_demand 1: >-
    1ce9e0ff
  debt_demand 2: >-
    6793e053
  grievance 1: >-
    1821e9cb 40351b62 5e674384 690264c3
  grievance 2: >-
    55b4ff8c
  help_offer 1: >-
    a27715f3 c1d8cc11 ff6d2474 0b60dd25 3661e3d6 17be7aae
  insult 1: >-
    5521aa2f 8dad0d5d 38511357 8a2c256c 4e9469f0 392b2ce0 7f56f26b
  interrogation 1: >-
    0b8e620c b6424745 5e701315 4542ccdc 76adc2f9 a3376abe a989ce3e 0a595da7 d02f99f4
  invitation 1: >-
    99c06f8e e0813f64
  invitation 2: >-
    9bd23635 549ce101 3d2c3b2b 33d5d15f e77c8419
  job_offer 1: >-
    9266ce67
  job_request 2: >-
    b4073e93 3f4c0c16
  none 0: >-
    0bdb643d 42a3fdc2 9cf1250d 69625b6b e5983872 0cfb22b1 e7b53a76 f04f8c2e 0d2f449e c6ceace9 7af74cd7 8eb6e6e5
    cacb598b 4be8ffb0 dc513a06 9b53f9c4 e94c9125 db9bfb12 5edfdcc2 2594c6c1 670abdb7 37fafec1 a09b669e 68178b11
    2a066310 7fe3af82 866a587a 2c84e468 df68de03 009b1ada 7be525eb 5457a4b5 8ed97a47 717a87c9 03f3f994 9ec03a2e
    0c6ed308 d1d26686 cd42a48c a63171bf b06279bb 57d8abf0 c18fc409 f07a2329 a650b436 a4ef72a6 0f59bfa0 cc8de2fc
    4513da90 983edb39 260e6f55 317dbd56 fd522cd6 710d799e 274a3b8d 5b45a1ce 1ddf54af 92b638e9 7cbdc786 e7110a59
    46310ed4 889301a3 7b2d3c97 9513e6de 7501fd71 d91e47e1 078af251 853d6b1b f2339d5a 5a8bcb96 2b279a57 2325d707
    cc4b1a05 f558a2df fda2a604 658a23d2 6b377a02 d89842f3 255daef2 ff101600 5e255005 b0bf364f 098f0ebf d855c56e
    3e5c3c7a
  order 1: >-
    e263a872 0874ff54 7d9f3188 69ab83f3 2d724186 1e665b63 9202efa7 acc97ef8 e1af4b25 141323c4 4f8616a1 5a7c5c4c
    f04e2639 2edd756a 64dd0ca6 8f889af0 1c0eb949 84bd5f33 9e6ae5fd 080bf8ac a1eb8010 49e84243 cd05176f 3e35f58c
    806cfc51 6bb7be04
  order 2: >-
    ea4ecd1e 99664081 d70e7e15 1efe06e7 101e35c1
  plea 1: >-
    b8e157e3 f0ad296c c306f8ca c5aaf913 62279c48 4eeeffee
  plea 2: >-
    64b7b9b3 02ec197b a5ac8c69 233145a0 6816123f
  praise 1: >-
    b91d3093 4dbcea1f
  praise 2: >-
    357dccfa
  reply_accept 1: >-
    a7e55a98 75b4661e 58f22ff7
  reply_accept 2: >-
    44fe2f4f
  reply_evade 1: >-
    5ee5dadb 25f821e0
  reply_evade 2: >-
    0b8835b4
  reply_refuse 1: >-
    763c4fae a898a390 1c5f9bb1 746bc6a5 7dbcdf48 23c08126 d794442b
  reply_refuse 2: >-
    c7e0d0ae a9459e62
  reprimand 1: >-
    d89ea426 881436b1
  reprimand 2: >-
    3e439c31
  scheme 1: >-
    cb5e4a6e b287bca2 d2de5179 2bde58e8
  scheme 2: >-
    e8dbb89b b0128476 8c54553e
  secrecy 2: >-
    a89915de
  threat 1: >-
    6a5c03ce 9228490f 1a8e142a 3a014609 6b0d9a7a df58b2c6
  threat 2: >-
    6721f89c 45679ee4 888d7780 6b08e0df 441cb494
  warning 1: >-
    744ef1e3 51101305 f321dff7
