import type { World } from "../world";

export const CASTLE: World = {
  name: "The Castle",
  subject: "keys",
  levels: [
    `maze level
name: The Gatehouse
tip: A key opens every door of its letter, for good.
###############
#a  #     #   #
### # ### # # #
#S    #   A #E#
###############`,

    `maze level
name: Red Herring
tip: Not every key is worth fetching.
###############
#  S          #
# # ### # #####
# #  c  # #   #
# # # # # ### #
# A   # # # #E#
# ### ###C# #B#
#a#b    #     #
###############`,

    `maze level
name: The Postern
tip: Three keys, and the shortest way needs only one of them.
#######################
#E  #####   # #####b  #
# ######### # ##### # #
#   #   #    c#     # #
# ### ### ##### # ### #
#     #     #   # #   #
# ###B# ### # # # ### #
# C #             #a  #
#A# # # # ##### # # # #
#     # #     #S#   # #
#######################`,

    `maze level
name: The Keep
tip: Start at the throne and work outwards: which doors must open?
~~~~~~~~~~~~~~~~~~~~~~~~~~~
~#####~~~~~~~~~~~~~~~#####~
~#a  #################   #~
~#   B               C   #~
~##A####### ###C#######C##~
~~# #            B    # #~~
~~# #   ###########   # #~~
~~#cB   A    E    A     #~~
~~# #   ###########   # #~~
~~# #                b# #~~
~## ################### ##~
~#           S           #~
~#   #################   #~
~#####~~~~~~~~~~~~~~~#####~
~~~~~~~~~~~~~~~~~~~~~~~~~~~`,

    `maze level
name: Spare Keys
tip: Every key has a twin, and either one will do.
#####################
# C #       # #EA A #
# ##### # # # #####B#
#           #S    #c#
# # # # # #B# # # # #
# # #a#b  #     # # #
### ####### ### # # #
#     #         # # #
# ### # #C### # # # #
#   # #    c  # #a  #
# # # ### ### # # # #
#b  #       # # # # #
#####################`,

    `maze level
name: Crown Jewels
tip: Keys and gems together. Which key should come first?
#################
# *             #
#   #   #   #   #
######A####### ##
# E # b   * A a #
#   #   #   #   #
## ### ####### ##
# * B S         #
#   #   #   #   #
#################`,
  ],
};
