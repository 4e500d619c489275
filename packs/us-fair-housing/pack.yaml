format: 1
id: us-fair-housing
version: '2026.12'
title: Fair housing and advertising rules for US property listings
jurisdiction: US
nature: law
sources_checked: 2026-06-26
limitations:
  - The rules and their examples were written by a model. No lawyer has reviewed them, and they are not legal advice.
  - >-
    The rules cover federal law and the statutes of Arizona, California, Florida, New York, North Carolina and Texas.
    City and county ordinances, New York City's among them, protect more classes and are not covered.
  - >-
    The rules were written from unofficial copies, some of them excerpts and some old (the Fair Housing Act as of 2016,
    North Carolina's as of 2022). Each authority says which copy. Case law and agency guidance were not read, and
    earlier states of the law are not modelled.
  - >-
    Only the Fair Housing Act can be quoted, and not HUD's regulations, the credit rules or state law. Its text is the
    Code's release point 119-100, from a third party's mirror that was not compared with the publisher. The files state
    no date: 2026-06-26 is the day that others report for that release point. Penalties are as the Code prints them,
    without any adjustment for inflation.
  - >-
    Only words are screened, in English and in common Spanish forms. Photographs, symbols and the choice of audience
    can also discriminate. Wording that no rule foresees is not found, so a result that does not block is no clearance.
  - >-
    `senior_housing` and `shared_living` are taken on trust. The exemptions for religious organisations, private clubs
    and dormitories, and housing programmes reserved for a group, are not modelled.
  - >-
    The federal allowance for naming a sex in shared living space is not in the Act. It was read in guidance that was
    withdrawn in 1996. `shared_living` lifts those rules in every region, though of the statutes read only
    California's and New York's say so.
  - >-
    Each sentence is read alone, but for a short question and its answer. "55+ community. No children." blocks until
    `senior_housing` is given. Wording that claims an exemption in the same sentence is reported without blocking,
    unless the context denies the exemption. A notice that quotes or describes unlawful wording may be blocked.
works:
  - iri: /us/usc/t42
    designation: 42 U.S.C.
    short_title: 42 U.S.C.
    aliases: [Fair Housing Act]
    editions:
      - date: 2026-06-26
        language: en
        url: https://uscode.house.gov/browse/prelim@title42/chapter45
        # The publisher serves XML only for the whole title. This mirror cuts it into sections.
        manual_download: true
        sources:
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3601.xml
            sha256: 30abae48e96c53e1a0c5beca985b581acb239a29e052ce85a81cff17fd4b08b4
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3602.xml
            sha256: 111de2b6056c5af25d881dea913ed500f765fa40724413396d2c9ce2d84b8d83
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3603.xml
            sha256: 96467b89bad55fbea5c202534a858a998be3607c5d8305b3ec0fc4d34b4b4839
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3604.xml
            sha256: 4d5eaa90edb067999635831892a5d2bfe810c373761a025470296e2aae2ab697
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3605.xml
            sha256: e9304b95525789c2f3dd0a740a44fa0c19d57b445563fc63f0c8b227f81acaf8
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3606.xml
            sha256: 6eb1fd18706d0a6370bf5031d9f3cb64afebda2378c415e6915aef8a4fc1d2ae
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3607.xml
            sha256: 1b561852e9c346fcfec1dba34c77c8da4f0f62b45dce580d337d7ff00d19f0a2
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3608.xml
            sha256: dd109c6f545c1f3449e20fb6de3a2ab43c1d5d19fd42fa65d807b0df6237398e
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3608a.xml
            sha256: 4b36952847f431f09ee3c73a8b267b541f2ec754fd0b0c0c5490ad133c3a2809
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3609.xml
            sha256: 500b7fca03b0eaec2bfcf6528a824a365516b015e6e3ef62bc845a605eafba32
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3610.xml
            sha256: 2189aae84e6dff3319164417df8144ef7256bacc8a52499fd454fcc2c9b93088
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3611.xml
            sha256: 8540e57ab4d20286f7d5065192490ee50eb8127f370a6f4277882472770a5533
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3612.xml
            sha256: 2a4eac9eb8c61161a3951351ac0238e1cc404955b3313b9325bd778d8cc366e7
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3613.xml
            sha256: caa1d347c248d96803edf1827e4febc07ba42cc778a0acd34bdc6f63fc142c5d
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3614.xml
            sha256: 91910e8a35a98c6d8c09c30f591535164465a83c76eac33c65e4feba91db5efc
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3614-1.xml
            sha256: e90396b2109d31ab349409c3436cc275168b98b4903842713f4d4a0a7eb17704
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3614a.xml
            sha256: 0a2c67ce132453db7294e441c07782832b0a1c836937e5113e64690f1aee25fa
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3615.xml
            sha256: ac3888995ff37ec57650d0a31ea13c233a235e1205cd7e73c2496cb1acc0782c
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3616.xml
            sha256: e88352284e4eab17d030bb996bca0ddb6ec8d074bc981d5d720332859aa4a848
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3616a.xml
            sha256: 30a95c53972e1bf3195ca1612af87b927ab16d52c6c273adb9cc75ff24b5f1c4
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3617.xml
            sha256: cdc2bf72b00b8d6d61ff37bbfae3d3a948e776f13bb560475299285e70c189af
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3618.xml
            sha256: 9c0ed3d943fcf2fcf848462f30609a203f2720714f5fd4be4b8207d5967f21be
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3619.xml
            sha256: 7f771fb15fea6824a474abc0185b36d5e17dd60ba59c4dda1f3e359b1467805b
          - source: https://github.com/TheJoshuaEvans/united-states-code/blob/1ae3955aab7b5fdeb305f3247bbeb31f7122487a/usc/42/3631.xml
            sha256: 38325b7d17a3c23cba73f82b569754ebd6622e050ea87e625cc9db6a300c976c
