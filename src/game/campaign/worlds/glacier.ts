import type { World } from "../world";

export const GLACIER: World = {
  name: "The Glacier",
  subject: "ice",
  levels: [
    `maze level
name: First Frost
tip: On ice you slide until something stops you.
###############
####_____#_####
#S ________####
####_______####
####________ E#
#####______####
###############`,

    `maze level
name: The Rink
tip: So near! Find the rock that stops you in line with the exit.
###########
#_____#___#
##________#
#__##_____#
#_#_S__#__#
#_E_______#
#_______#_#
#____#____#
###########`,

    `maze level
name: Frozen Lake
tip: A patch of bare ground stops a slide too.
###################
######_ ___#_######
###_#_____#_____###
##___#_#__#_S___###
#_____________#___#
#_____##_E#_______#
#__#_____#_#_____##
##__#_____ _#____##
###_____##_____####
######___#___######
###################`,

    `maze level
name: Diamonds on Ice
tip: A gem stops you, and so does the bare ground that it leaves.
###############
##__#_#___#___#
#_____#__S___##
##__________#_#
#__E__#*_#__#_#
#__#_*_____#__#
#_#__#__#_____#
#_#__________##
##______*_____#
#___#___#_#__##
###############`,

    `maze level
name: Doorstop
tip: A locked door is something to stop against, but only until you take its key.
#############
#__#___A____#
##_A__#E##__#
#____#____###
##_____#____#
#__S#____#__#
#_#__##_____#
#_____#__a_##
#____#__#___#
#############`,

    `maze level
name: The Summit
tip: Until you have every gem, the exit is one more rock to stop against.
#####################
#########___#########
#######___#___#######
#####___#_____#_#####
###a__#____#___A__###
#___#______E_______##
#_#___ __#__S__#_*__#
#____#___#_*__#_____#
#####################`,

    `maze level
name: The Ice Palace
tip: Two halls and two keys. It matters which way you come into a hall.
#################
#_______#___#__##
###_____##____#_#
#_#_a___A_______#
#_____###_______#
#_____E_#b_#___##
##_*__###__#_*__#
#### #######B####
####    S    ####
#################`,
  ],
};
