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
name: Round the Block
tip: The exit is next door. Trace the arrows back from it.
################
#  <  <S <E    #
#  #  #  #  #  #
#v##^##### ## ##
#  #  >  #     #
#  #  #  #  #  #
#v##^##v##^##^##
#  #  #  <     #
#  #  #  #  #  #
#v##^## ##v##^##
#  >  #     >  #
#  #  #  #  #  #
################`,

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
name: Star Hopping
tip: Follow the numbers back from the exit.
#########################
#3  6#####7    #####4   #
#    #####     #####    #
#5  9#####  S 4#####7  2#
#########################
#########################
#8       1#####5     6  #
#########################
#########################
#1   #####8    #####   3#
#    #####  E  #####    #
#   9#####     #####2   #
#########################`,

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
