# Predicates that house rules may know by an earlier name. The arguments and the meaning are the same.
renamed:
  ambush: barbarian_arrives
  asks_state: asks_city_state
  at_oxford: oxford_replaces
  barters: exchanges_resource
  base: attack_start
  betrays: returns_card
  borrowed: as_if_in_slot_one
  bribes: may_end_on_barbarian
  brussels: brussels_holder
  bypass: needs_no_way
  carried: tokens_carried_over
  chained: chained_token
  colossus_left: more_steps
  combined: reinforces_and_attacks
  costs_effort: uses_up_slot
  crowds: neighbouring_city
  drives: moves_caravan
  effort: slot_used
  envoy: visits_embassy_giver
  erects: builds_wonder
  explores: counts_for_coast
  fans: caravan_reaches
  fans_on: caravan_passes
  fixed: known_term
  foe: defender_on_target
  founds: builds_city
  free_state: free_city_state
  frees: liberates_city_state
  french: catherine_places
  french_tokens: more_tokens
  fresh: captured_start
  further: plays_second_card
  gardens: hanging_gardens_token
  garrison_covers: city_state_tokens_cover
  grounded: heeds_obstacles
  heads: barbarian_heads
  henge: stonehenge_owner_places
  herding: builds_on_caravan
  home: wonder_site
  homeless: wonder_to_place
  hoped: possible_way
  housed: wonder_placed
  japanese: hojo_looks_at
  jungle: needs_no_city
  lags: lacks_agenda
  launches: leaves_card
  lays: places_token
  lends: grants_slot_one_play
  lent: counts_as_own_token
  lighthouse: lighthouse_owner_builds
  lit: counts_as_near
  mayan: chichen_itza_owner_places
  misfit: not_accepted_for
  my: own_number
  national: nationalism_builds
  new_envoy: takes_embassy
  ordinary: ordinary_token
  outpost: extra_token
  outpost_open: extra_token_allowed
  overruns: captures_token
  oxford: may_change_type
  plunders: beats_capital
  port: start_city
  received: embassy_pays
  refuge: takes_captured_wonder
  relief: difficulty_reduction
  relieved: reduced_by
  reusable: kept_token_ready
  roman: needs_no_maturity
  sails: may_end_on_water
  seizes: captures_city
  settlers: builds_by_caravan
  shifts: moves_token
  sole: only_wonder_to_place
  spoils: reward_rule
  stadium: estadio_allows
  stands_in: token_for_city
  steppe: tomyris_fights_on
  stranded: no_start_for_city
  suburb: placed_by_new_city
  sumerian: gilgamesh_fights
  sways: mass_media_target
  taps: spends_kept_token
  thrown: dice_rolled
  times: bonus_times
  town: counts_as_city_of
  treasure: capital_wonder
  tribute: potala_takes
  trodden: entered
  twins: card_ambiguous
  uncharted: unknown_space
  unfit: terrain_fault
  unlimited: unlimited_range
  visits_state: visits_city_state
  wades: barbarian_crosses
  walled: closed_to_barbarians
  weakens: unreinforces
  wields: brings_to_combat
derived:
  disputed_cost: "disputed_cost(Wonder) :- world_wonder(Wonder, _, 0)."
