format: 1
scope: [subpart_C, subpart_D]
not_modelled:
  - units: [sec_164.306__para_c, sec_164.306__para_d__para_1, sec_164.306__para_d__para_2]
    reason: it says how standards and specifications bind, and each of those has its own norm, marked as a standard, required or addressable
  - units: [sec_164.314__para_a__para_2__para_ii]
    reason: whether another arrangement meets § 164.504(e)(3), and so replaces a contract, is not decided
  - units: [sec_164.318]
    reason: the first compliance dates, in 2005 and 2006, are before the days that the pack answers for
  - units: [sec_164.400]
    reason: a breach that occurred before 2009-09-23 is outside subpart D, and the rules do not ask when one occurred
  - units: [sec_164.404__para_a__para_2, sec_164.410__para_a__para_2]
    reason: when a breach was, or should have been, discovered is the user's statement, given as aware_at
