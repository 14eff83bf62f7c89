# Stance words for debates about rules and policy: SimSwarm's lists (MIT licence), unchanged.
# An entry also matches its inflected forms.
opposed: [
  adaptable framework, adaptable frameworks, adaptive compliance, adaptive framework, adaptive frameworks,
  adaptive governance, adaptive solutions, against, balance transparency with, block, burden, chilling,
  competitive advantages, competitive disadvantage, competitive integrity, competitive risks, compliance cost,
  harmful, hinder, hindering, hinders, industry-led, industry-wide, litigation, mandate, oppose,
  overly prescriptive, overly rigid, overly strict, overreach, prescriptive, proprietary ai, proprietary algorithms,
  proprietary innovations, proprietary systems, proprietary technologies, protect proprietary,
  protecting proprietary, protection of proprietary, pushback, regulatory fragmentation, reject, resist,
  rigid mandate, safeguard proprietary, safeguarding proprietary, stifle, stifles, stifling, undue burden,
  undue compliance, unworkable
]
supports: [
  accountability, align with, approve, back the, clarity, endorse, enforce, ensure transparency, ethical governance,
  investor confidence, investor interests, investor protection, market integrity, oversight, regulatory clarity,
  robust, standardized, standardized disclosure, standardized frameworks, standardized guidance,
  standardized reporting, strengthen, support, systemic resilience, systemic stability, transparency, welcome
]
