# Predicates that house rules may still use under an earlier name.
renamed:
  aims: steps_lead_to
  anchored: own_bridge_end
  asked: to_transform
  bridgehead: far_end_of_bridge
  buys: buys_spades
  by_steps: round_the_cycle
  cashed: left_at_end
  charging: power_to_gain
  claim: declared_leap
  contested: competes_for_key
  counted: pass_count
  exchanging: special_exchange
  excused: out_of_reach_explained
  favored: earns_favor
  fits: answer_fits
  flow: paid_and_gained
  focus: hex_in_question
  goes_on: digging_continues
  has_to_waive: may_give_up
  held: spades_held
  involved: stock_changes
  lands: marker_moves
  leap_now: leap_range
  left_apart: only_indirectly_adjacent
  loosely_enough: town_if_indirect_counted
  measured: distance_wanted
  misplaced: wrong_hex
  mistimed: wrong_phase
  next_key: next_round_order
  on_table: open_offer
  outranked: not_first_in_group
  oversteps: goes_past_home
  placed: dwellings_placed
  priced: paid_upgrade
  purse: coins_at_end
  receives: receives_spades
  reshaping: could_transform
  result: final_standing
  rewarded: spades_rewarded
  riding: free_dwelling
  room: room_for_power
  running: running_phase
  scouting: reach_survey
  ships: shipping_rises
  size: group_size
  sounding: follows_river
  spends: spends_spades
  starts_afresh: starts_next_action
  storm_on: sandstorm_on
  stormable: sandstorm_target
  storming: transforms_without_spades
  surplus: surplus_spades
  surveyed: areas_wanted
  too_many: too_many_spades
  touched: check_for_town
  under_way: digging_under_way
  unearned: unearned_steps
  untimely: untimely_conversion
  use_rule: used_spade_ruling
  voyage: river_route
  waiting: setup_queue
derived:
  neighbours_of: >-
    neighbours_of(River, Count) :-
    shared_river(River), Count = #count { Hex : touches(River, Hex), building(mermaids, Hex, _) }.
  spare_topped_up: >-
    spare_topped_up(Last) :- topped_up, another_hex(_, _), free_spades(Free), homeward(Last),
    #sum { |Steps|, Hex : dug_in_all(Hex, _, Steps), Hex != Last } < Free,
    ends_home(Hex) : dug_in_all(Hex, _, _), Hex != Last.
