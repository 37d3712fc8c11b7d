import type { World } from "../world";

export const NEBULA: World = {
  name: "The Nebula",
  subject: "arrows, portals",
  levels: [
    `maze level
name: Solar Wind
tip: An arrow lets you through in its own direction only.
###########
#     #   #
### #^# #v#
# < >S< #E#
# ##### # #
#       # #
###########`,

    `maze level
name: No Turning Back
tip: Arrows may leave no way back, so think before you take the nearest key.
#############
#E    A  B  #
#  #  #  #  #
#v##v##v##^##
#  >S >a <  #
#  #  #  #  #
#^##v##v##^##
#b <  #  >  #
#  #  #  #  #
#############`,

    `maze level
name: There and Back
tip: A portal leads to its twin. To get past one, go through it and come back.
#############
#S   1   *  #
#############
#############
#############
#E     1   *#
#############`,

    `maze level
name: Wormholes
tip: Each portal is a short cut to the far side, but not every one is worth it.
###################
#####1#######2#####
##### ####### #####
###   #E *  #*  ###
### # ##### ### ###
#3 *# #*  #      3#
##### ### ##### ###
###            S###
##### ####### #####
#####2#######1#####
###################`,

    `maze level
name: Orbit
tip: Miss a gem, and you must go all the way round again.
###################
###         #*  ###
### # # # # #^#v###
# <     <     < <*#
# # # ####### ### #
# #   ####### #   #
#v# # ####### # ###
#*  #*####### #   #
### # ####### ### #
#   #             #
### # ### # # #^###
### # <E S>     ###
###################`,

    `maze level
name: Comet
tip: A portal or an arrow ends a slide.
#################
##_____##__#_2__#
#__#__3_#______##
#_____#_#1_#*v__#
#___#___#_#___2_#
##_1____#__#_#_3#
#____^__#_S_##__#
#_#____###___E#_#
#################`,

    `maze level
name: Four Moons
tip: Portals, arrows, keys and gems. Find out first which doors matter.
#########################
#     >  2#####   #  1  #
# # # # ######### # #####
#S     3#E#####   < #   #
##### # #^#####^# # # ###
#         #####    5    #
#########################
#########################
#########################
#      1 *#####  5 4    #
# ### #########B###v### #
#   #  4#3#####  *#b<   #
# ### # # #####A##### # #
#       # #####a 2      #
#########################`,
  ],
};
