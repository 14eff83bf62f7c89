# What a community is seen to do in an emergency, and what each act says of its resilience.
# The components, the first 31 type names and their weights are VibeSwitch's. The wording is model-written.
# A type needs an entry under both `types` and `weights`. Raise `version` when you add, remove or redefine one.
name: resilience
version: 1

components:
  lifesaving_behavior: Life-saving behaviour
  functional_continuity: Continuity of services
  information_communication: Information
  leadership: Leadership
  community_capital: Community resources
  belonging_solidarity: Belonging and solidarity
  wellbeing_atrisk: Wellbeing of those at risk
  narrative: The story people tell

types:
  compliance_enter_shelter: {definition: People go to a shelter or safe place when warned.}
  compliance_follow_instructions: {definition: People do what official safety instructions ask.}
  non_compliance_exit_early: {definition: People leave shelter before they are told that it is safe.}
  non_compliance_ignore_guidelines: {definition: People disregard a safety instruction that they have been given.}
  risk_exposure_behavior: {definition: Someone puts themselves in harm's way without need.}
  panic_behavior: {definition: "People flee, crush or hoard in a loss of self-control."}
  unsafe_gathering: {definition: A crowd forms where or when it is dangerous to.}
  solidarity_help_others: {definition: Someone gives direct help to another person in need.}
  community_volunteering: {definition: People give unpaid time to an organised effort.}
  social_isolation: {definition: Someone is left without contact or help.}
  conflict_or_tension: {definition: Residents or groups quarrel with or turn on each other.}
  leadership_visible_presence: {definition: A leader is seen on the spot among those affected.}
  leadership_clear_guidance: {definition: A leader tells people specifically what to do.}
  leadership_absence: {definition: Those in charge cannot be reached or fail to act.}
  coordination_failure: {definition: "Bodies that should work together clash, overlap or leave a gap."}
  information_clarity: {definition: People get accurate word in time and understand it.}
  information_confusion: {definition: "Messages are missing, late or at odds with each other."}
  rumor_spread: {definition: A false or unchecked claim is passed around.}
  active_information_seeking: {definition: People go looking for reliable guidance.}
  service_continuity: {definition: An essential service keeps running or is restored.}
  service_disruption: {definition: An essential service stops or is cut back.}
  routine_maintenance: {definition: "People keep up work, school or other daily habits."}
  system_overload: {definition: A service faces more demand than it can meet.}
  fear_expression: {definition: An identified person says that they are afraid.}
  calm_confidence: {definition: An identified person says that they feel able to cope.}
  resilience_narrative_positive: {definition: Someone describes the community as one that will come through.}
  resilience_narrative_negative: {definition: Someone describes the community as beaten or abandoned.}
  resource_mobilization: {definition: "Money, supplies or equipment are raised or brought in."}
  resource_shortage: {definition: Something that people need has run short.}
  self_organization: {definition: Residents set up a response of their own without being told to.}
  dependency_on_external_aid: {definition: A basic need can be met only from outside.}
  mutual_aid: {definition: Neighbours share or exchange help among themselves.}
  leadership_message: {definition: A leader makes a public statement on the situation.}
  survey_stat: {definition: A figure is reported from a named survey.}

# A positive weight strengthens its component. A weight of 0 keeps a type in the evidence trail and out of the scores.
weights:
  compliance_enter_shelter: {lifesaving_behavior: 1.0}
  compliance_follow_instructions: {lifesaving_behavior: 0.9}
  non_compliance_exit_early: {lifesaving_behavior: -1.2}
  non_compliance_ignore_guidelines: {lifesaving_behavior: -1.0}
  risk_exposure_behavior: {lifesaving_behavior: -1.0}
  panic_behavior: {lifesaving_behavior: -0.7, wellbeing_atrisk: -0.8}
  unsafe_gathering: {lifesaving_behavior: -0.9}
  solidarity_help_others: {belonging_solidarity: 1.0, wellbeing_atrisk: 0.7, community_capital: 0.6}
  community_volunteering: {community_capital: 1.0, belonging_solidarity: 0.7, wellbeing_atrisk: 0.5}
  social_isolation: {belonging_solidarity: -1.0, wellbeing_atrisk: -0.8}
  conflict_or_tension: {belonging_solidarity: -1.1, wellbeing_atrisk: -0.4}
  leadership_visible_presence: {leadership: 1.0}
  leadership_clear_guidance: {leadership: 1.1, information_communication: 0.4}
  leadership_absence: {leadership: -1.3, lifesaving_behavior: -0.4}
  coordination_failure: {leadership: -1.0, community_capital: -0.6, functional_continuity: -0.5}
  information_clarity: {information_communication: 1.0, lifesaving_behavior: 0.4}
  information_confusion: {information_communication: -1.0, leadership: -0.4, lifesaving_behavior: -0.3}
  rumor_spread: {information_communication: -1.2, narrative: -0.5}
  active_information_seeking: {information_communication: 0.7}
  service_continuity: {functional_continuity: 1.0}
  service_disruption: {functional_continuity: -1.5, wellbeing_atrisk: -0.4}
  routine_maintenance: {functional_continuity: 0.9}
  system_overload: {functional_continuity: -1.0, wellbeing_atrisk: -0.6}
  fear_expression: {wellbeing_atrisk: -0.7}
  calm_confidence: {narrative: 0.9, wellbeing_atrisk: 0.5}
  resilience_narrative_positive: {narrative: 1.0}
  resilience_narrative_negative: {narrative: -1.0}
  resource_mobilization: {community_capital: 1.0, wellbeing_atrisk: 0.6}
  resource_shortage: {community_capital: -1.0, wellbeing_atrisk: -0.8, functional_continuity: -0.5}
  self_organization: {community_capital: 0.9, belonging_solidarity: 0.6}
  dependency_on_external_aid: {community_capital: -0.5, functional_continuity: -0.3}
  mutual_aid: {belonging_solidarity: 1.0, wellbeing_atrisk: 0.7, community_capital: 0.6}
  leadership_message: {leadership: 1.1, information_communication: 0.4}
  survey_stat: 0