# Every predicate of the first release. A house rule may use any other name for a predicate of its own.
released: >-
  ability/4 accepts/1 across_river/3 action_over/0 action_reward/3 action_rule/2 action_spades/2 action_unfinished/0
  actions_over/0 active/1 adds/1 advances/3 aims/3 all_declined/1 all_free/0 anchored/1 anchored_site/2 another_hex/2
  answer/2 answered/1 anywhere/0 applies/2 area/3 area_size/3 asked/4 asked_about/1 asking_who/0 at_home/1 at_start/0
  attempt/1 auren_split/2 auren_steps/2 awaited/2 balance/2 bank/3 barred_from_round/2 because/2 begins_action/0
  beside/4 beside_town_river/2 beyond_limit/2 bonus/2 bonus_digging/0 bonus_spades/2 borders_builder/0 borders_town/2
  bought_left/1 bought_spades/1 bowls/2 breach/1 bridge/3 bridge_owed/0 bridge_reaches/1 bridge_site/2 bridged/2
  bridgehead/1 brings_favor/1 broken/2 building/3 building_cost/4 builds/1 builds_elsewhere/1 built/3 buys/1
  by_river/4 by_steps/4 candidate/2 cannot_burn/1 cannot_top/1 capped/2 card_needed/1 card_shipping/1 cashed/3 cell/3
  chained_turn/0 changed/2 charging/5 cheapest/2 choice/3 choice_name/2 choosing/2 claim/2 closes/1 coin_plan/4
  coins_go_on_cards/0 coins_per_unpicked_card/1 coins_per_vp/1 connects/1 contested/1 continues_action/0 conversion/4
  converting/1 converts/1 correction/1 costs/3 could_do/2 could_take/1 count_needed/3 counted/2 crosses_home/2 cult/3
  cult_bonus/5 cult_power/2 cult_top/1 cult_track/1 cultists_rewarded/1 cycle/2 cycle_reason/2 declines/1 depends/3
  detour/2 differs/3 digging_command/0 digging_cost/3 digging_vp/1 digs/3 digs_elsewhere/0 digs_first/1 direction/3
  disputed/3 does/1 dropped/1 drops/1 dug/3 dug_before/3 dug_in_all/3 early_conversion/2 earns/4 ends_home/1 erects/2
  event_vp/3 exchange/2 exchanging/0 excused/1 expansion_tile/2 extra_shipping/2 faction_action/4 faction_rate/4
  failed/1 fair_conversion/1 fair_exchange/1 falls_short/2 fault/1 favor/2 favored/0 final_round/0 fits/2 flow/4
  flows_to/2 focus/1 foothold/1 forfeits_bonus_spades/1 founds/1 free_keys/1 free_space/2 free_spades/1 full_bowls/1
  full_price/1 gains/4 giants_dig/3 giants_miscount/1 given_spades/1 giving_up_spades/0 goes_long/1 goes_on/0 grants/4
  ground/2 group/3 group_reason/2 grows/1 halt/0 hands_to/3 has_left_to_do/0 has_stronghold/1 has_to_waive/0 held/1
  hint/1 holds_turn/1 home/2 home_ground/1 homeward/1 idle_leap/1 impossible/2 in_coins/3 in_hand/1 in_own_turn/0
  in_reach/1 in_town/1 in_view/1 income/5 inside_action/1 instead/2 involved/2 joined/3 keeps_substance/0 lacking/2
  lacks_spades/1 lands/3 lapses/2 largest_area/2 last_round/1 late_digging/2 late_key/1 leads/2 leap_ability/4
  leap_needed/1 leap_now/3 leap_rule/2 leap_terms/4 leap_used/1 leap_would_join/2 leaper/1 leaps/1 leapt_to/1
  leaves_home/1 left_apart/1 left_in_box/1 left_short/1 leg/2 level/3 linked_indirectly/3 list_key/2 listing/0
  long_flight/1 longest_voyage/1 longest_way/1 looks_to/4 loosely_enough/1 loses_spades/2 lost_action/1
  lower_town_value/2 lowered/2 lowers_value/1 makes_home/3 may_act/0 may_buy/0 may_dig/0 may_step/1 measured/2
  misnamed/3 misplaced/1 misplaced_dwelling/2 missing_power/2 mistimed/0 more_spades/1 more_spades_written/0
  most_players/1 move_kind/3 mover/1 named_river/1 near_top/2 needless/1 needless_part/0 neighbour/3
  neighbour_discount/2 neighbour_of/2 neighbours_of/2 new_towns/1 newly_home/1 next_digging/1 next_door/2 next_key/2
  next_phase/1 next_shipping/2 no_way/3 none_left/2 not_home/1 occupied/1 offer/4 offer_delayed/3 offered_rate/2
  offers/2 on_offer/2 on_table/2 only_from_new/2 only_way/1 open/2 open_space/2 option/1 other_site/2 other_start/1
  other_tile/1 others_turn/1 out_of_old_reach/2 out_of_reach/1 outranked/2 overflowing/3 oversteps/3 owed/3
  owed_changes/2 owed_next/3 own_action/2 own_action_begun/0 own_rate/1 part_of_action/1 pass_points/3 pass_rank/2
  pass_vp/3 pass_vp_by_count/4 passed/1 passes/0 paying_bonus/0 paying_income/0 pays/4 phase/1 phase_due/0
  phase_step/2 picks_top/1 pieces/2 placed/2 placed_reward/1 plan/3 point_price/2 possible_steps/1 power_action/2
  power_short/3 power_value/2 prelude/2 prepaid/1 price_term/3 priced/2 priest_limit/2 priest_spaces/2 priests_lost/2
  priests_on/4 printed/2 prize/3 purse/2 qualifies/2 ranked/5 rate/3 reach_rule/1 reached/1 reaches_top/1 reading/1
  real_gain/2 receives/2 repair/2 reports/2 reshaping/3 resource/1 rests_on/1 result/4 returned_priest_steps/1
  returns_card/1 reward/4 reward_option/3 rewarded/2 riding/0 river/1 river_town/2 room/2 round/1 route/3
  route_barred/1 running/1 sails/4 sails_past/1 scores/2 scoring/2 scoring_game/0 scouting/0 seat/2 seats_known/0
  second_dwelling/1 second_leap/2 second_river_town/0 seeks_bridge/0 sent/2 sets/1 setup_move/1 setup_over/0
  shared_river/1 ship_range/1 ship_would_join/2 shipped/1 shipping_cost/2 shipping_track/3 shipping_vp/3 ships/1
  shore/2 short/2 short_of/4 short_of_key/1 short_way/4 side_part/1 size/4 someone_plays/0 something_open/0 sounding/3
  space/4 spaces_between/3 spade_price/4 spades/2 spades_home/2 spades_left/1 spades_untouched/0 spare_action/0
  spare_bonus_cards/1 spare_spades/1 spare_topped_up/1 spare_workers/1 special/1 spends/1 split_up/1 spread_settled/0
  standing_in/3 stands/3 start/3 starts_afresh/0 stem/2 stepping_as/2 steps_lost/1 stock/3 stops_short/2
  storm_borders/2 storm_on/1 stormable/1 storming/0 stranded/1 stronghold_action/2 stronghold_built/1
  stronghold_reward/3 stronghold_rule/2 surplus/1 surveyed/1 taken/1 takes_card/2 takes_favor/1 takes_power/1
  takes_town/1 target/1 terrain/2 then/3 this_action/1 this_build/1 this_turn/1 tile/3 tile_income/3 tile_steps/3
  tiles_left/1 timed_by/2 to_act/1 to_place/1 to_spare/2 too_far/2 too_few_tiles/1 too_little/3 too_many/1 top_free/1
  top_holder/2 topped_up/0 touched/1 touches/2 town_buildings/1 town_buildings_with_sanctuary/1 town_keys/2
  town_reward/3 town_river/2 town_tiles/3 town_unearned/0 town_value/1 towns_founded/1 trade/4 transformed/1 turn/1
  turn_ends/0 turn_held/0 turns_back/1 turns_on/1 unavailable/1 unconfirmed/2 uncorrected/1 under_way/0 understood/0
  unearned/1 unfinished/1 unreached/1 unsettled/3 unstated/3 untimely/1 up_next/2 upgrade_path/2 upgrades/3
  upgrading_free/0 usable/1 use_rule/2 used/2 useless_spade/1 uses/3 usual/2 vacant/1 value_needed/2 voyage/3
  voyage_reason/1 waiting/3 waivable/1 wanted/2 wants_card/1 wants_top/1 way/4 way_from/2 wins/4 with_sanctuary/2
  withheld/2 within_leap/3 worker_plan/2 written/2 wrong_tile/0
