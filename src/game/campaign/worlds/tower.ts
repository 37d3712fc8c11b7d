import type { World } from "../world";

export const TOWER: World = {
  name: "The Tower",
  subject: "floors",
  levels: [
    `maze level
name: Up and Over
tip: Stairs lead to the same spot on the next floor, which is drawn alongside.
###########|###########
#S  #    E#|#   #     #
### # #####|# # # ### #
#+  #    +#|#-#     #-#
###########|###########`,

    `maze level
name: Back Stairs
tip: To get past stairs in a corridor, take them and come straight back.
#############|#############
#  +  #   # #|# #-    #   #
# ### ### # #|# # ### # ###
# #+#       #|#  -#   # # #
# # ####### #|# ####### # #
#+  #     #+#|#-#     #  -#
# ### ### # #|# # ### # ###
#+  #  E# # #|#-    # #   #
# ####### # #|# ### # ### #
#   #    +  #|# #   #S#-  #
#############|#############`,

    `maze level
name: Mind the Gap
tip: A hole drops you to the same spot on the floor below, which is on the left.
#############|#############
#  E#    +* #|#      o#-  #
#   #  +#   #|#So #  -#  o#
###### ### ##|## ### ######
#       #   #|#           #
#   #   #   #|#   #   #   #
## ####### ##|## ### ### ##
#   #       #|#  o#   #   #
#  *#   #   #|#   #   #   #
#############|#############`,

    `maze level
name: Trapdoors
tip: Faint marks are the walls of the floor below. See where each hole lands.
###########|###########|###########
##       ##|##       ##|## o#   S##
#   # #  *#|# o # #   #|#   # #   #
# ### ### #|##### #####|# ### ### #
#       + #|#  # o #- #|#  #   #  #
# +#E  #  #|# -#   #o #|#  #   #  #
##### #####|# ### #####|# ####### #
#   # #   #|#* o# #   #|#  o# #   #
##  # #  ##|##   *  o##|##       ##
###########|###########|###########`,

    `maze level
name: The Belfry
tip: The keys are below. The bell shaft drops you all the way to the ground.
#######|#######|#######|#######
#+#   #|#- a#+#|#    -#|# #E  #
# # ###|# # # #|# # ###|# ### #
#     #|# #o  #|#  o  #|#S#o  #
### ###|# ###B#|# # # #|# ### #
#+    #|#- b +#|#+  #-#|#-  A #
#######|#######|#######|#######`,

    `maze level
name: Ice in the Attic
tip: A slide can end in a hole. Sometimes that is just what you want.
#############|#############
#   #  +#   #|##_____-___##
# # # ### ###|#_*#E#__#__##
#           #|#o#__#____#_#
# # # # # ###|####_____#_S#
#       # # #|###__o#_____#
# # ### # # #|#_____##_o__#
# #   # #   #|#_________###
### ### ### #|##_#_#____*_#
#  +  #     #|##_-_*#__####
#############|#############`,
  ],
};
