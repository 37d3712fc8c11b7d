import type { World } from "../world";

export const LABYRINTH: World = {
  name: "The Labyrinth",
  subject: "the Minotaur",
  levels: [
    `maze level
name: Bull in a Pen
tip: The Minotaur takes two steps at you, sideways first. Walls can trap him.
###########
#         #
#E #M  # S#
#  #####  #
#         #
###########`,

    `maze level
name: Patience
tip: He never walks round a wall. Press . to wait a turn and let him come.
#########
#     # #
#  #  #S#
# #     #
#M  #   #
#E#  #  #
#########`,

    `maze level
name: The Pillared Hall
tip: Lure him into a corner that he cannot leave while you pass.
#############
#  #   S #  #
#  # # # #  #
#  M  #     #
#  E#   ##  #
# #   #   # #
#           #
# #   #   # #
#############`,

    `maze level
name: Ariadne's Jewels
tip: Park him somewhere new for each gem.
###############
###         ###
##  *#   #   ##
###         ###
# #         S #
#  # # # # #  #
## M #E *#   ##
###   # #   ###
###############`,

    `maze level
name: Open House
tip: A door that opens for you opens for him too.
############
#    #M   ##
# a#    # ##
##A  #     #
#  ##  #   #
# # E   #  #
#A  # ##   #
# #  #   #S#
##  #      #
############`,

    `maze level
name: The Twins
tip: Two of them, and each gets in the other's way.
###########
#     E   #
# ## #    #
#  #    # #
#    ### M#
# #  M  # #
#  ###    #
# #    #  #
#S   # ## #
#         #
###########`,

    `maze level
name: Daedalus
tip: He keeps off portals and the exit. Park him far away: a slide is one turn.
###############
#  M #     1  #
#     ___# #  #
#  # ______  E#
##   ______ # #
#    #___  # 1#
#   *  # S    #
###############`,
  ],
};
