import type { World } from "../world";

export const GARDEN: World = {
  name: "The Garden",
  subject: "gems",
  levels: [
    `maze level
name: The Garden Gate
tip: Walk to the flag with the arrows. Shift or capital WASD runs to a junction.
#############################
#S  # # #   # #       # # # #
# # # # # ### # ####### # # #
# #     # #         #     # #
# ####### # ##### ### # ### #
#       #   # #   #   # #   #
# # # ##### # ### # ### # ###
# # #   # # # #   # #     # #
### ### # # # # # # ##### # #
#   #   #   # # #   # #     #
# # ####### # ##### # # ### #
# #     # # #   #     #   # #
# # # ### # # ### ### #######
# # # #     #     #     #   #
##### ### ### # ##### # # # #
#           # #   #        E#
#############################`,

    `maze level
name: First Pickings
tip: The exit is shut until you have every gem.
###############
#*     *     *#
# ##### ##### #
#   #     #   #
### # ### # ###
#    S#E#     #
####### ##### #
#######       #
###############`,

    `maze level
name: Nearest Last
tip: The nearest gem is not always the one to take first. Par earns three stars.
###############
# # #  *  # #E#
# # # # # # # #
#     # #    *#
# ### # # ### #
#*    # #S    #
# ### # # ### #
#             #
###############`,

    `maze level
name: Ring Roads
tip: Plan before you move: the clock waits for your first step, and undo is free.
#########################
#E                      #
# ##################### #
# #*                  # #
# # #### ####### #### # #
# # #   ~~~~~~~~~   # # #
#*#   ~~~~~~~~~~~~~  *# #
# # #       S       # # #
# # #### ####### ####   #
# #                   # #
# ########## ########## #
#           *           #
#########################`,

    `maze level
name: The Apple Tree
tip: Work backwards from the exit: which gem should be the last?
###################
#####*       S#####
####### # # #######
###  *        # ###
### # ### # # # ###
#  *#           # #
### # # # # ##### #
#       #        *#
### ####### # #####
###     #       ###
####### ###########
#######     #######
########### #######
#######E   *#######
###################`,

    `maze level
name: Butterfly
tip: The wings match, but the gems do not.
###########################
#  *  ###############    *#
# ### ############### ### #
#   # #S# ####### # # #  E#
### # # # ####### # # # ###
#     #     ###     #     #
### ### # # ### # # ### ###
###     # #     # #     ###
####### ### # # ### #######
#######            *#######
####### # # ### # # #######
###       # ### #      *###
### ### ########### ### ###
###*    ###########     ###
###########################`,

    `maze level
name: The Head Gardener
tip: Six gems. Stuck? Space shows the way, and n skips a level.
###########################
#       #    *    #       #
# ### ### # # # # # # # # #
#   # #   # #*  #  *  #   #
##### ##### # ####### # # #
#  *  #~~~# #   #~~~#   # #
# #####~~~# # # #~~~##### #
# #*  #~~~#   # #~~~#     #
# # # ####### # ##### #####
#   #    S#*  # #   # #E  #
# # # # # # # # # ### ### #
#       #         #       #
###########################`,
  ],
};