# Every predicate of the first release. A house rule may use any other name for a predicate of its own.
released: >-
  ability/3 accepts/2 action/1 adds/1 agenda/4 aims_at_token/2 all_unclaimed/0 allowance/1 allowance_used/0 ambush/1
  applies/2 approached/1 around/2 around_city/1 arrives/1 asks_rival/2 asks_state/1 at_edge/2 at_no_set_time/1
  at_oxford/3 at_turn_start/1 attack_face/2 attacked/3 attacks/3 attempt/1 available/3 awaits/1 barbarian/2
  barbarian_figures/1 bars_token/1 barters/3 base/1 beats/3 because/2 beside/1 betrays/3 better_slot/1 bill/3
  blocker/2 bonus/4 boosts/1 borrowed/0 box/3 breach/1 bribes/1 broken/2 brussels/1 builds/1 by_milestone/1
  by_own_city/1 by_wonder/1 bypass/1 came_from/3 candidate/2 caravan_change/3 caravan_range/1 caravans/3 card/2
  card_range/1 card_rule/2 cards_known/0 carried/3 carried_off/1 case/1 cell/3 chained/1 changes_hands/1 cheapest/2
  choice/3 chooses_loss/1 choosing/1 city/2 city_state/2 city_state_copies/1 city_state_defence/1 city_state_type/2
  clears/1 closing/0 collects/2 colossus_left/1 colossus_steps/1 combat/1 combined/1 comes_to/2 completed/2
  completes/2 confirms/2 conquered/2 conquers/2 considered/1 content/2 contested/1 cost/2 cost_stated/2 costs_effort/1
  could_spend/1 count/2 counts/2 covers/3 crosses_water/0 crowds/2 cut_off/0 debt_change/2 deed/2 defeated/1 defect/2
  defence_face/2 defence_rule/2 defends/2 defends_as/2 depends/3 dial/3 dial_end/1 dial_known/1 dial_restart/1
  dial_steps/2 dial_stop/2 die_face/1 difficulty/3 diplomacy/3 direction/3 discards/2 discount/4 disputed_cost/1
  disputed_row/1 does/1 does_both/0 doubtful/2 drawn_row/2 draws/2 draws_on/2 drives/2 drops/1 earned/1 earns/3
  economy_first/0 effort/1 ends_at_home/1 enters/2 envoy/2 erects/2 event/1 event_dial/1 event_section/2 exchanges/3
  exhausted/1 explores/1 failed/1 fans/4 fans_on/4 fault/1 fights/3 filled/2 finisher/3 fit_rank/3 fits/2 fixed/3
  flown/1 focus_card/3 focus_type/1 foe/2 forfeits/2 founds/1 free_city/1 free_slot/1 free_space/1 free_state/2
  frees/2 french/1 french_tokens/1 fresh/1 friendly/1 from_card/2 from_slot/2 further/2 gap/3 gardens/1
  garrison_covers/0 gives_up/2 goes_on/1 granted/1 ground/2 grounded/0 halt/0 has/2 has_type/2 heads/3 helps/2 henge/1
  herding/1 hinges_on/1 holding/2 home/2 home_unknown/0 homeless/2 hoped/2 housed/2 impossible/2 in_combat/0 in_play/2
  in_reach/1 in_the_way/1 in_use/4 in_view/1 japanese/1 jungle/1 kept_out/3 known_hex/1 lacking/3 lags/2 launches/0
  lays/1 lead/2 leader/2 leaves/3 lends/1 lent/3 lettered/1 lifted/3 lighthouse/1 limit/2 limit_unsettled/0 list_key/2
  listed/3 listing/1 lit/1 longest_detour/1 looks_to/4 loses/3 loss/2 lost/0 lost_track/1 lowered/4 map_complete/0
  margin/2 matching/1 mature/2 maturity_asked/1 may_be_up/1 may_share/2 mayan/1 maybe_mature/1 meant/1 meets/3
  meets_edge/2 milestone/2 misfit/2 misplaced/0 missing/3 most_players/1 move_kind/3 mover/1 moves_to/2 my/3 named/2
  national/0 natural/2 natural_held/2 natural_on/3 natural_pay/3 natural_resource/2 natural_used/3 near_battle/3
  nearest/1 needs_card/2 neighbour/3 new_card/3 new_envoy/2 new_slot/2 next_section/1 no_defence_die/0 number/4
  obstacle/3 obtains/3 occupied_state/1 offered/2 offers/2 old_card/1 on_card/1 on_offer/1 on_own_token/1
  on_resource/1 on_route/2 on_shore/2 open/2 open_ring/1 opening/1 opposite/2 optional/1 ordinary/1 origin/2
  other_type/2 out_of_range/1 outdone/2 outpost/1 outpost_open/1 overdraws/1 overflow/3 override/4 overruns/1
  overshoots/0 overspends/1 owed/3 owing/3 own_range/1 owner/2 oxford/0 pair/3 passes/4 passes_through/1 payment/3
  petra_meets/2 picks/2 piece/3 pieces/2 places/1 places_trade/2 plain_difficulty/3 play_of/2 player_card/1 plays/2
  plunders/1 port/1 position/3 presumes_loss/0 presumes_win/0 price/3 priced/1 printed/3 production/2 pursues/4 puts/2
  raided/3 raised/2 range/2 reached/3 reading/1 received/1 refuge/1 refused/1 refuses/2 reinforces/1 relief/1
  relieved/1 removes/1 repair/2 replaces/3 reports/2 repulsed/2 resets/1 resolving/2 resource/2 resource_copies/1
  resource_production/1 resource_type/1 restates/1 resting/1 rests_on/1 returns/2 reusable/1 revenue/2 rewards/1
  ring/3 risky/1 rival/2 rival_player/1 rival_token/2 rolled/2 roman/1 route_length/1 row_card/2 row_slot/1 row_with/3
  sails/0 scores/4 seat/2 seizes/1 serves_as/2 sets/1 settled/3 settlement/1 settlers/1 settles/2 shifts/2
  shore_asked/1 shore_matters/1 shown_term/4 shows/1 side/2 single_source/1 site/1 skips/0 slot/3 slot_needed/1
  slot_range/1 sole/1 source_slot/3 spawn_point/2 spendable/1 spends/1 spent/1 spent_start/1 spoils/2 spot/3 stacked/1
  stadium/1 stands_in/1 starting_row/6 state_pays/3 state_token/2 stated/4 stated_bonus/3 steep/1 stem/2 steppe/3
  steps_aside/3 steps_short/1 stock/3 stock_change/3 stops/1 straight/2 stranded/1 strength/2 struck/1 stuck/1
  suburb/1 sumerian/1 supports/1 surveyed/1 swapped/2 swaps/3 sways/1 takes_piece/1 takes_slot/3 takes_turn/0 taps/1
  target/1 tech/2 term/4 terrain/2 terrain_difficulty/2 terrain_rule/1 their_token/2 this_card/2 this_turn/1 thrown/0
  tied/0 times/3 to_act/1 to_target/2 token/2 token_returns/1 token_site/1 too_hard/2 touches/2 town/2 trade/3
  trade_amount/2 trade_cap/2 trade_change/3 treasure/3 tribute/2 tried/1 trip/3 trip_length/3 trodden/1 turn/1
  turn_ends/1 turning/3 turns_on/1 twin_type/1 twins/0 uncharted/1 unclaimed/1 unconfirmed/2 undecided/1 underpaid/1
  understood/0 unearned/2 unfit/2 unlimited/0 unlisted/2 unmet/2 unnamed_defeated/1 unplaced/1 unstated/3
  upgrading_wonder/1 used/2 uses/3 usual/2 value/3 victory_card/1 victory_cards_drawn/1 visits_rival/2 visits_state/2
  wades/3 waiting/1 walled/1 way/1 way_rule/1 weakens/1 well_placed/1 whole_map/0 wields/3 winner/1 with_its_card/1
  withdraws/2 withheld/2 within/2 won/0 wonder/3 world_wonder/3 wraps/2 written/2 yields/3
