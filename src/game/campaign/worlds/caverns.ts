import type { World } from "../world";

export const CAVERNS: World = {
  name: "The Caverns",
  subject: "the dark",
  levels: [
    `maze level
name: Lamp Oil
tip: It is dark. Each flask of oil makes your lantern reach further.
lantern: 2
#########################
#S  ####    #####   #####
#    i## ##  i##  #   ###
###  ##  ###  #  ####  ##
####    ####    ###### E#
##   #####   ########  ##
#########################`,

    `maze level
name: Glimmer
tip: Gems glint from afar. In the dark, up to twice par still earns three stars.
lantern: 2
###############################
####   #######  *  ######   ###
##  *#   ####  ###   ###  #* ##
##  ####  ##  ######  #  ###  #
###  ####    ###  ##     ###  #
####  #####  ##  i ####  ##  ##
##    ###  S     #  ###     ###
#  ####   ### #####   ## ######
#   ##  #####  ######     i  ##
##*    ###   #  ###   ###### ##
###  ####  ##      #####  E   #
####      #####  #########   ##
###############################`,

    `maze level
name: The Surveyor's Map
tip: A map shows the whole level. It is out of your way, but worth the walk.
lantern: 2
###########################
#       # #S  #     #    m#
# ### # # # ##### # # ### #
# #   #  E#       #     # #
# # # ######### ######### #
# # #       #   #         #
# ##### ######### # # # # #
# #   # #     #       # # #
### ### ### ##### ### ### #
#   # # #       # #     # #
### # # # ### # ####### # #
#       # # #     #     # #
### # # # # # # ### # ### #
#   # #     #       #   # #
###########################`,

    `maze level
name: The Crypt
tip: Keys do not glint. Remember where the doors are.
lantern: 2
###############################
#    #    #    #    #    #    #
#    B    A    #      b       #
#    #    #    #    #    #  m #
## ######### #########B#### ###
#    #    #    #    #    #    #
#    A    #           a       #
#    #    #  i #    #    #    #
####### #### #### #### #### ###
#    #    #    #    #    #    #
# E       #    # S          i #
#    #    #    #    #    #    #
###############################`,

    `maze level
name: Black Ice
tip: Each slide shows you more. Nothing here can trap you.
lantern: 3
#################
####_____#___####
##___i_#____#__##
#_#_____________#
#__*___m#___*___#
#____#____#___#_#
####_ES________##
####_____#___####
#################`,

    `maze level
name: The Deep Mine
tip: Two floors lie side by side, and you start on the upper one, on the right.
lantern: 2
###############|###############
###  E  #   ###|###        a###
##### # # # ###|### # # # #####
#   #   A #   #|#o#         # #
# ########### #|# ### ##### # #
#  *    #    *#|#   # ###S#  i#
# ### # # #####|# # # ### # # #
#m#     #     #|#     ###*    #
# ##### ##### #|### ##### # # #
# #+    #  +  #|#i -  #    -  #
### ##### #####|### # # # #####
###         ###|###     #   ###
###############|###############`,
  ],
};
